// Every game, newest first.
import { html, nothing } from "lit-html";
import { deleteGame } from "../../actions/deletion.js";
import { resume } from "../../actions/new-game.js";
import { seatName, words } from "../../text/language.js";
import { date, number } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { reviewFragment } from "../review/fragment.js";
import { own, showMoreHistory } from "./actions.js";

/** @param {Records} records */
export function history({ history: games }) {
  const text = words().records;
  if (!games.length) return nothing;
  const hasMore = games.length > own.historyLength;
  return html`
    <section class="sheet" data-part>
      <h2 tabindex="-1">${text.history} (${number(games.length)})</h2>
      <ol class="rows history" data-testid="history">${games.slice(0, own.historyLength).map(row)}</ol>
      ${hasMore ? html`<button class="button" data-testid="more" @click=${showMoreHistory}>${text.more}</button>` : nothing}
    </section>
  `;
}

/** @param {HistoryRow} game */
function row({ id, day, kind, status, coached, players, totals }) {
  const { records: text, kinds, statuses } = words();
  const isUnfinished = status === "playing" || status === "abandoned";
  const scores = players.length
    ? players.map((player, seat) => `${seatName(player, seat)} ${totals[seat]}`).join(" · ")
    : words().game.points(totals[0]);
  const about = [
    date(day),
    kinds[kind],
    coached && text.coached,
    isUnfinished && statuses[status],
  ].filter(Boolean);
  const summary = html`<b>${scores}</b> <small>${about.join(" · ")}</small>`;
  return html`
    <li data-id=${id}>
      ${
        status === "playing"
          ? html`<p>${summary}</p><button class="button" data-testid="resume" @click=${() => resume(id)}>${text.resume}</button>`
          : html`<a href=${reviewFragment(id)}>${summary}</a>`
      }
      <button class="plain" data-testid="delete" aria-label=${text.delete(`${scores}, ${date(day)}`)} @click=${() => deleteGame(id)}>
        ${icon("bin")}
      </button>
    </li>
  `;
}
