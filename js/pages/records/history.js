// Every game, newest first.
import { html, nothing } from "lit-html";
import { deleteGame } from "../../actions/deletion.js";
import { resume } from "../../actions/new-game.js";
import { rulesName } from "../../text/boxes.js";
import { rivalName } from "../../text/games.js";
import { seatName, thirdPerson, words } from "../../text/language.js";
import { date, list, number } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { reviewFragment } from "../review/fragment.js";
import { own, showMoreHistory } from "./actions.js";

/** @param {Records} records */
export function history({ history: games, stored }) {
  const text = words().records;
  if (!games.length) return nothing;
  const hasMore = stored > own.historyLength;
  return html`
    <section class="sheet" data-part>
      <h2 tabindex="-1">${text.history} (${number(stored)})</h2>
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
    ? seats.map((player, seat) => `${seatName(player, seat)}:\u00a0${totals[seat]}`).join(" · ")
    : words().game.points(totals[0]);
  const about = [
    date(day),
    rulesName(rules),
    (kind !== "link" || !rivals) && kinds[kind],
    rivals && !game.results && duel.against(list(rivals.map(rivalName))),
    coached && text.coached,
    (status === "playing" || status === "abandoned") && statuses[status],
  ].filter(Boolean);
  const [lead, ...more] = game.winners ? [victory(game), scores] : [scores, ...duels(game)];
  const summary = html`
    <b>${lead}</b> ${more.map((line) => html`<span class="outcome">${line}</span>`)}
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
function victory({ seats = [], winners = [] }) {
  const text = words().records;
  return winners.length > 1 ? text.draw : text.won(thirdPerson(seats, winners[0]));
}

/** @param {PastGame} game */
const duels = ({ results = [] }) =>
  results.map(({ name, total, winner }) => words().records.duel(winner, rivalName(name), total));
