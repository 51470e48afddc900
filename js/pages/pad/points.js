// The second press of a turn: the points that a box can hold.
import { html, nothing } from "lit-html";
import { boxName } from "../../text/boxes.js";
import { causeInWords, seatName, words } from "../../text/language.js";
import { isFeminine } from "../../text/speech.js";
import { select } from "../../widgets/controls.js";
import { seatMark } from "../../widgets/seats.js";
import { own, pick, write } from "./actions.js";

// With more offers than this, they are bare numbers in a tighter grid.
const FEW = 9;

export const fault = () =>
  own.fault
    ? html`<p class="notice" role="alert" data-testid="notice" data-code=${own.fault.code}>${causeInWords(own.fault)}</p>`
    : nothing;

/**
 * @param {TableView} table
 * @param {number} seat
 */
export const whose = ({ seats }, seat) =>
  seats.length > 1
    ? html`<small class="pad-whose">${seatMark(seats[seat], seat)} ${seatName(seats[seat], seat)}</small>`
    : nothing;

/**
 * @param {TableView} table
 * @param {import("./actions.js").Picked} picked
 */
export function pointsDialog(table, { seat, box, into, offers, isCorrection, otherBoxes }) {
  const text = words().pad;
  const { rules } = table.layout;
  const name = boxName(rules, box);
  const boxes = [box, ...otherBoxes].map(
    (it) => /** @type {[string, string]} */ ([it, boxName(rules, it)]),
  );
  const control = { label: text.box, testId: "into", chosen: into };
  const mover = html`
    <div class="row">
      <span aria-hidden="true">${text.box}</span>${select({ ...control, choose: (other) => pick(seat, box, other) }, boxes)}
    </div>
  `;
  /** @param {Offer[]} some */
  const grid = (some) =>
    html`<div class="points ${some.length > FEW ? "many" : ""}">${some.map((offer) => button(rules, offer))}</div>`;
  const jokers = offers.filter(({ entry }) => entry.bonus);
  return {
    title: html`${isCorrection ? text.correct(name) : name} ${whose(table, seat)}`,
    body: html`
      ${otherBoxes.length ? mover : nothing}${fault()}
      ${grid(offers.filter(({ entry }) => !entry.bonus))}
      ${jokers.length ? html`<h3>${text.asJoker}</h3>${grid(jokers)}` : nothing}
    `,
  };
}

/**
 * @param {RulesId} rules
 * @param {Offer} offer
 */
function button(rules, { entry, dice, isServed, yachtBonus, isWritten }) {
  const { pad: text, game } = words();
  const { box, points, bonus } = entry;
  const notes = [
    points ? dice && text.dice(dice) : !bonus && text.zero(rules),
    isServed && game.served("", isFeminine(box)).trim(),
    yachtBonus && `+${yachtBonus}`,
  ];
  return html`
    <button
      class="button"
      data-once
      data-testid="points-${points}${bonus ? "-bonus" : ""}"
      aria-current=${isWritten}
      @click=${() => write(entry)}
    ><b>${points}</b> <small>${notes.filter(Boolean).join(" ")}</small></button>
  `;
}
