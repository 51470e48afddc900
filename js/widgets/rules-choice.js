// A choice among the rule sets, for the pages that show one at a time.
import { html } from "lit-html";
import { facts } from "../build.js";
import { rulesName } from "../text/boxes.js";
import { words } from "../text/language.js";
import { segments } from "./controls.js";

/**
 * @param {RulesId} chosen
 * @param {(rules: RulesId) => void} choose
 */
export function rulesChoice(chosen, choose) {
  const choices = Object.values(facts.ruleSets).map(({ rules }) => ({
    label: rulesName(rules),
    testId: `show-${rules}`,
    isChosen: rules === chosen,
    choose: () => choose(rules),
  }));
  return html`<div class="rules-choice">${segments(words().newGame.rules, choices)}</div>`;
}
