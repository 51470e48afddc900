// Plays the engine's events as motion, sound and speech.
import { heldAsPressed, isHoldPending } from "../actions/play.js";
import { say } from "../i18n.js";
import { onChange, onEvent, state } from "../state.js";
import { announce } from "./announce.js";
import { celebrate, dismissCelebrations } from "./moments.js";
import { buildCubes, LANDED_MS, land, landings, putBack, throwFree, tumble } from "./rolling.js";
import { COUNT_MS, countUp, IN_THE_BOX_MS, travel } from "./scoring.js";
import { chime, click, rattle } from "./sound.js";

const CUE_MS = { nothing: 0, landing: LANDED_MS, scoring: IN_THE_BOX_MS, count: COUNT_MS };

export function startEffects() {
  onEvent((event) => state.page === "game" && play(event));
  onChange(followPresses);
  onChange(({ mayWorkAhead }) => state.mayWorkAhead && !mayWorkAhead && buildCubes());
  // Whoever turns the sound on hears that it works.
  onChange(({ settings }) => state.settings.sound && !settings.sound && click());
}

/**
 * The dice move in the frame of a press, which the engine's answer would miss.
 * @param {typeof state} before
 */
function followPresses(before) {
  const { isRollPending, isTableLive, table, dialog } = state;
  if (!isRollPending || dialog) putBack();
  else if (!before.isRollPending && isTableLive && table.canRoll) throwFree(heldAsPressed());
  if (!isHoldPending()) return;
  // A die that is held in the air shows it at once.
  for (const die of document.querySelectorAll(".die[aria-pressed=true]")) land(die);
}

/** @param {GameEvent} event */
function play(event) {
  switch (event.kind) {
    case "gameChanged":
      return dismissCelebrations();
    case "rolled":
      tumble(event);
      return rattle(landings(event.held));
    case "held":
      return click();
    case "scored":
      travel(event);
      return chime(event.points ? "score" : "zero");
    case "ended":
      return event.counted && countUp(event.counted);
    case "celebration":
      celebrate(event, CUE_MS[event.after]);
      return chime(event.moment, CUE_MS[event.after]);
    case "spoken":
      return announce(event.sentences.map(say).join(" "));
  }
}
