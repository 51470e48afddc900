import { html, nothing } from "lit-html";
import { rematch } from "../../actions/new-game.js";
import { share } from "../../actions/share.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { outcome } from "../../text/speech.js";
import { exportBackup } from "../backup/actions.js";
import { reviewFragment } from "../review/actions.js";

/** @param {Table} table */
export function result(table) {
  const text = words().result;
  const isSolo = table.seats.length === 1;
  const record = state.standing?.record;
  const shareButton = html`<button class="button" data-testid="share" @click=${() => share(table.id)}>${text.share}</button>`;
  const reminder = html`<button class="plain" data-testid="back-up" @click=${exportBackup}>${text.backUp}</button>`;
  return html`
    <div class="result" data-testid="result" data-record=${record ?? nothing}>
      <h2 tabindex="-1" data-home>${outcome(table)}</h2>
      ${isSolo ? html`<p class=${record ? "record" : ""}>${remarks(table).join(" ")}</p>` : nothing}
      <div class="buttons">
        <button class="button primary" data-testid="rematch" @click=${rematch}>${isSolo ? text.again : text.rematch}</button>
        <button class="button" data-testid="review" @click=${() => location.assign(reviewFragment(table.id))}>${text.review}</button>
        ${isSolo ? shareButton : nothing}
      </div>
      ${state.isBackupDue ? reminder : nothing}
    </div>
  `;
}

/** @param {Table} table */
function remarks(table) {
  const text = words().result;
  const { record, best, daily } = state.standing ?? {};
  const margin = table.result?.margin ?? null;
  return [
    record && text.record[record](best ?? null),
    !record && table.kind === "solo" && best && text.best(best),
    margin !== null && text.margin(margin),
    daily && (daily.counts ? text.streak(daily.streak) : text.practice),
  ].filter(Boolean);
}
