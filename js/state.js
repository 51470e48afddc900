// What the whole page shares. Actions update it; views draw it.
import { facts } from "./build.js";
import { today } from "./clock.js";

/**
 * @typedef {{kind: "question", question: Question, answer: (yes: boolean) => void}
 *   | {kind: "newGame" | "settings" | "profiles" | "backupText"}} Dialog
 */

export const defaultSettings = {
  /** Empty for the browser's language. */
  language: "",
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  /** As a percentage. */
  textSize: 100,
  shortcuts: true,
  sound: false,
  meter: true,
  learning: false,
  unreadableSeen: 0,
};

export const state = {
  page: /** @type {Page | "game"} */ ("game"),
  settings: defaultSettings,
  /** The one on the screen, which follows the setting once its catalogue has arrived. */
  language: "en",
  /** Goes up whenever a part of a catalogue arrives. */
  textsLoaded: 0,
  dialog: /** @type {Dialog | null} */ (null),
  notices: /** @type {ShownNotice[]} */ ([]),
  today: today(),

  engine: /** @type {"loading" | "ready" | "failed"} */ ("loading"),
  progress: 0,
  /** False for the engine's first moments, which are kept free for the first presses. */
  mayWorkAhead: false,
  isOfflineReady: false,

  table: facts.firstGame.table,
  /** False while `table` is the page's own, before the engine has answered. */
  isTableLive: false,
  isRollPending: false,
  /** The last one that a game was started with. */
  setup: facts.firstSetup,
  advice: /** @type {Hint | null} */ (null),

  /** Goes up whenever the history changes by more than a move. */
  historyChanges: 0,
};

/** @type {((before: typeof state) => unknown)[]} */
const listeners = [];

/** @param {(before: typeof state) => unknown} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  for (const listener of listeners) listener(before);
}

/** @type {((event: GameEvent) => unknown)[]} */
const eventListeners = [];

/** @param {(event: GameEvent) => unknown} listener called once the event's result is drawn */
export function onEvent(listener) {
  eventListeners.push(listener);
}

/** @param {GameEvent} event */
export function emit(event) {
  for (const listener of eventListeners) listener(event);
}

/**
 * State that belongs to one page or panel. Changing it draws the screen again.
 * @template {object} Own
 * @param {Own} own
 * @returns {[Readonly<Own>, (changes: Partial<Own>) => void]}
 */
export function ownState(own) {
  /** @param {Partial<Own>} changes */
  function change(changes) {
    Object.assign(own, changes);
    update({});
  }
  return [own, change];
}
