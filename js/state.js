// Everything that is on the screen. Actions update it; views draw it.
import { facts } from "./build.js";

/**
 * @typedef {{kind: "question", question: Coded, answer: (yes: boolean) => void}
 *   | {kind: "newGame", isGroup: boolean, players: Entrant[], underWay: Table[]}
 *   | {kind: "settings"}
 *   | {kind: "copy", text: string}} Dialog
 * @typedef {"game" | "records" | "rules" | "review" | "analysis"} Page
 * @typedef {{held: boolean[], tried: string | null, isRevealed: boolean}} Attempt
 */

export const defaultSettings = {
  /** Empty for the browser's language. */
  language: "",
  shortcuts: true,
  sound: false,
  meter: true,
  learning: false,
  mode: "solo",
  slot: "solo",
  players: /** @type {Player[]} */ ([{ name: "" }, { name: "" }]),
  gamesBackedUp: 0,
  unreadableSeen: 0,
  askedToPersist: false,
};

export const state = {
  page: /** @type {Page} */ ("game"),
  settings: defaultSettings,
  dialog: /** @type {Dialog | null} */ (null),
  notices: /** @type {Notice[]} */ ([]),

  engine: /** @type {"loading" | "ready" | "failed"} */ ("loading"),
  progress: 0,
  /** False for the engine's first moments, which are kept free for the first roll. */
  mayWorkAhead: false,
  isOfflineReady: false,

  table: facts.blankTable,
  /** False while `table` is only the picture drawn before the engine has answered. */
  isTableLive: false,
  isRollPending: false,
  isRollResting: false,
  /** The seat whose card a narrow screen shows, if not that of the player to move. */
  peek: /** @type {number | null} */ (null),
  standing: /** @type {Standing | null} */ (null),
  meter: /** @type {Meter | null} */ (null),
  advice: /** @type {Advice | null} */ (null),
  isHintPending: false,
  aim: /** @type {Aim} */ ({ kind: "mean", target: "300" }),

  records: /** @type {Records | null} */ (null),
  showsCoached: false,
  historyLength: 0,
  importProgress: /** @type {number | null} */ (null),
  isBackupDue: false,

  review: /** @type {Review | null} */ (null),
  isReviewRefused: false,
  chase: /** @type {Chase | null} */ (null),
  attempts: /** @type {Attempt[]} */ ([]),

  form: {
    boxes: /** @type {Partial<Record<Box, string>>} */ ({}),
    bonuses: "",
    dice: facts.examples.chance.dice,
    rollsLeft: facts.rolls - 1,
  },
  analysis: /** @type {Advice | null} */ (null),
  formFault: /** @type {Coded | null} */ (null),
};

/** @type {((before: typeof state) => void)[]} */
const listeners = [];

/** @param {(before: typeof state) => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  for (const listener of listeners) listener(before);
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
