// The records page: loading it, and grading games for it.
import { onHistoryChange } from "../../actions/history.js";
import { whenOpened } from "../../actions/navigation.js";
import { explain } from "../../actions/notices.js";
import { inTurn } from "../../actions/table.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { ownState, state } from "../../state.js";
import * as games from "../../store/games.js";

const HISTORY_PAGE = 10;
let loads = 0;

export const [own, change] = ownState({
  records: /** @type {Records | null} */ (null),
  showsCoached: false,
  historyLength: HISTORY_PAGE,
});

whenOpened("records", () => {
  change({ records: null, historyLength: HISTORY_PAGE, showsCoached: false });
  loadRecords();
});
onHistoryChange(() => state.page === "records" && loadRecords());

/** Each press shows three times as many, so that thousands are a few presses away. */
export const showMoreHistory = () => change({ historyLength: own.historyLength * 3 });

/** @param {boolean} showsCoached */
export const showCoached = (showsCoached) => change({ showsCoached });

async function loadRecords() {
  const load = ++loads;
  const isWanted = () => load === loads && state.page === "records";
  const read = async () => {
    // After the moves still in the queue, so that the game just played is among them.
    const all = await inTurn(async () => games.texts());
    const records = await engine.ask(
      "records.of",
      { games: all, today: today() },
      { isSlow: true },
    );
    if (isWanted()) change({ records: /** @type {Records} */ (records) });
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
    const graded = await engine.ask("grading.grade", { game }, { isIdle: true }).catch(() => null);
    if (!graded) break;
    if (games.text(id) === game) games.saveIfRoom(id, graded);
    count += 1;
  }
  return count;
}
