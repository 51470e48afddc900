// The position that is typed in.
import { facts } from "../../build.js";
import { noRoll } from "../../widgets/roll-entry.js";

/**
 * @param {RulesId} rules
 * @returns {TypedPosition}
 */
export const blankForm = (rules) => ({ rules, boxes: {}, bonuses: "", ...noRoll() });

/**
 * As much of a stored form as the page can draw. The engine judges the figures.
 * @param {Record<string, any>} stored
 * @param {RulesId} otherwise
 * @returns {TypedPosition}
 */
export function restoredForm(stored, otherwise) {
  const layout = Object.values(facts.ruleSets).find(({ rules }) => rules === stored.rules);
  if (!layout) return blankForm(otherwise);
  const text = (/** @type {unknown} */ value) => (typeof value === "string" ? value : "");
  const boxes = [...layout.upper, ...layout.lower].map((box) => [box, text(stored.boxes?.[box])]);
  const dice = [stored.dice].flat().filter((pips) => facts.faces.includes(pips));
  const isCount = [...Array(facts.rolls).keys()].includes(stored.rollsLeft);
  return {
    rules: layout.rules,
    boxes: Object.fromEntries(boxes),
    bonuses: layout.yachtBonus ? text(stored.bonuses) : "",
    dice: dice.slice(0, facts.dice),
    rollsLeft: isCount ? stored.rollsLeft : noRoll().rollsLeft,
  };
}

/** @param {TypedPosition} form */
export const hasCard = ({ boxes, bonuses }) => [bonuses, ...Object.values(boxes)].some(Boolean);
