// The paper card: two sections, a row for each box and a column for each seat.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say, t } from "../i18n.js";
import { face } from "./dice.js";
import { icon } from "./icons.js";
import { seatMark } from "./seats.js";

/**
 * @typedef {Column & {label?: Message, computer?: Level}} Seat
 *
 * @typedef {object} Card
 * @property {Layout} layout
 * @property {Seat[]} seats
 * @property {number} [inView] the seat that stands out, and the only one where all do not fit
 * @property {(seat: number, box: Box) => void} [pick] without it, no cell can be pressed
 * @property {(cell: Cell, seat: number) => boolean} [mayPick] by default, the open cells
 * @property {(rules: RulesId, row: string) => void} [explain] a press on a row's name
 * @property {Box | null} [advised] a box of the seat in view, to ring as the coach's choice
 * @property {Box | null} [played] another, to ring as the player's
 * @property {boolean} [isCalm] softens the highest preview, for while rolls are left
 * @property {string} [hook] cells are `HOOK-SEAT-BOX` in tests
 *
 * @typedef {Card & {inView: number, isChoosing: boolean}} Drawn
 */

/** @param {Cell} cell */
const isOpen = ({ state }) => state === "open";

/** @param {Card} given */
export function scorecard(given) {
  const { layout, seats, isCalm, inView = 0 } = given;
  const { upper, lower, upperBonus, yachtBonus } = layout;
  const isChoosing = seats.some(({ cells }) => Object.values(cells).some(isOpen));
  const card = { ...given, inView, isChoosing };
  const rows = Math.max(upper.length + Math.sign(upperBonus), lower.length);
  // The foot holds the Yacht bonus, and gives the upper bonus the room for its note.
  const hasFoot = yachtBonus || (upperBonus && rows === upper.length + 1);
  const size = ["single", "pair"][seats.length - 1] ?? "crowd";
  return html`
    <div
      class="card ${size} ${isCalm ? "calm" : ""} ${hasFoot ? "footed" : ""}"
      .style=${`--rows: ${rows}; --seats: ${seats.length}`}
    >
      <div class="sections">
        ${section(card, t("card-upper"), [
          upper.map((box, index) => boxRow(card, box, () => face(index + 1))),
          upperBonus ? upperBonusRow(card) : nothing,
        ])}
        ${section(card, t("card-lower"), [
          lower.map((box) => boxRow(card, box, () => icon(box))),
          yachtBonus ? yachtBonusRow(card) : nothing,
        ])}
      </div>
    </div>
  `;
}

/** @type {(card: Drawn, caption: string, rows: unknown[]) => unknown} */
function section(card, caption, rows) {
  /** @type {(player: Seat, seat: number) => unknown} */
  const heading = (player, seat) => html`
    <div role="columnheader" class=${column(card, seat)}>
      ${card.seats.length > 1 ? seatMark(player, seat) : nothing}
      <span class="unseen">${player.label ? say(player.label) : t("card-score")}</span>
    </div>
  `;
  return html`
    <div role="table" aria-label=${caption}>
      <div role="row" class="heading">
        <div role="columnheader"><span class="unseen">${t("card-category")}: </span>${caption}</div>
        ${card.seats.map(heading)}
      </div>
      ${rows}
    </div>
  `;
}

/** @type {(card: Drawn, seat: number) => string} */
const column = ({ inView }, seat) => (seat === inView ? "column in-view" : "column");

/**
 * @param {Drawn} card
 * @param {{id: string, style: string, name: unknown}} row
 * @param {(player: Seat, seat: number) => unknown} figure
 */
function row(card, { id, style, name }, figure) {
  const { explain, layout, seats, isChoosing } = card;
  // While there is a box to choose, Tab goes straight from one to the next.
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

/** @type {(card: Drawn, box: Box, picture: () => unknown) => unknown} */
function boxRow(card, box, picture) {
  const { rows } = card.layout;
  const [title, need] = [rows[box].name, rows[box].need].map(say);
  const name = guard(
    [box, title, need],
    () => html`${picture()}<span>${title} <small>${need}</small></span>`,
  );
  const style = card.seats[card.inView].cells[box].state === "filled" ? "box used" : "box";
  return row(card, { id: box, style, name }, (_, seat) => cell(card, seat, box, title));
}

/** @type {(card: Drawn, seat: number, box: Box, title: string) => unknown} */
function cell(card, seat, box, title) {
  const { seats, inView, pick, mayPick = isOpen, hook = "box" } = card;
  const shown = seats[seat].cells[box];
  const isLive = Boolean(pick) && mayPick(shown, seat);
  const isAdvised = card.advised === box && seat === inView;
  const isPlayed = card.played === box && seat === inView;
  const label = [
    title,
    say(shown.label),
    isAdvised && t("card-advised"),
    isPlayed && t("card-played"),
  ];
  return html`
    <button
      class="cell ${isAdvised ? "advised" : ""} ${isPlayed ? "played" : ""}"
      data-once
      data-testid="${hook}-${seat}-${box}"
      data-state=${shown.state}
      data-points=${shown.points ?? nothing}
      data-highest=${shown.highest || nothing}
      aria-label=${label.filter(Boolean).join(", ")}
      aria-disabled=${!isLive}
      tabindex=${isLive ? 0 : -1}
      @click=${() => isLive && pick?.(seat, box)}
    ><span data-digits=${String(shown.points ?? "").length}>${shown.points}</span></button>
  `;
}

/** @param {Drawn} card */
function upperBonusRow(card) {
  const goal = card.layout.upperGoal;
  const { upper, bonusNote } = card.seats[card.inView];
  const name = html`
    <span>
      ${t("card-upper-bonus")}
      <progress aria-hidden="true" max=${goal} value=${upper}></progress>
      <small class=${bonusNote?.tone ?? nothing}>${bonusNote && say(bonusNote.text)}</small>
    </span>
  `;
  return row(card, { id: "upperBonus", style: "bonus upper-bonus", name }, (player) =>
    player.upperBonus
      ? earned(player.upperBonus)
      : html`<span class="subtotal" role="img" aria-label=${t("card-subtotal", { subtotal: player.upper, goal })}><b>${player.upper}</b><small>/${goal}</small></span>`,
  );
}

/** @param {Drawn} card */
const yachtBonusRow = (card) =>
  row(
    card,
    { id: "yachtBonus", style: "bonus yacht-bonus", name: t("card-yacht-bonus") },
    ({ yachtBonus }) => (yachtBonus ? earned(yachtBonus) : 0),
  );

/** @param {number} points */
const earned = (points) => html`<b class="earned">+${points}</b>`;
