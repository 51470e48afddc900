// What is said before Python has started. Nowhere else does the page choose between sentences.
import { facts } from "../build.js";
import { message, percent, t } from "../i18n.js";
import { state } from "../state.js";
import * as games from "../store/games.js";

/**
 * @param {TableView} table
 * @param {EarlyPresses["presses"]} presses those that the page has made in it
 * @returns {Prompt}
 */
export function earlyPrompt({ prompt, rolls, layout }, presses) {
  const { goals, tip, tipByTap, hold } = facts.earlyPrompts;
  const isNewcomer = !games.countUpToTen();
  if (isNewcomer && !rolls) return goals[layout.rules] ?? prompt;
  if (!isNewcomer || rolls > 1) return presses.length ? hold : prompt;
  return matchMedia("(pointer: coarse)").matches ? tipByTap : tip;
}

/**
 * While the engine loads: how far it has got, as the `prompt` if nothing else can be done
 * meanwhile, or else as a `note` under the dice.
 * @param {TableView} table
 * @returns {{prompt?: string, note?: string}}
 */
export function loadingWords({ dice, canHold, computer, result }) {
  if (state.engine !== "loading" || computer || result) return {};
  const share = percent(state.progress);
  if (state.isRollPending) return { prompt: t("table-loading-dice", { share }) };
  return dice.length ? { [canHold ? "note" : "prompt"]: t("table-loading-scores", { share }) } : {};
}

/**
 * The events that the engine would have sent for a press.
 * @param {TableView} table after it
 * @param {number | null} place a die's, or null for a roll
 * @returns {GameEvent[]}
 */
export function earlyEvents({ dice, held, rollsLeft, prompt }, place) {
  if (place === null) {
    const next = rollsLeft
      ? prompt.text
      : message("table-loading-scores", { share: percent(state.progress) });
    const sentences = [message("table-spoken-dice", { dice, rolls: rollsLeft }), next];
    return [
      { kind: "rolled", dice, held, byPerson: true },
      { kind: "spoken", sentences },
    ];
  }
  const faces = dice.filter((_, at) => held[at]);
  const holding = faces.length
    ? message("table-spoken-held", { dice: faces })
    : message("table-spoken-none-held");
  return [{ kind: "held" }, { kind: "spoken", sentences: [holding] }];
}
