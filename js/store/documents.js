// Small versioned JSON values. One that cannot be read is set aside whole, never overwritten.
import * as storage from "./storage.js";

const VERSION = 1;
const KEPT = "kept:";

/** @type {(isNewer: boolean) => void} */
let report = () => {};

/** @param {(isNewer: boolean) => void} listener */
export function onSetAside(listener) {
  report = listener;
}

/**
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function read(key) {
  const text = storage.read(key);
  if (text === null) return {};
  const data = parse(text);
  if (data?.version === VERSION) return data;
  storage.write([[`${KEPT}${key}:${Date.now()}`, text]]);
  storage.write([[key, null]]);
  report(data?.version > VERSION);
  return {};
}

/**
 * An entry for `storage.write`.
 * @param {string} key
 * @param {object} data
 * @returns {[string, string]}
 */
export const entry = (key, data) => [key, JSON.stringify({ ...data, version: VERSION })];

/** @type {(key: string, data: object) => void} */
export const write = (key, data) => storage.write([entry(key, data)]);

/** @returns {Record<string, string>} everything that was set aside, by its key */
export const kept = () =>
  Object.fromEntries(storage.list(KEPT).map((key) => [KEPT + key, storage.read(KEPT + key) ?? ""]));

/** @param {string | null} text */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
