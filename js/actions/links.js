// Opening a game's link. A duel's link is noted in storage at once, since the player may open the
// next one, or close the tab, before Python has read it.
import { facts } from "../build.js";
import * as documents from "../store/documents.js";
import * as games from "../store/games.js";
import * as storage from "../store/storage.js";
import * as tab from "../store/tab.js";
import { catchUp, transact } from "./operations.js";

const LINK = "link:";
// Two tabs that add a rival to one game at the same moment hear of each other well within this.
const OVERLAP_MS = 5000;

/** @type {Set<string>} the addresses that this tab has noted since it loaded */
const noted = new Set();
/** @type {Set<string>} the fragments that it has just had the engine read */
const justRead = new Set();

storage.onChange(async ({ key, isOurs }) => {
  if (isOurs || !justRead.size || !games.idOf(key ?? "")) return;
  await transact("duel.recover", { fragments: [...justRead] });
  catchUp();
});

/**
 * @param {string} address
 * @param {boolean} isChange a new address may have been given a bookmark before its event came
 */
export function noteLink(address, isChange) {
  const isRevisit = tab.opening().bookmark && (!isChange || noted.has(address));
  noted.add(address);
  const fragment = new URL(address).hash.slice(1, facts.maxFragment + 1);
  if (isRevisit || !new URLSearchParams(fragment).has("moves")) return;
  documents.write(LINK + fragment, { at: Date.now() });
}

/** Put the game of this tab's address on the table. */
export async function openGame() {
  const { fragment, bookmark: marked } = tab.opening();
  /** @type {string[]} */
  let received = [];
  // Read last, as the player may begin a game while Python starts.
  const done = await transact("games.open", () => {
    const { begunEarly } = tab.opening();
    received = storage.list(LINK).sort((one, other) => notedAt(one) - notedAt(other));
    return { fragment, bookmark: begunEarly ? { id: begunEarly } : (marked ?? null), received };
  });
  for (const link of done ? received : []) {
    storage.write([[LINK + link, null]]);
    justRead.add(link);
    setTimeout(() => justRead.delete(link), OVERLAP_MS);
  }
}

/** @param {string} fragment */
const notedAt = (fragment) => documents.read(LINK + fragment).at;
