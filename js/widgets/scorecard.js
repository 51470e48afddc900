// The paper card: two sections, a row for each box and a column for each seat.
import { html, nothing } from "lit-html";
import { boxName, boxNeed } from "../text/boxes.js";
import { seatName, words } from "../text/language.js";
import { signed } from "../text/locale.js";
import { face } from "./dice.js";
import { icon } from "./icons.js";
import { seatMark } from "./seats.js";

/**
 * @typedef {import("../text/language.js").Someone & Pick<SeatView, "cells" | "upper" | "upperBonus"
 *   | "yachtBonus"> & {pace?: number}} Column
 *
 * @typedef {object} Card
 * @property {Layout} layout
 * @property {Column[]} seats
 * @property {number} [inView] the seat that stands out, and the only one where all do not fit
 * @property {(seat: number, box: Box) => void} [pick] without it, no cell can be pressed
 * @property {(cell: Cell, seat: number) => boolean} [mayPick] by default, the open cells
 * @property {(rules: RulesId, row: string) => void} [explain] a press on a row's name
 * @property {Box | null} [advised] a box of the seat in view, to ring as the coach's choice
 * @property {Box | null} [played] another, to ring as the player's
 * @property {boolean} [isCalm] softens the highest preview, for while rolls are left
 * @property {string} [hook] cells are `HOOK-SEAT-BOX` in tests
 */

/** @param {Card} card */
export function scorecard(card) {
  const { game } = words();
  const { layout, seats, isCalm } = card;
  const { upper, lower, upperBonus, yachtBonus } = layout;
  const rows = Math.max(upper.length + Math.sign(upperBonus), lower.length);
  const size = ["single", "pair"][seats.length - 1] ?? "crowd";
  return html`
    <div
      class="card ${size} ${isCalm ? "calm" : ""} ${yachtBonus ? "footed" : ""}"
      .style=${`--rows: ${rows}; --seats: ${seats.length}`}
    >
      <div class="sections">
        ${section(card, game.upper, [
          upper.map((box, index) => boxRow(card, box, face(index + 1))),
          upperBonus ? upperBonusRow(card) : nothing,
        ])}
        ${section(card, game.lower, [
          lower.map((box) => boxRow(card, box, icon(box))),
          yachtBonus ? yachtBonusRow(card) : nothing,
        ])}
      </div>
    </div>
  `;
}

/**
 * @param {Card} card
 * @param {string} caption
 * @param {unknown[]} rows
 */
function section(card, caption, rows) {
  /** @type {(player: Column, seat: number) => unknown} */
  const heading = (player, seat) => html`
    <div role="columnheader" class=${column(card, seat)}>
      ${card.seats.length > 1 ? seatMark(player, seat) : nothing}
      <span class="unseen">${seatName(player, seat)}</span>
    </div>
  `;
  return html`
    <div role="table" aria-label=${caption}>
      <div role="row" class="heading">
        <div role="columnheader"><span class="unseen">${words().game.category}: </span>${caption}</div>
        ${card.seats.map(heading)}
      </div>
      ${rows}
    </div>
  `;
}

/**
 * @param {Card} card
 * @param {number} seat
 */
const column = ({ inView = 0 }, seat) => `column ${seat === inView ? "in-view" : ""}`;

/**
 * @param {Card} card
 * @param {{id: string, style: string, name: unknown}} row
 * @param {(player: Column, seat: number) => unknown} figure
 */
function row(card, { id, style, name }, figure) {
  const { explain, layout, seats } = card;
  // While there is a box to choose, Tab goes straight from one to the next.
  const isChoosing = seats.some(({ cells }) => Object.values(cells).some(isOpen));
  const label = explain
    ? html`<button class="name" data-testid="explain-${id}" tabindex=${isChoosing ? -1 : 0} @click=${() => explain(layout.rules, id)}>${name}</button>`
    : html`<span class="name">${name}</span>`;
  return html`
    <div role="row" class=${style}>
      <div role="rowheader">${label}</div>
      ${seats.map((player, seat) => html`<div role="cell" class=${column(card, seat)}>${figure(player, seat)}</div>`)}
    </div>
  `;
}

/** @param {Cell} cell */
const isOpen = ({ state }) => state === "open";

/**
 * @param {Card} card
 * @param {Box} box
 * @param {unknown} picture
 */
function boxRow(card, box, picture) {
  const { rules } = card.layout;
  const isUsed = card.seats[card.inView ?? 0].cells[box].state === "filled";
  const name = html`${picture}<span>${boxName(rules, box)} <small>${boxNeed(rules, box)}</small></span>`;
  return row(card, { id: box, style: isUsed ? "box used" : "box", name }, (_, seat) =>
    cell(card, seat, box),
  );
}

/**
 * @param {Card} card
 * @param {number} seat
 * @param {Box} box
 */
function cell(card, seat, box) {
  const { game } = words();
  const { layout, seats, inView = 0, pick, mayPick = isOpen, hook = "box" } = card;
  const shown = seats[seat].cells[box];
  const { state, highest } = shown;
  const points = shown.points ?? null;
  const isLive = Boolean(pick) && mayPick(shown, seat);
  const [isAdvised, isPlayed] = [card.advised, card.played].map(
    (it) => it === box && seat === inView,
  );
  const label = [
    boxName(layout.rules, box),
    points === null ? game.cell.empty : game.points(points),
    state === "filled" && game.cell.filled,
    highest && points && game.cell.highest,
    isAdvised && game.cell.advised,
    isPlayed && game.cell.played,
  ];
  return html`
    <button
      class="cell ${isAdvised ? "advised" : ""} ${isPlayed ? "played" : ""}"
      data-once
      data-testid="${hook}-${seat}-${box}"
      data-state=${state}
      data-points=${points ?? nothing}
      data-highest=${highest ? "true" : nothing}
      aria-label=${label.filter(Boolean).join(", ")}
      aria-disabled=${!isLive}
      tabindex=${isLive ? 0 : -1}
      @click=${() => isLive && pick?.(seat, box)}
    ><span>${points}</span></button>
  `;
}

/** @param {Card} card */
function upperBonusRow(card) {
  const { game } = words();
  const { upperGoal, upperBonus } = card.layout;
  const { upper } = card.seats[card.inView ?? 0];
  const name = html`
    <span>
      ${game.upperBonus}
      <progress aria-hidden="true" max=${upperGoal} value=${upper}></progress>
      <small>${game.bonusAt(upperBonus, upperGoal)}</small>
    </span>
  `;
  return row(card, { id: "upperBonus", style: "bonus upper-bonus", name }, (player) => {
    const isSettled = card.layout.upper.every((box) => player.cells[box].state === "filled");
    const pace = isSettled ? 0 : (player.pace ?? 0);
    const note = html`
      <small class=${pace < 0 ? "behind" : "ahead"}>
        <span aria-hidden="true">${signed(pace)}</span><span class="unseen">${game.pace(pace)}</span>
      </small>
    `;
    return player.upperBonus
      ? html`${earned(player.upperBonus)}<small>${player.upper}</small>`
      : html`<b>${player.upper}</b>${pace ? note : nothing}`;
  });
}

/** @param {Card} card */
const yachtBonusRow = (card) =>
  row(
    card,
    { id: "yachtBonus", style: "bonus yacht-bonus", name: words().game.yachtBonus },
    (player) =>
      player.yachtBonus ? earned(player.yachtBonus) : html`<span class="unseen">0</span>`,
  );

/** @param {number} points */
const earned = (points) => html`<b class="earned">+${points}</b>`;
