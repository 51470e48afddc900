// The scorecard: a table for each section, with a column for each player.
import { html, nothing } from "lit-html";
import { score } from "../../actions/play.js";
import { facts } from "../../build.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { signed } from "../../text/locale.js";
import { face } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { narrowName, seatInView } from "./totals.js";

/** @param {Table} table */
export function scorecard(table) {
  const { game } = words();
  const { upper, lower, faces, upperGoal } = facts;
  // With several columns, the goal is written once, beside the name of the row.
  const [goalInLabel, goalInCell] =
    table.seats.length > 1 ? [` / ${upperGoal}`, ""] : ["", `/${upperGoal}`];
  const progress = html`
    ${game.subtotal}${goalInLabel}
    <progress aria-hidden="true" max=${upperGoal} value=${table.seats[seatInView(table)].upper}></progress>
  `;
  return html`
    <div class="card">
      ${section(table, game.upper, [
        ...upper.map((box, index) => boxRow(table, box, face(faces[index]))),
        sumRow(table, progress, (seat) => subtotal(seat, goalInCell)),
        sumRow(table, game.upperBonus, (seat) => bonus(seat.upperBonus)),
      ])}
      ${section(table, game.lower, [
        ...lower.map((box) => boxRow(table, box, icon(box))),
        sumRow(table, game.yachtBonus, (seat) => bonus(seat.yachtBonus)),
      ])}
    </div>
  `;
}

/**
 * @param {Table} table
 * @param {string} caption
 * @param {unknown[]} rows
 */
const section = (table, caption, rows) => html`
  <table aria-label=${caption}>
    <thead>
      <tr>
        <th scope="col">${words().game.category}</th>
        ${table.seats.map(
          (player, seat) =>
            html`<th scope="col" class=${column(table, seat)}><span>${narrowName(player, seat)}</span></th>`,
        )}
      </tr>
    </thead>
    <tbody>${rows}</tbody>
  </table>
`;

/**
 * @param {Table} table
 * @param {number} seat
 */
function column(table, seat) {
  const isToMove = seat === table.seat && !table.result;
  return `seat ${isToMove ? "to-move" : ""} ${seat === seatInView(table) ? "in-view" : ""}`;
}

/**
 * @param {Table} table
 * @param {Box} box
 * @param {unknown} picture
 */
function boxRow(table, box, picture) {
  const isOpen =
    table.seats[table.seat].cells[box].state === "open" && seatInView(table) === table.seat;
  // The name is a second, larger target for the same press.
  return html`
    <tr class=${isOpen ? "open" : ""}>
      <th scope="row" @click=${() => isOpen && score(table.seat, box)}>
        <span class="name">${picture}<span>${words().boxes[box]}</span></span>
      </th>
      ${table.seats.map((_, seat) => html`<td class=${column(table, seat)}>${cell(table, seat, box)}</td>`)}
    </tr>
  `;
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Box} box
 */
function cell(table, seat, box) {
  const { game, boxes } = words();
  const { state: status, points, highest } = table.seats[seat].cells[box];
  const isOpen = status === "open";
  const isAdvised = isOpen && state.advice?.choices[0].box === box;
  const label = [
    boxes[box],
    points === undefined ? game.cell.empty : game.points(points),
    status === "filled" && game.cell.filled,
    highest && points && game.cell.highest,
    isAdvised && game.cell.advised,
  ];
  return html`
    <button
      class="cell ${isAdvised ? "advised" : ""}"
      data-testid="box-${seat}-${box}"
      data-state=${status}
      data-points=${points ?? nothing}
      data-highest=${highest ? "true" : nothing}
      aria-label=${label.filter(Boolean).join(", ")}
      aria-disabled=${!isOpen || !state.isTableLive}
      tabindex=${isOpen ? 0 : -1}
      @click=${() => isOpen && score(seat, box)}
    ><span>${points}</span></button>
  `;
}

/**
 * @param {Table} table
 * @param {unknown} label
 * @param {(seat: Seat) => unknown} figure
 */
const sumRow = (table, label, figure) => html`
  <tr class="sum">
    <th scope="row">${label}</th>
    ${table.seats.map((player, seat) => html`<td class=${column(table, seat)}>${figure(player)}</td>`)}
  </tr>
`;

/**
 * @param {Seat} seat
 * @param {string} goal
 */
function subtotal({ upper, pace, upperBonus }, goal) {
  const paceNote = html`
    <small class=${pace < 0 ? "behind" : "ahead"}>
      <span aria-hidden="true">${signed(pace)}</span><span class="unseen">${words().game.pace(pace)}</span>
    </small>
  `;
  return html`<b>${upper}</b>${goal}${pace && !upperBonus ? paceNote : nothing}`;
}

/** @param {number} points */
const bonus = (points) => (points ? html`<b class="earned">+${points}</b>` : "0");
