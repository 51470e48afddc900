// The records page: loading it, grading games for it, and deleting.

import { confirm } from "../../actions/dialogs.js";
import { explain } from "../../actions/notices.js";
import { changeSettings } from "../../actions/settings.js";
import { forgetStanding } from "../../actions/standing.js";
import { catchUp, inTurn } from "../../actions/table.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { state, update } from "../../state.js";
import * as games from "../../store/games.js";

const HISTORY_PAGE = 10;
let loads = 0;

export function openRecords() {
  update({ records: null, historyLength: HISTORY_PAGE, showsCoached: false });
  return loadRecords();
}

/** Each press shows three times as many, so that thousands are a few presses away. */
export const showMoreHistory = () => update({ historyLength: state.historyLength * 3 });

/** @param {boolean} showsCoached */
export const showCoached = (showsCoached) => update({ showsCoached });

/** For when stored games were added, changed or removed, here or in another tab. */
export function gamesChanged() {
  catchUp().then(forgetStanding);
  return state.page === "records" ? loadRecords() : undefined;
}

/** @param {string} id */
export const deleteGame = (id) => drop({ code: "delete" }, [id]);

export function eraseRecords() {
  const ended = (state.records?.history ?? []).filter(({ status }) => status !== "playing");
  const ids = ended.map(({ id }) => id);
  return drop({ code: "erase", count: ids.length }, ids);
}

export const dropUnreadable = () =>
  drop({ code: "dropUnreadable" }, Object.keys(state.records?.unreadable ?? {}));

/**
 * @param {Coded} question
 * @param {string[]} ids
 */
async function drop(question, ids) {
  if (!(await confirm(question))) return;
  games.change({ drop: ids });
  changeSettings({ gamesBackedUp: Math.max(state.settings.gamesBackedUp - ids.length, 0) });
  await gamesChanged();
}

async function loadRecords() {
  const load = ++loads;
  const isWanted = () => load === loads && state.page === "records";
  const read = async () => {
    // After the moves still in the queue, so that the game just played is among them.
    const all = await inTurn(async () => games.texts());
    const records = await engine.ask("records", { games: all, today: today() }, { isSlow: true });
    if (isWanted()) update({ records });
    return /** @type {Records} */ (records);
  };
  try {
    const { ungraded } = await read();
    gradeAll(ungraded, isWanted)
      .then((count) => (count && isWanted() ? read() : null))
      .catch(explain);
  } catch (error) {
    explain(error);
  }
}

/**
 * Cache the points lost to mistakes of the games that lack them. Resolves to how many it graded.
 * @param {string[]} ids
 * @param {() => boolean} isWanted
 */
async function gradeAll(ids, isWanted) {
  let count = 0;
  for (const [id, game] of Object.entries(games.texts(ids))) {
    if (!isWanted()) break;
    // With no table, the chart of mistakes just lacks these games.
    const graded = await engine.ask("grade", { game }, { needs: ["values"] }).catch(() => null);
    if (!graded) break;
    if (games.text(id) === game) games.change({ save: { [id]: graded.text } });
    count += 1;
  }
  return count;
}
