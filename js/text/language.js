// The catalogue of the language spoken, and the names that come from it.
import { say } from "../i18n.js";
import { state } from "../state.js";
import * as catalogues from "./catalogues.js";
import { language, offerLanguages, percent } from "./locale.js";

// Below this, the coach's estimate cannot be told from nothing.
const FAINT = 0.001;
// Overrides, embeddings and isolates, and the paragraph's end, which would close our own isolate.
const REORDERING = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Each language's code, and its name in that language. */
export const languages = Object.entries(catalogues).map(([code, { languageName }]) => ({
  code,
  name: languageName,
}));
offerLanguages(Object.keys(catalogues));

// biome-ignore lint/performance/noDynamicNamespaceImportAccess: every catalogue is wanted
export const words = () => catalogues[/** @type {keyof typeof catalogues} */ (language())];

/**
 * Text that somebody typed, made unable to reorder the sentence that it is put in.
 * @param {string} typed
 */
export function isolate(typed) {
  const plain = typed.replace(REORDERING, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** @typedef {Entrant & Partial<Named>} Someone */

/**
 * @param {Someone} player
 * @param {number} seat
 */
export function seatName({ name, computer, ordinal }, seat) {
  const usual = computer ? words().computers[computer] : words().defaultName(seat);
  return numbered(isolate(name) || usual, ordinal);
}

/**
 * For a narrow place, where names merely cut short could look alike.
 * @param {Someone} player
 * @param {number} seat
 */
export function shortName({ name, computer, ordinal, short }, seat) {
  const usual = computer ? words().levels[computer] : words().shortName(seat);
  return numbered(isolate(short || name) || usual, ordinal);
}

/**
 * @param {string} name
 * @param {number | null} [ordinal]
 */
const numbered = (name, ordinal) => (ordinal ? `${name} ${ordinal}` : name);

/**
 * The name to use in a sentence, or null for the player who is addressed as "you".
 * @param {Someone[]} players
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

/** @param {Cause} cause */
export function causeInWords(cause) {
  if (cause.message) return say(cause.message);
  const { notices, ruleSets } = words();
  const wording = /** @type {Record<string, string | ((cause: any) => string)>} */ (notices);
  const entry = wording[cause.code] ?? notices.refused;
  if (typeof entry === "string") return entry;
  const ruleSet =
    ruleSets[/** @type {RulesId} */ (cause.rules)] ?? ruleSets[state.table.layout.rules];
  const box = ruleSet.boxes[/** @type {"ones"} */ (cause.box)]?.name;
  return entry({ ...cause, box });
}
