// The ending: the total or the podium, what it means, and one clear next step.
import { html, nothing } from "lit-html";
import { undo } from "../../actions/play.js";
import { backupStep } from "../../actions/safekeeping.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { fittedName, seatMark } from "../../widgets/seats.js";
import { sharePanel } from "../duel/share.js";
import { everyone } from "../duel/view.js";
import { goalNews, offer, reminders } from "../goals/view.js";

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
  return html`
    <div class="result" data-testid="result">
      ${ended.podium.length ? html`<ol class="podium" data-testid="podium">${ended.podium.map((each) => finisher(table, each))}</ol>` : nothing}
      <h2 tabindex="-1" data-home>${say(ended.outcome)}</h2>
      ${table.dice.length && !table.rival ? faces(table.dice) : nothing}
      ${ended.remarks.length ? html`<p class="record">${sentences(ended.remarks)}</p>` : nothing}
      ${goalNews()}${everyone(table)}
      <div class="next">${stepButton(next, "button primary")}${offer.view && stepButton(offer.view)}</div>
      <div class="further">
        ${further.map((step) => stepButton(step, "plain"))}
        ${backupStep()}
        <button class="plain" data-testid="undo" data-once ?hidden=${!canUndo} aria-disabled=${!canUndo} @click=${undo}>${icon("undo")}${t("table-undo")}</button>
        ${more}
      </div>
      ${reminders()}${sharePanel(table.id)}
    </div>
  `;
}

/** @type {(table: TableView, finisher: Finisher) => unknown} */
const finisher = ({ seats }, { place, label, seat }) => html`
  <li data-place=${place}>
    ${seatMark(seats[seat], seat)}${fittedName(seats[seat])}
    <span class="step"><small>${say(label)}</small> <span>${seats[seat].total}</span></span>
  </li>
`;
