// Practice: a round of the player's own mistakes and of a lesson's drill.
import { html } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { t } from "../../i18n.js";
import { lessonView } from "../../widgets/lesson.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";
import { puzzlePage } from "./drill.js";

const page = pageLoader("practice", "practice.page", () => ({}));

/** @type {import("./drill.js").Actions} */
const actions = {
  answer: (key, move) => transact("practice.answer", { key, move }, { isSlow: true }),
  goOn: (key) => transact("practice.go_on", { key }),
  reload: page.reload,
};

export function practicePage() {
  const { view, isLoading, reload } = page;
  if (!view && page.refusal && !isLoading) {
    return html`<p><button class="button" data-testid="another-round" @click=${reload}>${t("remedy-retry")}</button></p>`;
  }
  if (!view) return html`<p role="status">${t("practice-dealing")}</p>`;
  /** @param {RulesId} rules */
  const begin = (rules) => transact("practice.begin", { rules, lesson: null }, { isSlow: true });
  const help = view.lesson && lessonView(view.lesson);
  return [puzzlePage(view, actions, help), ruleSetTabs("practice", view.ruleSets, begin)];
}
