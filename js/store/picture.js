// The engine's last word on the table, to draw and roll from at the next start. Only a cache.
import { buildId } from "../build.js";
import * as documents from "./documents.js";
import * as games from "./games.js";
import * as settings from "./settings.js";
import * as storage from "./storage.js";

/** All that the engine read in order to say it. */
function basis() {
  const { mode, rules, players, slot } = settings.stored();
  const slots = games.slots();
  return JSON.stringify([
    buildId,
    mode,
    rules,
    players,
    slot,
    slots,
    games.texts(Object.values(slots)),
  ]);
}

/** @param {Seated} seated */
export function save(seated) {
  storage.writeIfRoom(...documents.entry(storage.CACHE, { basis: basis(), seated }));
}

/** @returns {Seated | undefined} */
export function load() {
  const saved = documents.read(storage.CACHE);
  return saved.basis === basis() ? saved.seated : undefined;
}
