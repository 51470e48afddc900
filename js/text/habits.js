// A habit's name and its rule of thumb, for one rule set.
import { boxName, ruleFacts } from "./boxes.js";
import { words } from "./language.js";

/**
 * @typedef {object} HabitFacts
 * @property {(box: string) => string} name of a box
 * @property {(box: string) => boolean} has
 * @property {boolean} hasBonus
 * @property {string[]} longShots their names, the first to give up first
 * @property {boolean} hasPoorStraights whether straights are among those
 */

/** @param {Advised} habit */
export function habitInWords({ id, rules, longShots }) {
  const { lower, upperBonus } = ruleFacts(rules);
  const name = (/** @type {string} */ box) => boxName(rules, box);
  return words().habits[id]({
    name,
    has: (box) => lower.some((other) => other === box),
    hasBonus: upperBonus > 0,
    longShots: longShots.map(name),
    hasPoorStraights: longShots.includes("small_straight"),
  });
}
