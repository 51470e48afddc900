// The choice of a rule set, on the records, progress and practice pages.
import { nothing } from "lit-html";
import { say, t } from "../i18n.js";
import { segments } from "./controls.js";

/**
 * @param {string} hook
 * @param {RuleSetTab[]} tabs
 * @param {(rules: RulesId) => unknown} choose
 */
export function ruleSetTabs(hook, tabs, choose) {
  const choices = tabs.map(({ rules, name, isChosen }) => ({
    label: say(name),
    testId: `${hook}-${rules}`,
    isChosen,
    choose: () => isChosen || choose(rules),
  }));
  return tabs.length ? segments(t("progress-which-rules"), choices) : nothing;
}
