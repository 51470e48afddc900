// The table as it was last drawn, to show it again before the engine has started.
import { buildId } from "../build.js";
import * as documents from "./documents.js";
import * as games from "./games.js";
import * as storage from "./storage.js";

const KEY = "picture";

/**
 * @param {string} slot
 * @param {Table} table
 */
export function save(slot, table) {
  const picture = { build: buildId, slot, game: games.inSlot(slot), table };
  storage.writeIfRoom(...documents.entry(KEY, picture));
}

/** @returns {Table | null} null unless it still shows the stored game, in this build's shape */
export function load() {
  const { build, slot, game, table } = documents.read(KEY);
  return build === buildId && game && game === games.inSlot(slot) ? table : null;
}
