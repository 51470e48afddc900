// Hints at the table.
import { withdraw } from "../../actions/notices.js";
import { move, shown } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { ownState, state, update } from "../../state.js";

/** @typedef {{kind: "mean" | "record" | "target", target: string}} Aim */

export const [hinting, setHinting] = ownState({
  isPending: false,
  aim: /** @type {Aim} */ ({ kind: "mean", target: "300" }),
});

export const mayHint = () => state.isTableLive && state.table.canScore && !hinting.isPending;

export async function hint() {
  if (!mayHint()) return;
  const { aim } = hinting;
  setHinting({ isPending: true });
  const done = await move("hints.hint", { target: aimedAt() }, () => state.page === "game");
  setHinting({ isPending: false });
  if (done) {
    update({ advice: done.answer });
    withdraw(({ code }) => /^(table_|bad_target)/.test(code));
  }
  if (aim !== hinting.aim && state.advice) await hint();
  // The aim is set in the hint itself, so one that fails must not lock the player out.
  else if (!state.advice) setHinting({ aim: { ...aim, kind: "mean" } });
}

/**
 * Called after every change. In a coached game a hint is likely, so it is readied as the dice fall.
 * @param {typeof state} before
 */
export function anticipateHint({ table: before }) {
  const { table } = state;
  if (!state.mayWorkAhead || !table.coached || !table.canScore || before.dice.length) return;
  engine.ask("hints.prepare_turn", { game: shown.game, target: aimedAt() }).catch(() => {});
}

export const closeHint = () => update({ advice: null });

/** @param {Partial<Aim>} changes */
export function changeAim(changes) {
  setHinting({ aim: { ...hinting.aim, ...changes } });
  if (state.page === "game") hint();
}

export function aimedAt() {
  const { aim } = hinting;
  const record = state.standing?.myRecord?.target.toString() ?? null;
  return { mean: null, record, target: aim.target }[aim.kind];
}
