// The catalogue of the language spoken, and the names that come from it.
import { en } from "./en.js";
import { es } from "./es.js";
import { language, percent } from "./locale.js";

// Below this, the coach's estimate cannot be told from nothing.
const FAINT = 0.001;

export const words = () => ({ en, es })[language()];

/**
 * @param {Player} player
 * @param {number} seat
 */
export function seatName({ name, computer }, seat) {
  return name || (computer ? words().computers[computer] : words().defaultName(seat));
}

/**
 * The name to use in a sentence, or null for the player who is addressed as "you".
 * @param {Player[]} players
 * @param {number} seat
 */
export const thirdPerson = (players, seat) =>
  seat === 0 && !players[0].name ? null : seatName(players[seat], seat);

/**
 * The engine gives exactly 0 or 1 only for what is out of reach or certain.
 * @param {number} chance
 */
export function chanceInWords(chance) {
  const { chances } = words();
  if (chance === 0) return chances.outOfReach;
  if (chance === 1) return chances.certain;
  if (chance < FAINT) return chances.under(percent(FAINT, 1));
  if (chance > 1 - FAINT) return chances.over(percent(1 - FAINT, 1));
  return percent(chance, 1);
}

/** @param {Coded} cause */
export function causeInWords(cause) {
  const { notices, boxes } = words();
  const wording = /** @type {Record<string, string | ((cause: any) => string)>} */ (notices);
  const entry = wording[cause.code] ?? notices.refused;
  const box = boxes[/** @type {Box} */ (cause.box)];
  return typeof entry === "string" ? entry : entry({ ...cause, box });
}
