// The ending: the total or the podium, what it means, and one clear next step.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { undo } from "../../actions/play.js";
import { backupStep } from "../../actions/safekeeping.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { duelEnding } from "../duel/view.js";
import { goalNews } from "../goals/view.js";
import { podium, standingsPanel } from "./standings.js";

// It needs the coach, so it follows the rest of the ending.
const verdict = loader(
  "table.verdict",
  () => (state.isTableLive && state.table.result?.hasVerdict ? {} : null),
  () => [state.table.id, state.table.canUndo, state.settings.learning],
  { isQuiet: true },
);

/** @param {Message[]} messages */
const sentences = (messages) => messages.map((each) => html`<span>${say(each)}</span> `);

/**
 * @param {TableView} table
 * @param {unknown} [more] buttons to follow Undo
 */
export function result(table, more) {
  const { result: ended, canUndo } = table;
  if (!ended) return nothing;
  const [next, ...further] = ended.steps;
  const offer = verdict.view?.offer;
  return html`
    <div class="result" data-testid="result">
      ${podium(table, ended)}
      <h2 tabindex="-1" data-home>${say(ended.outcome)}</h2>
      ${table.dice.length ? faces(table.dice) : nothing}
      ${ended.remarks.length ? html`<p class="record">${sentences(ended.remarks)}</p>` : nothing}
      ${goalNews()}
      ${ended.hasVerdict ? html`<p class="headline" data-testid="headline">${sentences(verdict.view?.sentences ?? [])}</p>` : nothing}
      <div class="next">${stepButton(next, "button primary")}${offer && stepButton(offer)}</div>
      <div class="further">
        ${further.map((step) => stepButton(step, "plain"))}
        ${backupStep()}
        <button class="plain" data-testid="undo" data-once ?hidden=${!canUndo} aria-disabled=${!canUndo} @click=${undo}>${icon("undo")}${t("table-undo")}</button>
        ${more}
      </div>
      ${duelEnding(table)}${standingsPanel(table, ended)}
    </div>
  `;
}
