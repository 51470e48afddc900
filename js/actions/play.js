// The player's presses on the table.
import { state, update } from "../state.js";
import { move } from "./table.js";

// Longer than a double click, and within the half second that motion may block.
const REST_MS = 480;
let rest = 0;
let lastPress = -Infinity;

export const mayRoll = () =>
  state.table.canRoll && !state.isRollPending && state.engine !== "failed";

/**
 * The button rests after a press, so that a double click rolls once.
 * @param {Event} click
 */
export function pressRoll({ timeStamp }) {
  // By when it was made, since a busy page may hear of the second click only after the rest.
  if (state.isRollResting || timeStamp - lastPress < REST_MS || !mayRoll()) return;
  lastPress = timeStamp;
  rest = setTimeout(() => update({ isRollResting: false }), REST_MS);
  roll({ isRollResting: true });
}

/** @param {{isRollResting?: boolean}} also */
export async function roll(also = {}) {
  if (state.isRollPending || state.engine === "failed") return;
  const { isTableLive, table: drawn } = state;
  // A press made before the engine was ready holds only for the table that the player saw.
  const isAsDrawn = (/** @type {Table} */ table) =>
    isTableLive || (table.moves === drawn.moves && (!drawn.moves || table.id === drawn.id));
  update({ isRollPending: true, ...also });
  await decide("roll", (table) => table.canRoll && isAsDrawn(table));
  update({ isRollPending: false });
}

/** @param {number} place */
export function hold(place) {
  if (!state.isTableLive) return;
  wake();
  move("hold", (table) => table.canHold, { place });
}

/**
 * @param {number} seat
 * @param {Box} box
 */
export function score(seat, box) {
  if (!state.isTableLive) return;
  wake();
  decide("score", (table) => table.seats[seat]?.cells[box].state === "open", { box });
}

export function undo() {
  if (state.isTableLive) move("undo", (table) => table.canUndo);
}

/** @param {number} seat */
export const peek = (seat) => update({ peek: seat });

/**
 * @param {string} op
 * @param {(table: Table) => boolean} isAllowed
 * @param {object} args
 */
function decide(op, isAllowed, args = {}) {
  const { learning } = state.settings;
  // A turn's first roll is no decision, and must not wait for the coach.
  const needs = learning && state.table.dice.length ? ["values"] : [];
  return move(op, isAllowed, { ...args, learning }, needs);
}

/** Any other press in between shows that the next one on Roll is meant. */
function wake() {
  lastPress = -Infinity;
  clearTimeout(rest);
  if (state.isRollResting) update({ isRollResting: false });
}
