// The choice of a rule set, on the records, progress and practice pages.
import { html, nothing } from "lit-html";
import { say, t } from "../i18n.js";
import { segments } from "./controls.js";

// More sets of house rules than this go in a list that opens.
const MOST_IN_A_ROW = 2;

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
  if (!tabs.length) return nothing;
  const house = tabs.filter(({ isHouse }) => isHouse);
  const chosen = house.find(({ isChosen }) => isChosen);
  const list = html`
    <details @click=${closeOnAChoice}>
      <summary data-testid="more-rules" class=${chosen ? "chosen" : ""}>${say(chosen?.name) || t("house-title")}</summary>
      ${buttons(house)}
    </details>
  `;
  const games = buttons(tabs.filter(({ isHouse }) => !isHouse));
  return html`<div class="rule-sets">${games}${house.length > MOST_IN_A_ROW ? list : buttons(house)}</div>`;
}

/** @param {Event} click */
function closeOnAChoice({ target, currentTarget }) {
  if (!(target instanceof HTMLButtonElement)) return;
  const list = /** @type {HTMLDetailsElement} */ (currentTarget);
  list.open = false;
  list.querySelector("summary")?.focus();
}
