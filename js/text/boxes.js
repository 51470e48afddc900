// The names of the rule sets and of their boxes, in the language spoken.
import { facts } from "../build.js";
import { words } from "./language.js";

/** @typedef {ReturnType<typeof import("./box.js").box>} BoxText */

/**
 * @param {RulesId} rules
 * @returns {{name: string, differs: string, boxes: Record<string, BoxText>}}
 */
export const rulesText = (rules) => words().ruleSets[rules];

/** @param {RulesId} rules */
export const rulesName = (rules) => rulesText(rules).name;

/**
 * @param {RulesId} rules
 * @param {string} box
 */
export const boxName = (rules, box) => rulesText(rules).boxes[box].name;

/**
 * What a box needs and pays, in a few words.
 * @param {RulesId} rules
 * @param {Box} box
 */
export function boxNeed(rules, box) {
  const { needs, pays } = rulesText(rules).boxes[box];
  return [needs, pays || ruleFacts(rules).fixed[box]].filter(Boolean).join(" · ");
}

/**
 * @param {RulesId} rules
 * @param {Box} box
 */
export function boxExplanation(rules, box) {
  const { worth, served } = words().explanation;
  const [usual, atOnce] = [ruleFacts(rules).fixed[box], ruleFacts(rules).served[box]];
  const { explanation } = rulesText(rules).boxes[box];
  return [explanation, usual && worth(usual), atOnce > usual && served(atOnce)]
    .filter(Boolean)
    .join(" ");
}

/** @param {RulesId} rules */
export const ruleFacts = (rules) => facts.ruleSets[rules];
