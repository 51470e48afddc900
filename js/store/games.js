// Each recent game under a key of its own, so that two tabs never overwrite each other's; packs of
// old games; and the slots, which name the game of each sort that was last on the table.
// Only the engine reads these texts. A pack's name serves as its id, and is its key too.
import { facts } from "../build.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const GAME = "game:";
const PACK = "pack:";
const SLOT = "slot:";
// Asking storage for its room is slow, and this many grades take little of it.
const GRADES_A_CHECK = 50;

/** @type {Map<string, string>} by id, the graded games that had no room */
const unsavedGrades = new Map();
let grades = 0;
let hasRoom = false;

storage.onChange(({ key }) => {
  if (key === null || key.startsWith(PACK)) unsavedGrades.clear();
  else unsavedGrades.delete(idOf(key) ?? "");
});

/** @param {string} id */
const keyOf = (id) => (id.startsWith(PACK) ? id : GAME + id);

/** @param {string} key */
export const idOf = (key) => /^(?:game:|(?=pack:))(.*)/.exec(key)?.[1];

/** @param {string} key */
export const isAboutGames = (key) => Boolean(idOf(key)) || key.startsWith(SLOT);

export const ids = () => [
  ...new Set([...storage.list("").flatMap((key) => idOf(key) ?? []), ...unsavedGrades.keys()]),
];

let counted = 0;

/** Enough to tell a beginner. Listing hundreds of keys at each press would slow it. */
export function countUpToTen() {
  if (counted < 10) counted = Math.min(ids().length, 10);
  return counted;
}

/** @param {string} id */
export const text = (id) => unsavedGrades.get(id) ?? storage.read(keyOf(id));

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
export function change({ save = {}, cache = {}, slots = {} }) {
  for (const [id, game] of Object.entries(cache)) saveGrade(id, game);
  const games = Object.entries(save).map(entry);
  // Another tab may look between any two writes, so a slot names a game only while it is there.
  storage.write([
    ...games.filter(([, text]) => text),
    ...Object.entries(slots).map(([slot, id]) => documents.entry(SLOT + slot, { id })),
    ...games.filter(([, text]) => !text),
  ]);
}

/**
 * Returns false, with nothing changed, if the games would take the room that is kept for play.
 * @param {Changes["exchange"]} changed
 */
export function exchange(changed) {
  const entries = Object.entries(changed).map(entry);
  /** @type {(key: string, text: string | null) => number} */
  const size = (key, text) => (text === null ? 0 : (storage.fullKey(key) + text).length);
  let growth = 0;
  for (const [key, text] of entries) growth += size(key, text) - size(key, storage.read(key));
  if (growth > 0 && !leavesRoom(growth)) {
    storage.dropCaches();
    if (!leavesRoom(growth)) return false;
  }
  if (entries.length) storage.write(entries);
  return true;
}

/** @param {number} size of something that play can do without */
export const leavesRoom = (size) => storage.hasRoom(size + facts.roomForPlay);

/**
 * A grade stays in memory, unless storage can take it and still has room for play.
 * @param {string} id
 * @param {string} game
 */
function saveGrade(id, game) {
  if (grades++ % GRADES_A_CHECK === 0) hasRoom = leavesRoom(0);
  if (hasRoom && storage.writeIfRoom(keyOf(id), game)) return;
  storage.tell({ key: keyOf(id), isOurs: true });
  unsavedGrades.set(id, game);
}

/** @type {(game: [id: string, text: string | null]) => [string, string | null]} */
const entry = ([id, game]) => [keyOf(id), game];
