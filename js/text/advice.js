// The coach's choices in words.
import { boxName } from "./boxes.js";
import { chanceInWords, words } from "./language.js";
import { reasonInWords } from "./reasons.js";

/**
 * @param {RulesId} rules
 * @param {ChoiceView} choice
 */
export function choiceInWords(rules, { box, points, keep }) {
  const { coach } = words();
  return box ? coach.scoreIn(boxName(rules, box), points ?? 0, rules) : coach.keep(keep ?? []);
}

/**
 * Where the target stands, if there is one.
 * @param {Advice} advice
 */
export function targetInWords({ target, verdict, choices }) {
  const { targets } = words().coach;
  return target && verdict ? targets[verdict](target, chanceInWords(choices[0].chance ?? 0)) : "";
}

/** @param {Advice} advice */
export const adviceInWords = (advice) =>
  `${choiceInWords(advice.rules, advice.choices[0])}. ${reasonInWords(advice.why, false)}`;
