// The strip with the round and every player's total.
import { html, nothing } from "lit-html";
import { peek } from "../../actions/play.js";
import { facts } from "../../build.js";
import { state } from "../../state.js";
import { seatName, words } from "../../text/language.js";
import { date } from "../../text/locale.js";

/**
 * The seat whose card a screen too narrow for all of them shows.
 * @param {Table} table
 */
export const seatInView = (table) => state.peek ?? table.result?.winners[0] ?? table.seat;

/**
 * A name for a narrow place, where default names cut short would all look alike.
 * @param {Player} player
 * @param {number} seat
 */
export function narrowName(player, seat) {
  const name = seatName(player, seat);
  if (player.name || seat === 0) return name;
  const short = player.computer ? words().bot : words().shortName(seat);
  return html`<span aria-hidden="true">${short}</span><span class="unseen">${name}</span>`;
}

/** @param {Table} table */
export function totals(table) {
  return html`
    <div class="totals">
      <p class="chip round">
        <span class="label">${words().game.round}</span>
        <span class="figure">${table.round}<small>/${facts.rounds}</small></span>
      </p>
      ${table.seats.length === 1 ? html`<p class="tags">${tags(table)}</p>` : nothing}
      ${table.seats.map((_, seat) => chip(table, seat))}
    </div>
  `;
}

/** @param {Table} table */
function tags({ kind, day, beat, coached }) {
  const { game } = words();
  const linked = kind === "link" && !beat && game.sharedDice;
  const all = [
    day && `${game.daily} · ${date(day)}`,
    linked,
    beat && game.beat(beat),
    coached && game.coached,
  ];
  return all.filter(Boolean).map((tag) => html`<span>${tag}</span>`);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function chip(table, seat) {
  const { seats, result } = table;
  const { total } = seats[seat];
  const isMarked =
    seats.length > 1 && (result ? result.winners.includes(seat) : seat === table.seat);
  const name = (seats.length > 3 ? narrowName : seatName)(seats[seat], seat);
  const contents = html`
    <span class="label">${seats.length > 1 ? name : words().review.total}</span>
    <span class="figure" data-testid="total-${seat}" data-value=${total}>${total}</span>
    ${isMarked && !result ? html`<span class="unseen">${words().game.toMove}</span>` : nothing}
  `;
  const style = `chip ${isMarked ? "marked" : ""}`;
  if (seats.length <= 2) return html`<p class=${style}>${contents}</p>`;
  return html`
    <button class=${style} aria-pressed=${seat === seatInView(table)} @click=${() => peek(seat)}>${contents}</button>
  `;
}
