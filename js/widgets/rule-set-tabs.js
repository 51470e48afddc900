// The choice of a rule set, on the records, progress and practice pages.
import { html, nothing } from "lit-html";
import { say, t } from "../i18n.js";
import { segments } from "./controls.js";

/**
 * @param {string} hook
 * @param {RuleSetTab[]} tabs
 * @param {(rules: RulesId) => unknown} choose
 */
export function ruleSetTabs(hook, tabs, choose) {
  /** @param {RuleSetTab[]} some */
  function buttons(some) {
    const choices = some.map(({ rules, name, isChosen }) => ({
      label: say(name),
      testId: `${hook}-${rules}`,
      isChosen,
      choose: () => isChosen || choose(rules),
    }));
    return some.length ? segments(t("progress-which-rules"), choices) : nothing;
  }
  const folded = tabs.filter(({ isFolded }) => isFolded);
  const list = html`
    <details @click=${closeOnAChoice}>
      <summary data-testid="more-rules">${say(folded.find(({ isChosen }) => isChosen)?.name) || t("house-title")}</summary>
      ${buttons(folded)}
    </details>
  `;
  const row = buttons(tabs.filter(({ isFolded }) => !isFolded));
  return tabs.length
    ? html`<div class="rule-sets">${row}${folded.length ? list : nothing}</div>`
    : nothing;
}

/** @param {Event} click */
function closeOnAChoice({ target, currentTarget }) {
  if (!(target instanceof HTMLButtonElement)) return;
  const list = /** @type {HTMLDetailsElement} */ (currentTarget);
  list.open = false;
  list.querySelector("summary")?.focus();
}
