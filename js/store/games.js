// Each game under a key of its own, so that two tabs never overwrite each other's; and the slots,
// which name the game of each kind that is on the table. Only the engine reads a game's text.
import { facts } from "../build.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const GAME = "game:";
const SLOT = "slot:";

/** @param {string} key */
export const isAboutGames = (key) => key.startsWith(GAME) || key.startsWith(SLOT);

export const ids = () => storage.list(GAME);

/** @param {string} id */
export const text = (id) => storage.read(GAME + id);

/**
 * @param {string[]} wanted
 * @returns {Record<string, string>}
 */
export const texts = (wanted = ids()) =>
  Object.fromEntries(wanted.map((id) => [id, text(id)]).filter(([, game]) => game !== null));

/** @param {string} slot */
export function inSlot(slot) {
  const { id } = documents.read(SLOT + slot);
  return typeof id === "string" ? text(id) : null;
}

export const slots = () => Object.fromEntries(facts.slots.map((slot) => [slot, inSlot(slot)]));

/** @param {{save?: Record<string, string>, drop?: string[], slots?: Record<string, string>}} changes */
export function change({ save = {}, drop = [], slots = {} }) {
  const seated = Object.values(slots);
  const saved = Object.entries(save);
  // Another tab may look between any two writes, so a game ends only once its slot names the next.
  storage.write([
    ...saved.filter(([id]) => seated.includes(id)).map(([id, game]) => gameEntry(id, game)),
    ...Object.entries(slots).map(([slot, id]) => documents.entry(SLOT + slot, { id })),
    ...saved.filter(([id]) => !seated.includes(id)).map(([id, game]) => gameEntry(id, game)),
    ...drop.map((id) => gameEntry(id, null)),
  ]);
}

/**
 * Keep an unreadable game's text, before a sound copy takes its key.
 * @param {string} id
 */
export function setAside(id) {
  storage.write([documents.aside(GAME + id, text(id) ?? "")]);
}

/**
 * @param {string} id
 * @param {string | null} game
 * @returns {[string, string | null]}
 */
const gameEntry = (id, game) => [GAME + id, game];
