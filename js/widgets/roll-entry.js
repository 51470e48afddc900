// Typing in a roll of real dice: a key for each face, and how many rolls are left.
import { html, nothing } from "lit-html";
import { facts } from "../build.js";
import { t } from "../i18n.js";
import { segments } from "./controls.js";
import { face } from "./dice.js";

/** @typedef {{dice: number[], rollsLeft: number}} TypedRoll with the dice entered so far */

/** @returns {TypedRoll} */
export const noRoll = () => ({ dice: [], rollsLeft: facts.rolls - 1 });

/** @param {TypedRoll} roll */
export const isWhole = ({ dice }) => dice.length === facts.dice;

/**
 * @param {TypedRoll} roll
 * @param {(roll: TypedRoll) => void} change
 */
export function rollEntry(roll, change) {
  const { dice, rollsLeft } = roll;
  const slot = (/** @type {number} */ place) => html`
    <button
      type="button"
      data-once
      data-testid="typed-${place}"
      data-face=${dice[place] ?? nothing}
      aria-label=${t("entry-die", { place: place + 1, face: dice[place] ?? 0 })}
      aria-disabled=${!dice[place]}
      @click=${() => dice[place] && change({ rollsLeft, dice: dice.filter((_, at) => at !== place) })}
    >${dice[place] ? face(dice[place]) : nothing}</button>
  `;
  const key = (/** @type {number} */ pips) => html`
    <button
      type="button"
      data-testid="face-${pips}"
      aria-label=${t("entry-add", { face: pips })}
      aria-disabled=${isWhole(roll)}
      @click=${() => isWhole(roll) || change({ rollsLeft, dice: [...dice, pips] })}
    >${face(pips)}</button>
  `;
  const counts = Array.from({ length: facts.rolls }, (_, left) => ({
    label: left,
    testId: `rolls-left-${left}`,
    isChosen: left === rollsLeft,
    choose: () => change({ dice, rollsLeft: left }),
  }));
  return html`
    <div class="roll-entry">
      <div class="typed felt" role="group" aria-label=${t("entry-dice")}>
        ${Array.from({ length: facts.dice }, (_, place) => slot(place))}
      </div>
      <p class="unseen" aria-live="polite" aria-atomic="true">${t("entry-spoken", { dice, count: dice.length })}</p>
      <p class="note">${t("entry-how")}</p>
      <div class="keys">${facts.faces.map(key)}</div>
      <div class="row">
        <span aria-hidden="true">${t("entry-rolls-left")}</span>${segments(t("entry-rolls-left"), counts.reverse())}
      </div>
    </div>
  `;
}
