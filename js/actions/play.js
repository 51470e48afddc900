// The player's presses on the table. Before Python has started, the page answers those that it
// can, and the others wait in order.
import { pressEarly } from "../early/presses.js";
import { ownState, state, update } from "../state.js";
import { move } from "./operations.js";

/** @type {Promise<unknown>} */
let earlyQueue = Promise.resolve();
// Once a press waits for the engine, all that follow it must.
let isWaiting = false;
let wasForeseen = false;
let lastPress = 0;

/** Another game has been asked for, so a press is no longer meant for the one drawn. */
export function stopEarlyPlay() {
  isWaiting = true;
}

export const mayRoll = () =>
  state.table.canRoll && !state.isRollPending && state.engine !== "failed";

/** A second press on Roll, before the first has shown its dice, is not meant. */
export async function roll() {
  if (state.isRollPending || state.engine === "failed") return;
  const rolling = press("table.roll", {}, (table) => table.canRoll, null);
  const own = lastPress;
  update({ isRollPending: true });
  await rolling;
  if (own === lastPress) update({ isRollPending: false });
}

/** The dice held as the player has pressed them, until the engine has answered. */
const [ahead, setAhead] = ownState({ held: /** @type {boolean[] | null} */ (null) });
export const isHoldPending = () => Boolean(ahead.held);
export const heldAsPressed = () => ahead.held ?? state.table.held;

/**
 * The die shows the press at once, and then whatever the engine has made of it.
 * @param {number} place
 */
export async function hold(place) {
  const holding = press("table.hold", { place }, (table) => table.canHold, place);
  if (!state.table.canHold) return;
  const held = heldAsPressed().with(place, !heldAsPressed()[place]);
  setAhead({ held });
  await holding;
  if (ahead.held === held) setAhead({ held: null });
}

/**
 * @param {number} seat
 * @param {Box} box
 */
export const score = (seat, box) =>
  press("table.score", { box }, (table) => table.seats[seat]?.cells[box]?.state === "open");

export const undo = () => press("table.undo", {}, (table) => table.canUndo);

/**
 * Called after every change. Waiting presses hold only if the engine opens the game that was seen.
 * @param {typeof state} before
 */
export function checkFirstSight({ isTableLive, table: seen }) {
  if (isTableLive || !state.isTableLive) return;
  const { id, moves } = state.table;
  wasForeseen = moves === seen.moves && (!moves || id === seen.id);
}

/**
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {Transactions[Op]["args"]} args
 * @param {(table: TableView) => boolean} isAllowed
 * @param {number | null} [early] the same press as the page can make it: a die's place, or null
 */
async function press(op, args, isAllowed, early) {
  lastPress += 1;
  if (state.isRollPending) update({ isRollPending: false });
  const wasLive = state.isTableLive;
  const sent = earlyQueue.then(async () => {
    if (!wasLive && !isWaiting && early !== undefined && (await pressEarly(early))) return [];
    isWaiting = true;
    // Wrapped in a list, so that the queue does not wait for this press's answer.
    return [move(op, args, (table) => (wasLive || wasForeseen) && isAllowed(table))];
  });
  earlyQueue = sent.catch(() => {});
  await Promise.all(await sent);
}
