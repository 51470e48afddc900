// Duel links that were opened, until the engine has read them. A link is noted at once, since the
// player may open the next one, or close the tab, before Python has started.
import { facts } from "../build.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const LINK = "link:";

/** @type {Set<string>} */
const noted = new Set();

/** @param {string} address */
export const wasNoted = (address) => noted.has(address);

/** @param {string} address */
export function note(address) {
  noted.add(address);
  const fragment = new URL(address).hash.slice(1, facts.maxFragment + 1);
  if (!new URLSearchParams(fragment).has("moves")) return;
  storage.write([documents.entry(LINK + fragment, { at: Date.now() })]);
}

/** @param {string} fragment */
const openedAt = (fragment) => documents.read(LINK + fragment).at;

/** Their fragments, oldest first. */
export const all = () => storage.list(LINK).sort((one, other) => openedAt(one) - openedAt(other));

/** @param {string[]} fragments */
export const drop = (fragments) => storage.write(fragments.map((link) => [LINK + link, null]));
