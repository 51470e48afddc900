// Wires the parts together: views draw the state, actions change it.
import { paceComputer } from "./actions/computer.js";
import { followMidnight, startNavigation } from "./actions/navigation.js";
import { watchForNewVersion } from "./actions/offline.js";
import { checkFirstSight } from "./actions/play.js";
import { watchStorage } from "./actions/safekeeping.js";
import { followLanguage, reloadSettings } from "./actions/settings.js";
import { startEngine, warmUp } from "./actions/startup.js";
import { drawEarly } from "./early/presses.js";
import { startEffects } from "./effects/play.js";
import { loadFirstTexts } from "./i18n.js";
import { draw } from "./pages/frame/draw.js";
import { fetchOtherPages } from "./pages/frame/other-pages.js";
import { keepAwake } from "./pages/pad/awake.js";
import { onKey } from "./pages/table/keys.js";
import { onChange, update } from "./state.js";
import * as tab from "./store/tab.js";

const page = document.documentElement;
// If so, support.js has told the player.
const hasFailed = () => page.dataset.engine === "failed";

async function start() {
  page.dataset.started = "";
  watchStorage();
  reloadSettings();
  update({ page: tab.page() });
  startEngine();
  await loadFirstTexts().catch(() => dispatchEvent(new Event("texts-missing")));
  if (hasFailed()) return;
  onChange(draw);
  drawEarly();
  startEffects();
  const listeners = [checkFirstSight, paceComputer, warmUp];
  for (const listener of [...listeners, keepAwake, followLanguage]) onChange(listener);
  startNavigation();
  fetchOtherPages();
  setInterval(followMidnight, 1000);
  watchForNewVersion();
  addEventListener("keydown", onKey);
  document.addEventListener("visibilitychange", paceComputer);
  document.addEventListener("visibilitychange", keepAwake);
}

// A browser that cannot run the game can still save a backup.
if (hasFailed()) import("./pages/views.js").catch(() => {});
else start();
