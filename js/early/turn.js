// A turn's rolls and holds before Python has started. This is the one definition that the page
// repeats, and a test holds it equal to the engine's. Nothing here scores.
import { facts } from "../build.js";
import { hex } from "../bytes.js";

/**
 * The faces of one roll, from its place in the game.
 * @param {string} seed
 * @param {number[]} place its seat, round and roll, from 0
 */
export async function* stream(seed, place) {
  const text = new TextEncoder().encode([seed, ...place].join("/"));
  let number = BigInt(`0x${hex(await crypto.subtle.digest("SHA-256", text))}`);
  for (; ; number /= 6n) yield Number(number % 6n) + 1;
}

/**
 * @param {TableView} table
 * @param {string} seed
 * @param {EarlyPresses["presses"]} presses
 */
export async function after(table, seed, presses) {
  let next = table;
  for (const place of presses) {
    next =
      place === null
        ? await rolled(next, seed)
        : { ...next, held: next.held.with(place, !next.held[place]) };
    const canHold = next.rollsLeft > 0;
    next = { ...next, canHold, canRoll: canHold && next.held.includes(false) };
  }
  return next;
}

/**
 * @param {TableView} table
 * @param {string} seed
 * @returns {Promise<TableView>}
 */
async function rolled(table, seed) {
  const faces = stream(seed, [table.seat, table.round - 1, facts.rolls - table.rollsLeft]);
  const dice = [];
  for (const [place, isHeld] of table.held.entries()) {
    dice.push(isHeld ? table.dice[place] : Number((await faces.next()).value));
  }
  const counts = { rollsLeft: table.rollsLeft - 1, moves: table.moves + 1, rolls: table.rolls + 1 };
  const unknown = { hasFiveAlike: false, canScore: false, canUndo: false };
  return { ...table, ...counts, ...unknown, dice, seats: table.seats.map(withoutPreviews) };
}

/**
 * @param {SeatView} seat
 * @returns {SeatView}
 */
function withoutPreviews(seat) {
  const cells = Object.entries(seat.cells).map(([box, cell]) => [
    box,
    cell.state === "open" ? facts.emptyCell : cell,
  ]);
  return { ...seat, cells: Object.fromEntries(cells) };
}
