// The player's settings. Only those that were chosen are stored.
import { facts } from "../build.js";
import { defaultSettings } from "../state.js";
import * as documents from "./documents.js";
import * as storage from "./storage.js";

export const KEY = "settings";

/** @typedef {typeof defaultSettings} Settings */

/** @returns {Settings} */
export const load = () => ({ ...defaultSettings, ...chosen() });

export const chosen = () => usable(documents.read(KEY));

/** @param {Partial<Settings>} changes */
export function save(changes) {
  storage.write([documents.entry(KEY, { ...documents.read(KEY), ...changes })]);
}

/**
 * The known settings among `data` that have the right shape.
 * @param {Record<string, any>} data
 * @returns {Partial<Settings>}
 */
export function usable(data) {
  const sound = Object.entries(defaultSettings).filter(([name, usual]) =>
    name === "players" ? arePlayers(data.players) : typeof data[name] === typeof usual,
  );
  return Object.fromEntries(sound.map(([name]) => [name, data[name]]));
}

/** @param {any} players */
function arePlayers(players) {
  const isPlayer = (/** @type {any} */ player) =>
    typeof player?.name === "string" &&
    player.name.length <= 2 * facts.maxName &&
    [undefined, ...facts.levels].includes(player.computer);
  const { length } = Array.isArray(players) ? players : [];
  return length > 1 && length <= facts.maxPlayers && players.every(isPlayer);
}
