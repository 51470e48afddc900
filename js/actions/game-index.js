// An index of the stored games, in memory. The engine reads each game once, and again only when it
// changes, in batches small enough not to delay a press.
import * as engine from "../engine/client.js";
import { noticeOf } from "../engine/refused.js";
import { state, update } from "../state.js";
import * as games from "../store/games.js";
import * as storage from "../store/storage.js";
import { explain, notify } from "./notices.js";
import { changeSettings } from "./settings.js";

const BATCH = 100;

/** @type {Map<string, IndexLine>} */
const lines = new Map();
/** @type {Map<string, string>} */
const unreadable = new Map();
/** @type {Set<string> | null} null until all have been listed */
let stale = null;
/** @type {Promise<unknown>} */
let reading = Promise.resolve();
let isChanged = false;

storage.onChange(({ key }) => {
  const id = key && games.idOf(key);
  if (id) stale?.add(id);
  if (key === null) stale = null;
});

/** For an operation that reads `tx.lines`. */
export async function indexLines() {
  reading = reading
    .catch(() => {
      // The games that it had still to read are no longer listed.
      stale = null;
    })
    .then(readStale);
  await reading;
  return [...lines.values()];
}

/** For a tab that has missed another's change, and so may have missed more. */
export function distrustIndex() {
  stale = null;
}

export const unreadableCount = () => unreadable.size;

/** Have the pages load again, if any game's line has changed. */
export async function readChanges() {
  await indexLines().catch(explain);
  if (isChanged) update({ historyChanges: state.historyChanges + 1 });
  isChanged = false;
}

async function readStale() {
  const isFirst = !stale;
  isChanged ||= isFirst;
  const ids = [...(stale ?? new Set([...games.ids(), ...lines.keys(), ...unreadable.keys()]))];
  stale = new Set();
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = ids.slice(start, start + BATCH);
    const found = await engine.ask("goals.index", { games: games.texts(batch) });
    for (const id of batch) {
      const isNews =
        keep(lines, id, found.lines[id]) || unreadable.has(id) !== id in found.unreadable;
      keep(unreadable, id, found.unreadable[id]);
      isChanged ||= isNews;
    }
  }
  if (isFirst) warnOfUnreadable();
}

/**
 * Returns whether that changed anything.
 * @template T
 * @param {Map<string, T>} map
 * @param {string} id
 * @param {T | undefined} value
 */
function keep(map, id, value) {
  const before = String(map.get(id));
  if (value) map.set(id, value);
  else map.delete(id);
  return before !== String(value);
}

function warnOfUnreadable() {
  if (!unreadable.size || unreadable.size === state.settings.unreadableSeen) return;
  const onDismiss = () => changeSettings({ unreadableSeen: unreadable.size });
  for (const code of new Set(unreadable.values())) notify({ ...noticeOf(code), onDismiss });
}
