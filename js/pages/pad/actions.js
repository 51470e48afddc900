// Keeping the score of real dice. The engine says what a box can hold.
import { loader } from "../../actions/loader.js";
import { move, shown } from "../../actions/operations.js";
import { onChange, ownState, state } from "../../state.js";
import { isWhole, noRoll } from "../../widgets/roll-entry.js";
import { openCard } from "../table/in-view.js";

/** @typedef {Offers & {seat: number, box: Box, into: Box}} Picked */
/** @typedef {import("../../widgets/roll-entry.js").TypedRoll} TypedRoll */

export const [own, change] = ownState({
  /** The cell whose points are being chosen. */
  picked: /** @type {Picked | null} */ (null),
  isAsking: false,
  /** It stays until the turn ends, so that a second question needs only the new dice. */
  roll: noRoll(),
  answer: /** @type {PadAdvice | null} */ (null),
  fault: /** @type {Notice | null} */ (null),
});

const isPad = (/** @type {TableView} */ table) => table.kind === "pad";
const inTheDialog = { onRefusal: (/** @type {Notice} */ fault) => change({ fault }) };

export const tray = loader(
  "pad.tray",
  () => (state.isTableLive && isPad(state.table) ? {} : null),
  () => shown.game,
);

export const close = () => change({ picked: null, isAsking: false, fault: null });

/**
 * @param {number} seat
 * @param {Box} box
 * @param {Box} into where a filled box's entry should have gone
 */
export async function pick(seat, box, into = box) {
  const done = await move("pad.offers", { seat, box, into }, isPad);
  if (done) change({ picked: { ...done.answer, seat, box, into }, isAsking: false, fault: null });
}

/** @param {PadEntry} entry */
export async function write(entry) {
  const { seat = 0, box = entry.box, isCorrection } = own.picked ?? {};
  const done = await (isCorrection
    ? move("pad.correct", { ...entry, seat, box, into: entry.box }, isPad, inTheDialog)
    : move("pad.write", entry, isPad, inTheDialog));
  if (done) close();
}

export const redo = () => move("pad.redo", {}, isPad);

export function declareServed() {
  close();
  move("pad.served", {}, isPad);
}

export const ask = () =>
  state.table.hasCoach && !state.table.result && change({ isAsking: true, picked: null });

/** @param {TypedRoll} roll */
export async function enterRoll(roll) {
  change({ roll, answer: null, fault: null });
  if (!isWhole(roll)) return;
  const args = { dice: roll.dice, rolls_left: roll.rollsLeft };
  const done = await move("analysis.on_the_pad", args, () => roll === own.roll, inTheDialog);
  if (done && roll === own.roll) change({ answer: done.answer });
}

/** @param {number[]} dice */
export const keep = (dice) => enterRoll({ dice, rollsLeft: own.roll.rollsLeft - 1 });

// What was picked or asked belongs to one state of the card, which another tab may change too.
onChange(({ table: before, page }) => {
  const { table } = state;
  if (!isPad(before) || (table === before && page === state.page)) return;
  const cardOf = (/** @type {TableView} */ { id, seats }) => JSON.stringify([id, seats]);
  if (cardOf(table) !== cardOf(before) || table.moves !== before.moves) {
    change({ picked: null, isAsking: false, roll: noRoll(), answer: null, fault: null });
    // The next entry goes on the card of the player to move.
    if (!table.result) openCard(null);
  } else if (page !== state.page) close();
});
