// Every change to the table goes through here, one at a time: read the slots, ask the engine,
// store its answer, and only then draw it.
import { now, today } from "../clock.js";
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import * as games from "../store/games.js";
import * as snapshot from "../store/snapshot.js";
import { confirm } from "./dialogs.js";
import { explain, notify } from "./notices.js";
import { changeSettings } from "./settings.js";

// 48 bits for a game's id and 80 for its seed.
const RANDOM_BYTES = 16;

/** The slot that this tab shows, and its game's text as it was drawn. */
export const shown = { slot: "", game: /** @type {string | null} */ (null) };

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @template T
 * @param {() => Promise<T>} step
 * @returns {Promise<T | void>}
 */
export function inTurn(step) {
  // A fault of ours is still an uncaught error, but it neither stops the queue nor its caller.
  const done = queue.then(step).catch(explain).catch(reportError);
  queue = done;
  return done;
}

/**
 * Run an operation on the slots. If the engine has a question, ask it and go on after a yes.
 * @param {string} op
 * @param {object} args
 * @param {{needs?: string[], isWanted?: () => boolean}} options
 * @returns {Promise<any>} the answer, or null if the step was not taken
 */
export async function transact(op, args, options = {}) {
  const { needs, isWanted = () => true } = options;
  if (!isWanted()) return null;
  const slots = games.slots();
  const desk = { slots, now: now(), entropy: entropy() };
  const answer = await engine.ask(op, { desk, ...args }, { needs });
  // Another tab may have moved while the engine was thinking.
  if (JSON.stringify(slots) !== JSON.stringify(games.slots())) return transact(op, args, options);
  if (answer.slot) apply(answer);
  if (!answer.ask) return answer;
  return (await confirm(answer.ask)) ? transact(op, { ...args, confirmed: true }, options) : null;
}

/**
 * A move on the game as it is drawn. A tab that is behind catches up instead.
 * @param {string} op
 * @param {(table: Table) => boolean} isAllowed
 * @param {object} args
 * @param {string[]} [needs]
 */
export function move(op, isAllowed, args = {}, needs = undefined) {
  return inTurn(async () => {
    const isWanted = () => !isBehind() && isAllowed(state.table);
    const answer = await transact(op, { slot: shown.slot, ...args }, { needs, isWanted });
    if (isBehind()) await follow();
    return answer;
  });
}

/**
 * Put on the table the game that a fragment leads to.
 * @param {Record<string, string>} params
 * @param {boolean} returning whether a finished game should still be there
 */
export const openGame = (params, returning) => inTurn(() => open(params, returning));

export const catchUp = () => inTurn(async () => isBehind() && follow());

/** Leaving a finished game ends the chance to undo its last box. */
export const leaveGame = () => inTurn(() => transact("leave", { slot: shown.slot }));

/** The fragment that leads back to the game on the table. */
export function gameFragment() {
  const { link, day, beat } = state.table;
  return day === today() && !beat ? "#daily" : `#${link ?? ""}`;
}

/**
 * @param {Record<string, string>} params
 * @param {boolean} returning
 */
function open(params, returning) {
  const { mode, players, slot } = state.settings;
  const seated = mode === "group" ? players : players.slice(0, 1);
  return transact("open_game", { params, players: seated, last: shown.slot || slot, returning });
}

const isBehind = () => state.isTableLive && games.inSlot(shown.slot) !== shown.game;

async function follow() {
  const { id } = state.table;
  const { view } = await transact("show", { slot: shown.slot });
  if (!view) await open({}, false);
  // The old link would bring its game back on a reload, and end the other tab's.
  if (state.page === "game" && state.table.id !== id)
    history.replaceState(null, "", gameFragment());
}

/** @param {{slot: string, view: Table | null, notices: Notice[], save: {}, advice?: Advice}} answer */
function apply(answer) {
  const { slot, view, notices } = answer;
  games.change(answer);
  notices.forEach(notify);
  if (!view) return;
  const isOtherGame = view.id !== state.table.id;
  const hasMoved = isOtherGame || view.moves !== state.table.moves;
  if (slot !== shown.slot) changeSettings({ slot });
  Object.assign(shown, { slot, game: games.inSlot(slot) });
  snapshot.save(slot, view);
  update({
    table: view,
    isTableLive: true,
    engine: "ready",
    ...(hasMoved && { advice: null, peek: null }),
    ...(isOtherGame && { standing: null, meter: null }),
  });
}

function entropy() {
  const bytes = crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
