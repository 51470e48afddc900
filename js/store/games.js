// Each game under a key of its own, so that two tabs never overwrite each other's; and the slots,
// which name the game of each sort that was last on the table. Only the engine reads a game's text.
import { facts } from "../build.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const GAME = "game:";
const SLOT = "slot:";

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
export const text = (id) => storage.read(GAME + id);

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
export function change({ save = {}, drop = [], slots = {} }) {
  // Another tab may look between any two writes, so a slot names a game only once it is there.
  storage.write([
    ...Object.entries(save).map(([id, game]) => gameEntry(id, game)),
    ...Object.entries(slots).map(([slot, id]) => documents.entry(SLOT + slot, { id })),
    ...drop.map((id) => gameEntry(id, null)),
  ]);
}

/**
 * For an import or a cached grade, which must never wait in memory for the room that play needs.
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
