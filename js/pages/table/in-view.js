// Whose card is shown when several players share the screen.
import { onChange, ownState, state } from "../../state.js";

// Long enough to see the points land, and over before a computer's first roll.
const LINGER_MS = 1200;

const [cards, change] = ownState({
  /** Opened by its tab. It stays until a person rolls. */
  opened: /** @type {number | null} */ (null),
  /** That of whoever has just scored. */
  lingering: /** @type {number | null} */ (null),
});
let timer = 0;

/**
 * The card that is shown when none has been opened.
 * @param {TableView} table
 * @returns {number}
 */
export const usualSeat = (table) => table.result?.winners[0] ?? table.seat;

/** @param {TableView} table */
export const seatInView = (table) => cards.opened ?? cards.lingering ?? usualSeat(table);

/** @param {TableView} table */
export const isOtherCardOpen = (table) => (cards.opened ?? usualSeat(table)) !== usualSeat(table);

/** @param {number | null} seat */
export const openCard = (seat) => change({ opened: seat, lingering: null });

onChange(({ table: before }) => {
  const { table } = state;
  const isSameGame = table.id === before.id;
  if (isSameGame && table.moves === before.moves) return;
  const hasScored = isSameGame && table.moves > before.moves && !table.dice.length;
  const isPersonsRoll = table.dice.length > 0 && !table.computer;
  const opened = isSameGame && !isPersonsRoll && !table.result ? cards.opened : null;
  const lingering = hasScored && table.seats.length > 1 ? before.seat : null;
  clearTimeout(timer);
  if (lingering !== null) timer = setTimeout(change, LINGER_MS, { lingering: null });
  if (opened !== cards.opened || lingering !== cards.lingering) change({ opened, lingering });
});
