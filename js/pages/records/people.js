// One table of the people who play here.
import { html, nothing } from "lit-html";
import { rivalName } from "../../text/games.js";
import { seatName, words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import { dataTable } from "../../widgets/charts.js";

/** @param {Person[]} rows */
export function people(rows) {
  const text = words().records;
  if (!rows.length) return nothing;
  const figure = (/** @type {number | null} */ value) => (value === null ? "–" : number(value));
  return html`
    <section class="sheet people" data-testid="people">
      <h2>${text.people}</h2>
      <p class="note">${text.peopleNote}</p>
      ${dataTable(
        [text.player, text.games, text.wins, text.highest, text.averageInShort],
        rows.map((row) => [name(row), ...[row.games, row.wins, row.best, row.average].map(figure)]),
      )}
    </section>
  `;
}

/** @param {Person} person */
const name = ({ player, seat, isRival }) =>
  isRival
    ? html`${rivalName(player.name)} ${player.ordinal} <small>${words().records.byLink}</small>`
    : seatName(player, seat);
