// Every change to the games goes through here, one at a time: read storage, ask the engine, store
// its changes, and only then draw them.
import { entropy } from "../bytes.js";
import { now } from "../clock.js";
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import * as early from "../store/early.js";
import * as games from "../store/games.js";
import * as settings from "../store/settings.js";
import * as snapshot from "../store/snapshot.js";
import * as tab from "../store/tab.js";
import { confirm } from "./dialogs.js";
import { explain, notify, withdraw } from "./notices.js";

/**
 * @typedef {object} Options
 * @property {() => boolean} [isWanted] asked before each try
 * @property {boolean} [isSlow]
 * @property {(cause: Cause) => void} [onRefusal] in place of a notice
 */
/**
 * @template {keyof Transactions} Op
 * @typedef {Promise<{answer: Transactions[Op]["answer"]} | null>} Done null if it was not taken
 */

// A table that comes sooner needs no explanation.
const TELL_OF_WAIT_MS = 400;

/** The game on the table as the engine wrote it, and as it was stored then. */
export const shown = {
  game: "",
  /** Empty until a game has dice that another could share. */
  seed: "",
  stored: /** @type {string | null} */ (null),
  bookmark: /** @type {Bookmark | undefined} */ (undefined),
};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Take a step after all that are waiting.
 * @template T
 * @param {() => T | Promise<T>} step
 */
export function inTurn(step) {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

/**
 * Run an operation on the stored games. If the engine has a question, ask it and go on after a yes.
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {Transactions[Op]["args"] | (() => Transactions[Op]["args"])} args
 * @param {Options} options
 * @returns {Done<Op>}
 */
export async function transact(op, args, options = {}) {
  let [failedFile, fault] = ["", ""];
  try {
    for (;;) {
      const reply = await inTurn(() => exchange(op, args, options));
      const file = reply?.need?.table;
      if (!file) return reply && { answer: reply.answer };
      if (file === failedFile) throw new engine.Refused({ code: fault, file });
      // Outside the queue, so that the game goes on while a table downloads.
      fault = (await awaitTable(file)) ?? "";
      failedFile = fault && file;
    }
  } catch (error) {
    explain(error, options.onRefusal);
    return null;
  }
}

/**
 * A press on the game as it is drawn. A tab that is behind catches up instead.
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {Transactions[Op]["args"]} args
 * @param {(table: TableView) => boolean} isAllowed
 * @param {Options} options
 * @returns {Done<Op>}
 */
export async function move(op, args, isAllowed, options = {}) {
  /** @type {string | undefined} */
  let meantFor;
  const isWanted = () => {
    // It may wait for a table or an answer, but not for another position.
    const position = `${state.table.id} ${state.table.moves}`;
    meantFor ??= position;
    return meantFor === position && !isBehind() && isAllowed(state.table);
  };
  const done = await transact(op, args, { ...options, isWanted });
  if (isBehind()) await catchUp();
  return done;
}

/** Follow other tabs, an import, a deletion or the clock. */
export async function catchUp(isNewDay = false) {
  const isWanted = () => state.isTableLive && (isNewDay || isBehind() || !state.table.moves);
  await transact("games.follow", {}, { isWanted });
}

/** Leaving a finished game ends the chance to undo its last box. */
export const leaveGame = () =>
  transact(
    "games.leave",
    {},
    { isWanted: () => Boolean(state.table.result) && state.table.canUndo },
  );

/** The address that leads back to the game on the table. */
export const gameFragment = () => `#${state.table.fragment}`;

const isBehind = () => state.isTableLive && games.text(state.table.id) !== shown.stored;

/**
 * @param {keyof Transactions} op
 * @param {object} args
 * @param {Options} options
 * @returns {Promise<Reply | null>}
 */
async function exchange(op, args, { isWanted = () => true, isSlow }) {
  /** @type {string[]} */
  const searches = [];
  let agreedTo = "";
  for (await engine.ready(); isWanted(); await engine.ready()) {
    const stored = atHand(op);
    const basis = JSON.stringify(stored);
    const found = Object.assign({}, ...searches.map(games.containing));
    const context = {
      ...{ ...stored, games: { ...stored.games, ...found }, searches },
      ...{ now: now(), entropy: entropy(), shown: shown.game || null },
      ...{ confirmed: agreedTo === basis, unavailable: engine.unavailable() },
    };
    const given = typeof args === "function" ? args() : args;
    const reply = await engine.call({ op, args: given, context }, { isSlow });
    if (reply.need?.table) return reply;
    if (reply.need) searches.push(String(reply.need.search));
    // Another tab may have moved while the engine was thinking.
    const hasChanged = Object.keys(found).some((id) => games.text(id) !== found[id]);
    if (reply.need || hasChanged || basis !== JSON.stringify(atHand(op))) continue;
    apply(op, reply);
    if (!reply.question) return reply;
    // A yes holds only for the games that the question was about.
    agreedTo = JSON.stringify(atHand(op));
    if (!(await confirm(reply.question))) break;
  }
  return null;
}

/**
 * What most operations read.
 * @param {keyof Transactions} op
 */
function atHand(op) {
  const slots = games.slots();
  const texts = games.texts([...Object.values(slots), state.table.id]);
  return {
    slots,
    games: texts,
    settings: settings.stored(),
    early: op === "games.open" ? early.all() : {},
  };
}

/**
 * @param {keyof Transactions} op
 * @param {Reply} reply
 */
function apply(op, { changes, seated }) {
  if (!changes) return;
  games.change(changes);
  settings.save(changes.settings);
  early.drop(changes.dropEarly);
  changes.notices.forEach(notify);
  if (!seated) return;
  const { game, table, seed } = seated.shown;
  const isOtherGame = table.id !== state.table.id;
  Object.assign(shown, {
    game,
    seed: seed ?? "",
    stored: games.text(table.id),
    bookmark: seated.bookmark ?? undefined,
  });
  snapshot.save(seated);
  // Otherwise a reload would bring the old address's game back.
  if (isOtherGame && op !== "games.open" && state.page === "game") {
    tab.move(table.fragment, op === "games.follow" ? "replaceState" : "pushState");
  }
  update({
    ...{ table, setup: seated.setup, isTableLive: true, engine: "ready" },
    ...((isOtherGame || table.moves !== state.table.moves) && { advice: null }),
    ...(isOtherGame && { standing: null, meter: null, headline: null }),
  });
  tab.mark(shown.bookmark);
}

/** @param {string} file */
async function awaitTable(file) {
  const tell = setTimeout(notify, TELL_OF_WAIT_MS, { code: "table_awaited", isNews: true });
  try {
    return await engine.fetchTable(file);
  } finally {
    clearTimeout(tell);
    withdraw(({ code }) => code === "table_awaited");
  }
}
