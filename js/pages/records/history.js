// Every game, newest first.
import { html, nothing } from "lit-html";
import { deleteGame } from "../../actions/deletion.js";
import { resume } from "../../actions/new-game.js";
import { rulesName } from "../../text/boxes.js";
import { rivalName } from "../../text/games.js";
import { seatName, words } from "../../text/language.js";
import { date, list, number } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { reviewFragment } from "../review/fragment.js";
import { own, showMoreHistory } from "./actions.js";

/** @param {PastGame[]} games */
export function history(games) {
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

/** @param {PastGame} game */
function row(game) {
  const { id, day, kind, rules, status, coached, totals, seats, rivals } = game;
  const { records: text, kinds, statuses, duel } = words();
  const scores = seats
    ? seats.map((player, seat) => `${seatName(player, seat)}\u00a0${totals[seat]}`).join(" · ")
    : words().game.points(totals[0]);
  const about = [
    date(day),
    rulesName(rules),
    (kind !== "link" || !rivals) && kinds[kind],
    rivals && !game.results && duel.against(list(rivals.map(rivalName))),
    coached && text.coached,
    (status === "playing" || status === "abandoned") && statuses[status],
  ].filter(Boolean);
  const summary = html`
    <b>${scores}</b> ${results(game).map((result) => html`<span class="outcome">${result}</span>`)}
    <small>${about.join(" · ")}</small>
  `;
  return html`
    <li data-id=${id}>
      ${game.hasReview ? html`<a href=${reviewFragment(id)}>${summary}</a>` : html`<p>${summary}</p>`}
      ${status === "playing" ? html`<button class="button" data-testid="resume" @click=${() => resume(id)}>${text.resume}</button>` : nothing}
      <button class="plain" data-testid="delete" aria-label=${text.delete(`${scores}, ${date(day)}`)} @click=${() => deleteGame(id)}>
        ${icon("bin")}
      </button>
    </li>
  `;
}

/** @param {PastGame} game */
function results({ seats, winners, results: duels = [] }) {
  const text = words().records;
  if (!seats || !winners) {
    return duels.map(({ name, total, winner }) => text.duel(winner, rivalName(name), total));
  }
  const [first] = winners;
  return [winners.length > 1 ? text.draw : text.won(seatName(seats[first], first))];
}
