// The head of the card: the round, what kind of game this is, and every player's total.
import { html, nothing } from "lit-html";
import { facts } from "../../build.js";
import { state } from "../../state.js";
import { rulesName } from "../../text/boxes.js";
import { thirdPerson, words } from "../../text/language.js";
import { date } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { fittedName, seatMark } from "../../widgets/seats.js";
import { rivalTotal } from "../duel/view.js";
import { isOtherCardOpen, openCard, seatInView, usualSeat } from "./in-view.js";

/** @param {TableView} table */
export function totals(table) {
  const { game } = words();
  const { seats, layout } = table;
  const heading = html`
    <p class="round">${game.round} <b>${table.round}</b>/${layout.rounds}</p>
    <p class="tags">${tags(table)}</p>
  `;
  if (seats.length === 1) {
    const sum = html`<p class="sum-total">${table.rival ? seatMark(seats[0], 0) : game.total} ${total(table, 0)}</p>`;
    return html`<div class="totals"><div class="strip ${table.rival ? "duel" : ""}">${heading}${sum}${rivalTotal(table)}</div></div>`;
  }
  const whose = html`<p class="whose" data-testid="whose">${game.cardOf(thirdPerson(seats, seatInView(table)))}</p>`;
  return html`
    <div class="totals">
      <div class="tabs" role="group" aria-label=${game.cards}>${seats.map((_, seat) => tab(table, seat))}</div>
      <div class="strip">${isOtherCardOpen(table) ? wayBack(table) : heading}${whose}</div>
    </div>
  `;
}

/** @type {(table: TableView, seat: number) => unknown} */
const total = ({ seats }, seat) =>
  html`<b data-testid="total-${seat}" data-value=${seats[seat].total}>${seats[seat].total}</b>`;

/** @param {TableView} table */
function wayBack(table) {
  function goBack() {
    /** @type {HTMLElement} */ (document.querySelectorAll(".tab")[usualSeat(table)]).focus();
    openCard(null);
  }
  return html`<button class="button" data-testid="card-back" @click=${goBack}>${icon("back")}${words().game.cardBack}</button>`;
}

/** @param {TableView} table */
function tags({ kind, day, dayNumber, beat, rival, coached, layout }) {
  const { game, daily } = words();
  const isLearning = state.settings.learning && kind !== "pad";
  const plain = [
    layout.rules !== facts.firstSetup.rules && rulesName(layout.rules),
    day && (dayNumber ? daily.numbered(dayNumber) : `${game.daily} · ${date(day)}`),
    kind === "link" && !beat && !rival && game.sharedDice,
    beat && !rival && game.beat(beat),
  ];
  const help = html`
    <span class="tag coached" data-testid=${isLearning ? "learning" : "coached"}>
      ${icon(isLearning ? "learning" : "hint")}${isLearning ? game.learning : game.coached}
    </span>
  `;
  return [
    plain.filter(Boolean).map((tag) => html`<span class="tag">${tag}</span>`),
    isLearning || coached ? help : nothing,
  ];
}

/**
 * @param {TableView} table
 * @param {number} seat
 */
function tab(table, seat) {
  const { seats, result } = table;
  const isToMove = seat === table.seat && !result;
  return html`
    <button
      class="tab ${isToMove ? "to-move" : ""}"
      data-testid="tab-${seat}"
      data-colour=${seat}
      aria-pressed=${seat === seatInView(table)}
      @click=${() => openCard(seat === usualSeat(table) && !table.computer ? null : seat)}
    >
      ${seatMark(seats[seat], seat)}${total(table, seat)}${fittedName(seats[seat], seat)}
      ${isToMove ? html`<span class="unseen">${words().game.toMove}</span>` : nothing}
    </button>
  `;
}
