// The player's settings. Only those that were chosen are stored. The engine has more of its own.
import { defaultSettings } from "../state.js";
import * as documents from "./documents.js";

export const KEY = "settings";

/** @typedef {typeof defaultSettings} Settings */

export const stored = () => documents.read(KEY);

/** @returns {Settings} with the default for any that has the wrong type */
export function load() {
  const data = stored();
  const entries = Object.entries(defaultSettings).map(([name, usual]) => [
    name,
    typeof data[name] === typeof usual ? data[name] : usual,
  ]);
  return Object.fromEntries(entries);
}

/** @param {object} changes */
export function save(changes) {
  if (Object.keys(changes).length) documents.write(KEY, { ...stored(), ...changes });
}
