// The only file that knows localStorage. What it refuses stays in memory until it takes it.

// Every project of one GitHub user shares this storage.
const PREFIX = "yacht:";
// Room for some 400 more games.
const SPARE_CHARACTERS = 200_000;

/** @typedef {"storage_blocked" | "storage_full" | null} Trouble */

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {(trouble: Trouble) => void} */
let report = () => {};
/** @type {Trouble} */
let trouble = null;

/** @param {(trouble: Trouble) => void} listener */
export function onTrouble(listener) {
  report = listener;
}

export const hasUnsaved = () => unsaved.size > 0;

/** @param {(key: string | null) => void} listener given the key, or null if all was cleared */
export function onOtherTab(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null) listener(null);
    else if (key.startsWith(PREFIX)) {
      unsaved.delete(key.slice(PREFIX.length));
      listener(key.slice(PREFIX.length));
    }
  });
}

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  return attempt(() => localStorage.getItem(PREFIX + key), null);
}

/**
 * The rest of every key that starts with `group`.
 * @param {string} group
 */
export function list(group) {
  const stored = attempt(() => Object.keys(localStorage), []);
  const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...unsaved.keys()])]
    .filter((key) => key.startsWith(group) && unsaved.get(key) !== null)
    .map((key) => key.slice(group.length));
}

/** @param {[key: string, text: string | null][]} entries null removes a key */
export function write(entries) {
  for (const [key, text] of entries) {
    unsaved.set(key, text);
    save(key, text);
  }
  /** @type {Trouble} */
  let failure = null;
  for (const [key, text] of unsaved) failure ??= save(key, text);
  if (failure !== trouble) {
    trouble = failure;
    report(trouble);
  }
}

/**
 * For what can be worked out again, and so is not worth a warning.
 * @param {string} key
 * @param {string} text
 */
export function writeIfRoom(key, text) {
  attempt(() => localStorage.setItem(PREFIX + key, text), undefined);
}

/** By trying, since browsers differ in how much they hold and in how they count it. */
export function isRoomShort() {
  try {
    localStorage.setItem(`${PREFIX}probe`, "x".repeat(SPARE_CHARACTERS));
    localStorage.removeItem(`${PREFIX}probe`);
    return false;
  } catch (error) {
    return !trouble && isQuota(error);
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 * @returns {Trouble}
 */
function save(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return null;
  } catch (error) {
    return isQuota(error) ? "storage_full" : "storage_blocked";
  }
}

/** @param {unknown} error */
const isQuota = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/**
 * Even naming localStorage throws where it is blocked.
 * @template T
 * @param {() => T} use
 * @param {T} otherwise
 */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
