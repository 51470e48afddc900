// Advice on any position, typed in from a paper card.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { say, t } from "../../i18n.js";
import { onChange } from "../../state.js";
import { adviceView, aimControl, choiceView } from "../../widgets/advice.js";
import { dataTable } from "../../widgets/charts.js";
import { onSubmit, segments, typed } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { rollEntry } from "../../widgets/roll-entry.js";
import { inlineRefusal } from "../frame/notices.js";
import { aimAt, aims, analyse, answer, editForm, form, page, startAfresh } from "./actions.js";

export function analysisPage() {
  if (!page.view) return nothing;
  const { view, refusal } = answer;
  const menu = aims();
  const ruleSets = page.view.ruleSets.map(([key, name]) => ({
    label: say(name),
    testId: `show-${key}`,
    isChosen: key === form().rules,
    choose: () => key === form().rules || startAfresh(key),
  }));
  return html`
    <p>${t("analysis-intro")}</p>
    <div class="rules-choice">${segments(t("analysis-rules"), ruleSets)}</div>
    <form class="stack" @submit=${onSubmit(analyse)}>
      ${card(page.view)}
      <section class="sheet">
        <h2>${t("analysis-roll")}</h2>
        ${rollEntry(form(), editForm)}
        <button class="button primary" data-testid="analyse">${t("analysis-ask")}</button>
      </section>
    </form>
    <section id="answer" class="sheet" aria-live="polite" ?hidden=${!view && !refusal && !answer.isLoading}>
      ${inlineRefusal(refusal)}
      ${view ? adviceView(view.advice) : answer.isLoading ? t("hint-thinking") : nothing}
      ${menu ? html`<div class="aim">${aimControl(menu, aimAt)}</div>` : nothing}
    </section>
    ${view ? ranking(view) : nothing}
  `;
}

// On a phone the answer is drawn below the screen's edge.
let revealed = /** @type {unknown} */ (null);
onChange(() => {
  const latest = answer.view ?? answer.refusal;
  if (latest && latest !== revealed)
    requestAnimationFrame(() =>
      document.getElementById("answer")?.scrollIntoView({ block: "nearest" }),
    );
  revealed = latest;
});

/** @param {AnalysisPage} view */
function card({ upper, lower, bonuses }) {
  const boxField = (/** @type {[string, Message]} */ [key, name]) =>
    field(key, name, form().boxes[key], (value) =>
      editForm({ boxes: { ...form().boxes, [key]: value } }),
    );
  return html`
    <section class="sheet">
      <div class="row">
        <h2>${t("analysis-card")}</h2>
        <button type="button" class="plain" data-testid="clear" @click=${() => startAfresh(form().rules)}>
          ${icon("bin")}${t("analysis-clear")}
        </button>
      </div>
      <div class="fields">
        <div>
          ${upper.map(boxField)}
          ${bonuses ? field("bonuses", bonuses, form().bonuses, (value) => editForm({ bonuses: value })) : nothing}
        </div>
        <div>${lower.map(boxField)}</div>
      </div>
    </section>
  `;
}

/**
 * @param {string} key
 * @param {Message} label
 * @param {string} value
 * @param {(value: string) => void} edit
 */
function field(key, label, value, edit) {
  const isAtFault = answer.refusal?.box === key || answer.refusal?.code === `bad_${key}`;
  return html`
    <label>
      ${say(label)}
      <input
        data-testid="field-${key}"
        inputmode="numeric"
        maxlength="3"
        autocomplete="off"
        aria-invalid=${isAtFault}
        aria-describedby=${isAtFault ? "answer" : nothing}
        .value=${live(value)}
        @input=${(/** @type {Event} */ event) => edit(typed(event))}
      >
    </label>
  `;
}

/** @param {Analysis} view */
function ranking({ headings, ranking }) {
  const rows = ranking.map(({ choice, figures }) => [choiceView(choice), ...figures.map(say)]);
  return html`
    <section class="sheet" data-testid="ranking">
      <h2>${t("analysis-all")}</h2>
      ${dataTable(headings.map(say), rows)}
    </section>
  `;
}
