// Practice: a round of the player's own mistakes and of a lesson's drill.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { lessonView } from "../../widgets/lesson.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";
import { drillView } from "./drill.js";

const page = pageLoader("practice", "practice.page", () => ({}));

/** @type {Parameters<typeof drillView>[1]} */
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
  const { drill, ending, lesson } = view;
  return html`
    <div class="practice stack" data-part>
      ${drill ? drillView(drill, actions, lesson && lessonView(lesson)) : nothing}
      ${ending ? roundOver(ending) : nothing}
      <p class="note">${say(view.note)}</p>
      ${ruleSetTabs("practice", view.ruleSets, (rules) => transact("practice.begin", { rules, lesson: null }, { isSlow: true }))}
    </div>
  `;
}

/** @param {RoundEnding} ending */
const roundOver = ({ right, title, steps }) => html`
  <section class="sheet round-over" data-testid="round-over" data-value=${right}>
    <h2 tabindex="-1" data-home>${say(title)}</h2>
    <div class="buttons">${steps.map((step, place) => stepButton(step, place ? "button" : "button primary"))}</div>
  </section>
`;
