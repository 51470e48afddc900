// How the game on the table stands against the stored ones: the meter, a record, a streak.
// All of it is worked out after the table is drawn, in pieces small enough not to delay a press.
import { today } from "../clock.js";
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import * as games from "../store/games.js";
import { explain, notify } from "./notices.js";
import { changeSettings } from "./settings.js";
import { shown } from "./table.js";

const BATCH = 100;

/** @typedef {{games: Record<string, string>, unreadable: string[]}} Rivals */

/** @type {Map<string, {key: string, result: any}>} */
const memory = new Map();
let refreshedFor = "";

/** Called after every change. It acts on a roll and at the game's end, never on a decision. */
export function followStanding() {
  const { table, settings, isTableLive, mayWorkAhead } = state;
  const key = `${table.id} ${table.rolls} ${Boolean(table.result)} ${table.beat} ${settings.meter}`;
  if (!isTableLive || !mayWorkAhead || key === refreshedFor) return;
  refreshedFor = key;
  refresh(table, String(shown.game), () => key === refreshedFor).catch(explain);
}

/** For when stored games were added or removed. */
export function forgetStanding() {
  memory.clear();
  refreshedFor = "";
  followStanding();
}

/**
 * The few stored games that a game's standing depends on.
 * @param {string} game
 * @param {boolean} earlier whether only games begun before it count
 * @returns {Promise<Rivals>}
 */
export async function findRivals(game, earlier) {
  const ids = games.ids();
  const chosen = [];
  const unreadable = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = games.texts(ids.slice(start, start + BATCH));
    const found = await engine.ask("shortlist", { games: batch, game, earlier });
    chosen.push(...found.ids);
    unreadable.push(...Object.values(found.unreadable));
  }
  return { games: games.texts(chosen), unreadable };
}

/**
 * @param {Table} table
 * @param {string} game
 * @param {() => boolean} isCurrent
 */
async function refresh(table, game, isCurrent) {
  const standing = await standingOf(table, game);
  if (!isCurrent()) return;
  const { target } = standing;
  const hasMeter = target && state.settings.meter && !table.result;
  if (standing !== state.standing || (state.meter && !hasMeter)) {
    update({ standing, ...(!hasMeter && { meter: null }) });
  }
  if (!hasMeter) return;
  // Without its table the meter stays away quietly; a hint says why the coach cannot help.
  const meter = await engine
    .ask("meter", { game, target }, { needs: ["values", "chances"] })
    .catch(() => null);
  if (isCurrent()) update({ meter: meter && { ...meter, rolls: table.rolls } });
}

/**
 * @param {Table} table
 * @param {string} game
 * @returns {Promise<Standing>}
 */
function standingOf({ id, day, result, coached, beat }, game) {
  // Only a finished daily game needs the other days, for the streak.
  const rivals = remembered("rivals", [id, Boolean(day && result)], () =>
    findRivals(game, false).then(warnOfUnreadable),
  );
  return remembered("standing", [id, result && game, coached, beat], async () =>
    engine.ask("standing", { games: (await rivals).games, game, today: today() }),
  );
}

/**
 * The last result under this name, unless what it depends on has changed.
 * @template T
 * @param {string} name
 * @param {unknown[]} dependsOn
 * @param {() => T} work
 * @returns {T}
 */
function remembered(name, dependsOn, work) {
  const key = JSON.stringify(dependsOn);
  if (memory.get(name)?.key !== key) memory.set(name, { key, result: work() });
  return memory.get(name)?.result;
}

/** @param {Rivals} found */
function warnOfUnreadable(found) {
  const unreadableSeen = found.unreadable.length;
  if (unreadableSeen && unreadableSeen !== state.settings.unreadableSeen) {
    const onDismiss = () => changeSettings({ unreadableSeen });
    for (const code of new Set(found.unreadable)) notify({ code, onDismiss });
  }
  return found;
}
