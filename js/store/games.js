// Each game under a key of its own, so that two tabs never overwrite each other's; and the slots,
// which name the game of each sort that was last on the table. Only the engine reads a game's text.
import { facts } from "../build.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const GAME = "game:";
const SLOT = "slot:";
// Asking storage for its room is slow, and this many grades take little of it.
const GRADES_A_CHECK = 50;

/** @type {Map<string | null, string>} from a stored text to its graded one, which had no room */
const unsavedGrades = new Map();
let grades = 0;
let hasRoom = false;

/** @param {string} key */
export const idOf = (key) => (key.startsWith(GAME) ? key.slice(GAME.length) : undefined);

/** @param {string} key */
export const isAboutGames = (key) => key.startsWith(GAME) || key.startsWith(SLOT);

export const ids = () => storage.list(GAME);

let counted = 0;

/** Enough to tell a beginner. Listing thousands of games at each press would slow it. */
export function countUpToTen() {
  if (counted < 10) counted = Math.min(ids().length, 10);
  return counted;
}

/** @param {string} id */
export function text(id) {
  const stored = storage.read(GAME + id);
  return (unsavedGrades.size > 0 && unsavedGrades.get(stored)) || stored;
}

/**
 * @param {string[]} wanted
 * @returns {Record<string, string>}
 */
export const texts = (wanted = ids()) =>
  Object.fromEntries(wanted.map((id) => [id, text(id)]).filter(([, game]) => game !== null));

/** @param {string} part */
export const containing = (part) => texts(ids().filter((id) => text(id)?.includes(part)));

/** @returns {Context["slots"]} */
export function slots() {
  const named = facts.slots.map((slot) => [slot, documents.read(SLOT + slot).id]);
  return Object.fromEntries(named.filter(([, id]) => typeof id === "string"));
}

/** @param {Partial<Changes>} changes */
export function change({ save = {}, cache = {}, drop = [], slots = {} }) {
  for (const [id, game] of Object.entries(cache)) saveGrade(id, game);
  // Another tab may look between any two writes, so a slot names a game only once it is there.
  storage.write([
    ...Object.entries(save).map(([id, game]) => gameEntry(id, game)),
    ...Object.entries(slots).map(([slot, id]) => documents.entry(SLOT + slot, { id })),
    ...drop.map((id) => gameEntry(id, null)),
  ]);
}

/**
 * A grade stays in memory, unless storage can take it and still has room for play.
 * @param {string} id
 * @param {string} game
 */
function saveGrade(id, game) {
  if (grades++ % GRADES_A_CHECK === 0)
    hasRoom = storage.room(facts.roomForPlay) >= facts.roomForPlay;
  if (hasRoom && saveIfRoom(id, game)) return;
  unsavedGrades.set(storage.read(GAME + id), game);
  storage.tell({ key: GAME + id, isOurs: true });
}

/**
 * For an import or a grade, which must never wait in memory for the room that play needs.
 * @param {string} id
 * @param {string} game
 */
export const saveIfRoom = (id, game) => storage.writeIfRoom(GAME + id, game);

/**
 * Keep an unreadable game's text, before a sound copy takes its key.
 * @param {string} id
 */
export const setAside = (id) => storage.writeIfRoom(...documents.aside(GAME + id, text(id) ?? ""));

/**
 * @param {string} id
 * @param {string | null} game
 * @returns {[string, string | null]}
 */
const gameEntry = (id, game) => [GAME + id, game];
