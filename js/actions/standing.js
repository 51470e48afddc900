// How the game on the table stands against the stored ones: the meter, a record, a streak, and at
// its end luck and skill. All of it is worked out after the table is drawn.
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import { historyLines } from "./history.js";
import { explain } from "./notices.js";
import { shown } from "./table.js";

/** Called after every change. */
export function followStanding() {
  const { table, standing, settings, isTableLive, mayWorkAhead, historyChanges, today } = state;
  if (!isTableLive || !mayWorkAhead) return;
  const { id, result, coached, beat, kind, rolls } = table;
  const { game } = shown;
  const ending = result && table.seats.map(({ total }) => total);

  refresh("standing", [id, ending, coached, beat, kind, historyChanges, today], async () =>
    engine.ask("goals.of", { lines: await historyLines(), game, today }),
  );

  // It moves on a roll, never on a decision. Without its table it stays away quietly.
  const mark = settings.meter && !result ? standing?.meter : null;
  refresh("meter", [id, rolls, mark], async () => {
    const chance =
      mark && (await engine.ask("hints.meter", { game, target: mark.target }).catch(quietly));
    return mark && typeof chance === "number" ? { ...mark, chance, rolls } : null;
  });

  const hasHeadline = result?.hasVerdict;
  refresh("headline", [id, ending, table.moves, table.canUndo], async () =>
    hasHeadline
      ? engine.ask("duel.headline", { game }, { isSlow: true, isIdle: true }).catch(quietly)
      : null,
  );
}

const quietly = () => null;

/** @type {Map<string, string>} */
const workedOutFor = new Map();

/**
 * Work a part of the state out again, if what it depends on has changed.
 * @template {"standing" | "meter" | "headline"} Name
 * @param {Name} name
 * @param {unknown[]} dependsOn
 * @param {() => Promise<(typeof state)[Name]>} work
 */
function refresh(name, dependsOn, work) {
  const key = JSON.stringify(dependsOn);
  if (workedOutFor.get(name) === key) return;
  workedOutFor.set(name, key);
  work().then((value) => {
    if (workedOutFor.get(name) === key && value !== state[name]) update({ [name]: value });
  }, explain);
}
