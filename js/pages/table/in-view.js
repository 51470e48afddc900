// Whose card is shown when several players share the screen.
import { onEvent, ownState } from "../../state.js";

// Long enough to see the points land, and over before a computer's first roll.
const LINGER_MS = 1200;

const [cards, change] = ownState({
  /** Opened by its tab. It stays until a person rolls. */
  opened: /** @type {number | null} */ (null),
  /** That of whoever has just scored. */
  lingering: /** @type {number | null} */ (null),
});
let timer = 0;

/** @param {TableView} table */
export function seatInView({ seats, seatInView: usual }) {
  const seat = cards.opened ?? cards.lingering ?? usual;
  // The table is drawn before it hears that the game has changed.
  return seat in seats ? seat : usual;
}

/** @param {TableView} table */
export const isOtherCardOpen = (table) => (cards.opened ?? table.seatInView) !== table.seatInView;

/** @param {number | null} seat */
export function openCard(seat) {
  if (seat !== cards.opened || cards.lingering !== null) change({ opened: seat, lingering: null });
}

onEvent((event) => {
  if (event.kind === "scored" && event.lingers) {
    clearTimeout(timer);
    timer = setTimeout(change, LINGER_MS, { lingering: null });
    change({ lingering: event.seat });
  } else if (event.kind === "rolled" && event.byPerson) openCard(null);
  else if (event.kind === "gameChanged" || event.kind === "ended") openCard(null);
});
