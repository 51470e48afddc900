// Wires the parts together: views draw the state, actions change it.

import { paceComputer } from "./actions/computer.js";
import { firstSight, startNavigation } from "./actions/navigation.js";
import { watchForNewVersion } from "./actions/offline.js";
import { takeStock, watchStorage } from "./actions/safekeeping.js";
import { reloadSettings } from "./actions/settings.js";
import { followStanding } from "./actions/standing.js";
import { startEngine } from "./actions/startup.js";
import { facts } from "./build.js";
import { react } from "./effects/react.js";
import { draw } from "./pages/frame/draw.js";
import { onKey } from "./pages/game/keys.js";
import { anticipateHint } from "./pages/hint/actions.js";
import { onChange, state, update } from "./state.js";

function start() {
  watchStorage();
  reloadSettings();
  try {
    update(firstSight());
    draw(state);
  } catch {
    // A stored picture is only a picture: the engine is about to draw the real game.
    update({ table: facts.blankTable });
  }
  for (const listener of [draw, react, paceComputer, anticipateHint, followStanding, takeStock])
    onChange(listener);
  startEngine();
  startNavigation();
  watchForNewVersion();
  addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", paceComputer);
}

// support.js has already told the player if the game cannot run.
if (document.documentElement.dataset.engine !== "failed") start();
