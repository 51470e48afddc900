// A spare copy of every profile, in IndexedDB. Another site on this origin can empty localStorage,
// and that leaves IndexedDB alone. The copy follows removals too, so it never undoes an erase.
import * as storage from "./storage.js";

// While this key is in localStorage, whatever else is missing was removed on purpose.
const SEAL = "yacht@spare";
/** A profile has this key from when its games were put back until the player has been told. */
export const PUT_BACK = "put-back";
const NOT_WORTH_KEEPING = /^(picture|coaches|probe|put-back|early:.*)$/s;
const STORE = "values";
// Longer than a neighbour takes to remove the keys one by one, the seal among them.
const SETTLE_MS = 1000;
// Play goes on without IndexedDB, if that does not answer.
const PATIENCE_MS = 3000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<unknown> | undefined} */
let puttingBack;
/** Set once the seal could not be written back. The next start tries again. */
let hasGivenUp = false;
/** @type {Map<string, string | null>} this tab's changes, by their full key */
const changed = new Map();
let settling = 0;

/** Keep the copy from now on. */
export function keep() {
  storage.reading.prepare = mend;
  storage.onChange(({ key, isOurs }) => {
    if (!isOurs || !key || !isKept(storage.fullKey(key))) return;
    if (!changed.size) queueMicrotask(flush);
    changed.set(storage.fullKey(key), storage.read(key));
  });
  addEventListener("storage", ({ key }) => {
    // Even with the seal there, since a second wipe may have come amid the putting back.
    if (key === null) mend().then(putBack);
    // A tab of an earlier release copies nothing by itself.
    else if (key === SEAL || isKept(key)) compareSoon();
  });
  addEventListener("pageshow", mend);
  if (isWiped()) compare();
  else compareSoon();
}

/** Resolves once this tab's changes are in the copy. */
export function flush() {
  // What was worked out from an emptied storage must not replace what the copy has.
  const entries = isWiped() ? [] : [...changed];
  changed.clear();
  mend();
  return inStore((store) => {
    for (const [key, text] of entries) copy(store, key, text);
  });
}

async function mend() {
  await (isWiped() ? putBack() : puttingBack);
}

function putBack() {
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  puttingBack ??= Promise.race([inStore(writeBack), impatience]).then(() => {
    hasGivenUp = !isSealed();
    puttingBack = undefined;
  });
  return puttingBack;
}

/** @param {IDBObjectStore} store */
async function writeBack(store) {
  const copied = await contents(store);
  const emptied = new Set();
  let isWhole = true;
  for (const [key, text] of copied) {
    const { profile, ownKey, holdsGames } = placeOf(key);
    const stored = localStorage.getItem(key);
    // A game that is there was played on after the wipe. Anything else was begun from nothing.
    if (stored === text || (stored !== null && (holdsGames || isSealed()))) continue;
    if (holdsGames) emptied.add(profile);
    if (fits(key, text)) continue;
    isWhole = false;
    if (profile === PROFILE) storage.write([[ownKey, text]]);
  }
  for (const profile of isWhole ? emptied : []) fits(storage.prefixOf(profile) + PUT_BACK, "1");
  hasGivenUp = !(isWhole && fits(SEAL, '{"version":1}'));
  if (copied.size) storage.tell({ key: null, isOurs: false });
}

/** Catch up with whatever this tab did not write itself. */
async function compare() {
  await mend();
  await inStore(async (store) => {
    const copied = await contents(store);
    const gone = isSealed() ? copied.keys() : [];
    for (const key of new Set([...Object.keys(localStorage).filter(isKept), ...gone])) {
      const text = localStorage.getItem(key);
      if (text !== copied.get(key) && !isWiped()) copy(store, key, text);
    }
  });
}

function compareSoon() {
  clearTimeout(settling);
  settling = setTimeout(compare, SETTLE_MS);
}

/** @type {(store: IDBObjectStore, key: string, text: string | null) => unknown} */
const copy = (store, key, text) => (text === null ? store.delete(key) : store.put(text, key));

/** @param {string} key a full one */
function isKept(key) {
  const { profile, ownKey } = placeOf(key);
  return key === storage.PROFILES || (profile !== undefined && !NOT_WORTH_KEEPING.test(ownKey));
}

/** @param {string} key a full one */
function placeOf(key) {
  const [, profile, ownKey = ""] = /^yacht@?([0-9a-f]*):(.*)/s.exec(key) ?? [];
  return { profile, ownKey, holdsGames: /^(game|pack):/.test(ownKey) };
}

export const profilesWithGames = () =>
  storage
    .attempt(() => Object.keys(localStorage), [])
    .map(placeOf)
    .flatMap(({ profile, holdsGames }) => (holdsGames ? profile : []));

const isSealed = () => storage.attempt(() => localStorage.getItem(SEAL) !== null, false);
const isWiped = () => !hasGivenUp && !isSealed();

/** @type {(key: string, text: string) => boolean} */
const fits = (key, text) => !storage.faultOf(() => localStorage.setItem(key, text));

/** @param {IDBObjectStore} store */
async function contents(store) {
  const [keys, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return new Map(keys.map((key, place) => [String(key), String(texts[place])]));
}

/**
 * One transaction. If it fails, the next opens the database again, and the next start compares.
 * @param {(store: IDBObjectStore) => unknown} use
 */
async function inStore(use) {
  try {
    database ??= open();
    const transaction = (await database).transaction(STORE, "readwrite");
    const isOver = new Promise((resolve) => {
      transaction.oncomplete = transaction.onabort = resolve;
    });
    await use(transaction.objectStore(STORE));
    await isOver;
  } catch {
    database = undefined;
  }
}

async function open() {
  const request = indexedDB.open("yacht-spare", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await result(request);
  // A neighbour is deleting the database.
  opened.onversionchange = () => {
    opened.close();
    database = undefined;
    compareSoon();
  };
  return opened;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
