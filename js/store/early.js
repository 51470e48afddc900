// Presses made before Python had started, until the engine has replayed them.
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const EARLY = "early:";

/** @param {string} key */
export function read(key) {
  const record = /** @type {EarlyPresses} */ (documents.read(EARLY + key));
  return Array.isArray(record.presses) ? record : undefined;
}

/**
 * @param {string} key
 * @param {EarlyPresses} record
 */
export const write = (key, record) => documents.write(EARLY + key, record);

/** @returns {Record<string, any>} */
export const all = () =>
  Object.fromEntries(storage.list(EARLY).map((key) => [key, documents.read(EARLY + key)]));

/** @param {string[]} keys */
export const drop = (keys) => storage.write(keys.map((key) => [EARLY + key, null]));
