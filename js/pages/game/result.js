// The ending: the total or the podium, what it means, and one clear next step.
import { html, nothing } from "lit-html";
import { exportBackup } from "../../actions/export.js";
import { rematch } from "../../actions/new-game.js";
import { undo } from "../../actions/play.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { outcome } from "../../text/speech.js";
import { icon } from "../../widgets/icons.js";
import { fittedName, seatMark } from "../../widgets/seats.js";
import { share, sharePanel } from "../duel/share.js";
import { reviewFragment } from "../review/actions.js";

/** @param {TableView} table */
export function result(table) {
  const { result: text, game } = words();
  const isSolo = table.seats.length === 1;
  const record = state.standing?.record;
  /** @type {(hook: string, picture: string, label: string, press: () => unknown, isLive?: boolean) => unknown} */
  const further = (hook, picture, label, press, isLive = true) =>
    html`<button class="plain" data-testid=${hook} ?hidden=${!isLive} aria-disabled=${!isLive} @click=${press}>${icon(picture)}${label}</button>`;
  return html`
    <div class="result" data-testid="result" data-record=${record ?? nothing}>
      ${isSolo ? nothing : podium(table)}
      <h2 tabindex="-1" data-home>${outcome(table)}</h2>
      ${isSolo ? html`<p class=${record ? "record" : ""}>${remarks(table).map((remark) => html`<span>${remark}</span> `)}</p>${headline()}` : nothing}
      <button class="button primary" data-testid="rematch" data-once @click=${rematch}>${isSolo ? text.again : text.rematch}</button>
      <div class="further">
        ${further("undo", "undo", game.undo, undo, table.canUndo)}
        ${further("review", "learning", text.review, () => location.assign(reviewFragment(table.id)), table.result?.hasReview)}
        ${further("share", "share", text.share, () => share(table.id))}
        ${state.isBackupDue ? further("back-up", "lock", text.backUp, exportBackup) : nothing}
      </div>
      ${sharePanel(table.id)}
    </div>
  `;
}

/** @param {TableView} table */
function podium({ seats, result }) {
  const places = result?.places ?? [];
  const inOrder = seats.map((_, seat) => seat).sort((one, other) => places[one] - places[other]);
  return html`
    <ol class="podium" data-testid="podium">
      ${inOrder.map(
        (seat) => html`
          <li data-place=${places[seat]}>
            ${seatMark(seats[seat], seat)}
            ${fittedName(seats[seat], seat)}
            <span class="step"><small>${words().result.place(places[seat])}</small> <span>${seats[seat].total}</span></span>
          </li>
        `,
      )}
    </ol>
  `;
}

function headline() {
  const sums = state.headline;
  return html`<p class="headline" data-testid="headline">${sums ? words().result.headline(sums.luck, sums.loss) : nothing}</p>`;
}

/** @param {TableView} table */
function remarks(table) {
  const text = words().result;
  const { record, coachedRecord, best, coachedBest, daily, rank } = state.standing ?? {};
  const margin = table.result?.margin ?? null;
  const isBest = record || coachedRecord;
  const toBeat = table.coached
    ? coachedBest && text.coachedBest(coachedBest)
    : best && text.best(best);
  return [
    record && text.record[record](best ?? null),
    coachedRecord && text.coachedRecord[coachedRecord](coachedBest ?? null),
    !isBest && rank && text.rank(rank.place, rank.of, table.coached),
    !isBest && table.kind === "solo" && toBeat,
    margin !== null && text.margin(margin),
    daily && (daily.counts ? text.streak(daily.streak) : text.practice),
  ].filter(Boolean);
}
