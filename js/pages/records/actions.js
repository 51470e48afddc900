// The records page: loading it, and again as its games are graded.
import { gradedTexts, gradeGames } from "../../actions/grading.js";
import { onHistoryChange } from "../../actions/history.js";
import { whenOpened } from "../../actions/navigation.js";
import { explain } from "../../actions/notices.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { ownState, state } from "../../state.js";
import * as settings from "../../store/settings.js";

const HISTORY_PAGE = 5;
const ROWS_AT_HAND = 100;
const FIRST_GRADES = 60;
const OPENING = {
  records: /** @type {Records | null} */ (null),
  /** Null until the player chooses. */
  rules: /** @type {RulesId | null} */ (null),
  showsCoached: false,
  historyLength: HISTORY_PAGE,
  isGrading: false,
};
let loads = 0;
/** @type {Promise<unknown>} */
let reading = Promise.resolve();

export const [own, change] = ownState({ ...OPENING });

whenOpened("records", () => {
  change(OPENING);
  load();
});
onHistoryChange(() => state.page === "records" && load());

/** Each press shows four times as many, so that thousands are a few presses away. */
export function showMoreHistory() {
  change({ historyLength: own.historyLength * 4 });
  if (own.historyLength > ROWS_AT_HAND) load();
}

async function load() {
  const mine = ++loads;
  const isWanted = () => mine === loads && state.page === "records";
  try {
    const ungraded = (await read(isWanted, true))?.ungraded ?? [];
    // The recent games come first and decide the headline. Older ones only lengthen the chart.
    for (
      let start = 0, end = FIRST_GRADES;
      start < ungraded.length;
      [start, end] = [end, 4 * end]
    ) {
      if (!(await gradeGames(ungraded.slice(start, end)))) return;
      await read(isWanted, end < ungraded.length);
    }
  } catch (error) {
    if (!isWanted()) return;
    change({ isGrading: false });
    explain(error);
  }
}

/**
 * One at a time, so that a burst of changes in another tab is read once.
 * @param {() => boolean} isWanted
 * @param {boolean} mayGrade whether grading will follow, if there is any to do
 */
function read(isWanted, mayGrade) {
  const next = reading.then(async () => {
    if (!isWanted()) return null;
    const rows = Math.max(own.historyLength, ROWS_AT_HAND);
    const args = { games: await gradedTexts(), settings: settings.stored(), today: today(), rows };
    const records = await engine.ask("records.of", args, { isSlow: true });
    if (isWanted()) change({ records, isGrading: mayGrade && records.ungraded.length > 0 });
    return records;
  });
  reading = next.catch(() => {});
  return next;
}
