import * as engine from "../engine/client.js";
import { lackOf, noticeOf, Refused } from "../engine/refused.js";
import { message } from "../i18n.js";
import { emit, state, update } from "../state.js";
import * as early from "../store/early.js";
import * as games from "../store/games.js";
import * as picture from "../store/picture.js";
import * as settings from "../store/settings.js";
import * as storage from "../store/storage.js";
import * as tab from "../store/tab.js";
import { confirm } from "./dialogs.js";
import { distrustIndex, readChanges, readIndex } from "./game-index.js";
import { everywhere, explain, notify, topic } from "./notices.js";
import { Reading } from "./reading.js";

/**
 * @typedef {object} Options
 * @property {() => boolean} [isWanted] asked before each try
 * @property {boolean} [isSlow]
 * @property {boolean} [isQuiet] whether to wait for a table without a notice
 * @property {import("./notices.js").Topic} [tell] takes its notices, in place of its earlier ones
 * @property {(refusal: Notice) => void} [onRefusal] in place of a notice
 */
/**
 * @template {keyof Transactions} Op
 * @typedef {Promise<{answer: Transactions[Op]["answer"]} | null>} Done null if it was not taken
 */

// A table that comes sooner needs no explanation.
const TELL_OF_WAIT_MS = 400;
// Between two pieces of background work, for a press to get in first.
const BREATH_MS = 4;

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
  const reading = new Reading(op);
  let [failedFile, fault] = ["", ""];
  try {
    // Slow needs are met outside the queue, so that the game goes on meanwhile.
    for (;;) {
      const reply = await inTurn(() => exchange(reading, args, options));
      if (!reply?.need) return reply && { answer: reply.answer };
      const file = reply.need.table;
      if (!file) {
        await readIndex();
        continue;
      }
      if (file === failedFile) throw lackOf(reply.need, fault);
      fault = (await (options.isQuiet ? engine.fetchTable(file) : awaitTable(file))) ?? "";
      failedFile = fault && file;
    }
  } catch (error) {
    explain(error, options.onRefusal ?? options.tell);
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
  if (isBehind()) {
    distrustIndex();
    await catchUp();
  }
  return done;
}

/** Follow other tabs, an import, a deletion or the clock. */
export async function catchUp(isNewDay = false) {
  const isWanted = () => state.isTableLive && (isNewDay || isBehind() || !state.table.moves);
  await transact("games.follow", {}, { isWanted });
}

/** For when games were added, changed or removed, other than by a move in this tab. */
export async function gamesChanged() {
  await catchUp();
  await readChanges();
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
 * Call the engine until it has an answer, or a need that is slow to meet.
 * @param {Reading} reading
 * @param {object} args
 * @param {Options} options
 * @returns {Promise<Reply | null>}
 */
async function exchange(reading, args, { isWanted = () => true, isSlow, tell = notify }) {
  const { op } = reading;
  for (await engine.ready(); isWanted(); await engine.ready()) {
    const { context, isCurrent } = await reading.take(shown.game || null);
    const given = typeof args === "function" ? args() : args;
    const reply = await engine.call(
      { op, args: given, context },
      { isSlow: isSlow || context.searches.includes("") },
    );
    if (reply.need) reading.add(reply.need);
    if (reply.need?.table || reply.need?.index) return reply;
    if (reply.need || !isCurrent(reply.changes)) continue;
    if (reply.changes) apply(op, reply.changes, reply.seated);
    // Afterwards, since they are about the game that is on the table now.
    tell(...(reply.changes?.notices ?? []));
    if (!reply.question) return reply;
    reading.agree();
    if (!(await confirm(reply.question))) break;
  }
  return null;
}

/**
 * @param {keyof Transactions} op
 * @param {Changes} changes
 * @param {Seated} [seated]
 */
function apply(op, changes, seated) {
  if (!games.exchange(changes.exchange)) throw new Refused(noticeOf("storage_short"));
  // A grade is no move, so it does not leave this tab behind.
  const isRegraded = state.table.id in changes.cache && !isBehind();
  games.change(changes);
  if (isRegraded) shown.stored = games.text(state.table.id);
  settings.save(changes.settings);
  for (const [key, text] of Object.entries(changes.documents)) {
    const isCache = text && storage.CACHES.includes(key);
    if (!isCache || games.leavesRoom(text.length)) storage.write([[key, text]]);
  }
  early.drop(changes.dropEarly);
  if (seated) show(op, seated);
  if (changes.goTo === "table") {
    tab.move(state.table.fragment, "pushState");
    update({ page: "game" });
  } else if (changes.goTo) location.hash = changes.goTo;
  for (const event of changes.events) emit(event);
  for (const work of changes.later) workLater(work);
  if (Object.values(changes.save).includes(null)) gamesChanged();
  if (changes.refresh) update({ historyChanges: state.historyChanges + 1 });
}

/** @type {Map<string, Work>} the latest request for each operation that is waiting */
const background = new Map();

/** @param {Work} work */
async function workLater(work) {
  background.set(work.op, work);
  do await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
  while (!state.mayWorkAhead);
  const isWanted = () => background.get(work.op) === work;
  const options = { isWanted, isSlow: true, isQuiet: true, onRefusal() {} };
  transact(/** @type {keyof Transactions} */ (work.op), /** @type {any} */ (work.args), options);
}

/**
 * @param {keyof Transactions} op
 * @param {Seated} seated
 */
function show(op, seated) {
  const { game, table, seed } = seated.shown;
  const isOtherGame = table.id !== state.table.id;
  Object.assign(shown, {
    game,
    seed: seed ?? "",
    stored: games.text(table.id),
    bookmark: seated.bookmark ?? undefined,
  });
  picture.save(seated);
  // Otherwise a reload would bring the old address's game back.
  if (isOtherGame && op !== "games.open" && state.page === "game") {
    tab.move(table.fragment, op === "games.follow" ? "replaceState" : "pushState");
  }
  update({
    ...{ table, setup: seated.setup, isTableLive: true, engine: "ready" },
    ...((isOtherGame || table.moves !== state.table.moves) && { advice: null }),
  });
  tab.mark(shown.bookmark);
}

/** @param {string} file */
function awaitTable(file) {
  const tell = topic(everywhere);
  const waiting = { message: message("notice-table_awaited"), isNews: true };
  const timer = setTimeout(tell, TELL_OF_WAIT_MS, waiting);
  return engine.fetchTable(file).finally(() => {
    clearTimeout(timer);
    tell();
  });
}
