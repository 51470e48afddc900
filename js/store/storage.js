// This tab's profile in localStorage. What localStorage refuses stays in memory until it takes it.

/**
 * Every project of one GitHub user shares this storage. Earlier releases see only the first profile.
 * @param {string} profile its id
 */
export const prefixOf = (profile) => (profile ? `yacht@${profile}:` : "yacht:");
const PREFIX = prefixOf(PROFILE);
/** The one key that all profiles share: their list. */
export const PROFILES = "yacht@profiles";
/** @param {string} key one of this profile's, or a full one outside it */
export const fullKey = (key) => (key.startsWith("yacht@") ? key : PREFIX + key);
const PROBE = `${PREFIX}probe`;
export const CACHE = "picture";
/** The keys of the values that give way when games need their room. */
export const CACHES = [CACHE, "coaches"];
// What localStorage holds, and so what memory may hold in its place.
const QUOTA = 5 * 2 ** 20;

/**
 * @typedef {"storage_blocked" | "storage_full" | null} Trouble
 * @typedef {object} Change
 * @property {string | null} key null if everything was cleared
 * @property {boolean} isOurs false if another tab made it
 * @property {string} [rival] the other tab's text, for a key whose own text is still unsaved here
 */

/** @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {((change: Change) => void)[]} */
const listeners = [];
/** @type {(trouble: Trouble) => void} */
let report = () => {};
/** @type {Trouble} */
let failure = null;

/** @param {(trouble: Trouble) => void} listener */
export function onTrouble(listener) {
  report = listener;
}

/** Awaited before an operation reads. The spare copy, once loaded, undoes a wipe here. */
export const reading = { prepare: async () => {} };

export const trouble = () => failure;
export const hasUnsaved = () => unsaved.size > 0;
/** @param {Event} event a beforeunload, which has the browser ask the player */
export function askBeforeLeaving(event) {
  event.preventDefault();
  // Chromium before 119 needs this too.
  event.returnValue = /** @type {any} */ ("unsaved");
}

/** @param {(change: Change) => void} listener */
export function onChange(listener) {
  if (!listeners.length) addEventListener("storage", hearOtherTab);
  listeners.push(listener);
}

/** @param {string} key */
export function read(key) {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  return attempt(() => localStorage.getItem(fullKey(key)), null);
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
    tell({ key, isOurs: true });
  }
  if (unsaved.size) dropCaches();
  // These go first, or an older value could take the room of what a pack has just replaced.
  for (const [key] of entries) if (unsaved.has(key)) save(key, read(key));
  const before = failure;
  failure = [...unsaved].map((entry) => save(...entry)).find(Boolean) ?? null;
  guardUnsaved();
  if (failure !== before) report(failure);
}

/** Those of every profile, since all share the room. */
export function dropCaches() {
  const cache = new RegExp(`^yacht(@\\w+)?:(${CACHES.join("|")})$`);
  for (const key of attempt(() => Object.keys(localStorage), []))
    if (cache.test(key)) localStorage.removeItem(key);
}

/**
 * For what can be done without. Where storage is blocked, memory takes it as it does all else.
 * @param {string} key
 * @param {string} text
 */
export function writeIfRoom(key, text) {
  const fault = failure === "storage_full" ? failure : save(key, text);
  if (fault === "storage_full") return false;
  if (fault && key !== CACHE) unsaved.set(key, text);
  tell({ key, isOurs: true });
  return true;
}

/**
 * By trying, since browsers differ in how much they hold and in how they count it.
 * @param {number} wanted in characters
 */
export function hasRoom(wanted) {
  const fault = faultOf(() => localStorage.setItem(PROBE, "x".repeat(wanted)));
  if (fault === "storage_blocked") return wanted <= QUOTA - [...unsaved].flat().join("").length;
  localStorage.removeItem(PROBE);
  return !fault;
}

/** @param {StorageEvent} event */
function hearOtherTab({ key: changed, newValue }) {
  const key = changed?.replace(PREFIX, "") ?? null;
  if (key !== null && fullKey(key) !== changed) return;
  const isContested = key !== null && newValue !== null && Boolean(unsaved.get(key));
  if (key !== null && !isContested) unsaved.delete(key);
  tell({ key, isOurs: false, ...(isContested && { rival: newValue }) });
}

/** Only while it is needed, since a listener keeps the page out of Firefox's cache for Back. */
function guardUnsaved() {
  window.onbeforeunload = unsaved.size ? askBeforeLeaving : null;
}

/** @param {Change} change */
export function tell(change) {
  guardUnsaved();
  for (const listener of listeners) listener(change);
}

/**
 * @param {string} key
 * @param {string | null} text
 */
const save = (key, text) =>
  faultOf(() => {
    if (text === null) localStorage.removeItem(fullKey(key));
    else localStorage.setItem(fullKey(key), text);
    unsaved.delete(key);
  });

/**
 * @param {() => void} use
 * @returns {Trouble}
 */
export function faultOf(use) {
  try {
    use();
    return null;
  } catch (error) {
    const isQuota = error instanceof DOMException && error.name === "QuotaExceededError";
    return isQuota ? "storage_full" : "storage_blocked";
  }
}

/**
 * Even naming localStorage throws where it is blocked.
 * @template T
 * @param {() => T} use
 * @param {T} otherwise
 */
export function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
