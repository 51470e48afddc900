// Has the engine read each stored game and pack once, and again when it changes, in batches small
// enough not to delay a press. An operation on the whole history then finds all of it read.
import * as engine from "../engine/client.js";
import { noticeOf } from "../engine/refused.js";
import { state, update } from "../state.js";
import * as games from "../store/games.js";
import * as storage from "../store/storage.js";
import { everywhere, explain, topic } from "./notices.js";
import { changeSettings } from "./settings.js";

const BATCH_CHARACTERS = 30_000;

/** @type {Map<string, number>} a number that changes with anything that the pages show */
const marks = new Map();
/** @type {Map<string, string>} */
const unreadable = new Map();
/** @type {Set<string> | null} null until all have been listed */
let stale = null;
/** @type {Promise<unknown>} */
let reading = Promise.resolve();
let isChanged = false;
const warn = topic(everywhere);

storage.onChange(({ key }) => {
  const id = key && games.idOf(key);
  if (id) stale?.add(id);
  if (key === null) stale = null;
});

/** For an operation that reads `tx.lines`. */
export function readIndex() {
  reading = reading
    .catch(() => {
      // The games that it had still to read are no longer listed.
      stale = null;
    })
    .then(readStale);
  return reading;
}

/** For a tab that has missed another's change, and so may have missed more. */
export function distrustIndex() {
  stale = null;
}

/** Have the pages load again, if any game's line has changed. */
export async function readChanges() {
  await readIndex().catch(explain);
  if (isChanged) update({ historyChanges: state.historyChanges + 1 });
  isChanged = false;
}

async function readStale() {
  const isFirst = !stale;
  isChanged ||= isFirst;
  const ids = [...(stale ?? new Set([...games.ids(), ...marks.keys()]))];
  stale = new Set();
  while (ids.length) {
    const batch = [];
    for (let size = 0; ids.length && size < BATCH_CHARACTERS; ) {
      size += games.text(ids[0])?.length ?? 0;
      batch.push(...ids.splice(0, 1));
    }
    const found = await engine.ask("history.index", { texts: games.texts(batch) });
    for (const id of batch) {
      isChanged ||= marks.get(id) !== found.marks[id];
      keep(marks, id, found.marks[id]);
      keep(unreadable, id, found.unreadable[id]);
    }
  }
  if (isFirst || !unreadable.size) warnOfUnreadable();
}

/** @type {<T>(map: Map<string, T>, id: string, value: T | undefined) => unknown} */
const keep = (map, id, value) => (value === undefined ? map.delete(id) : map.set(id, value));

function warnOfUnreadable() {
  const codes = unreadable.size === state.settings.unreadableSeen ? [] : unreadable.values();
  const onDismiss = () => changeSettings({ unreadableSeen: unreadable.size });
  warn(...[...new Set(codes)].map((code) => ({ ...noticeOf(code), onDismiss })));
}
