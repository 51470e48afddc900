// Hints, and the analysis of real dice.

import { withdraw } from "../../actions/notices.js";
import { inTurn, move, shown, transact } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { state, update } from "../../state.js";

export const mayHint = () => state.isTableLive && state.table.canScore && !state.isHintPending;

export async function hint() {
  if (!mayHint()) return;
  const { aim, table: asked } = state;
  const { target, needs } = aimed();
  const isSamePosition = (/** @type {Table} */ table) =>
    state.page === "game" && table.id === asked.id && table.moves === asked.moves;
  update({ isHintPending: true });
  // Outside the queue of moves, so that the game goes on while a table downloads.
  await engine.fetchTables(needs);
  const answer = await move("hint", isSamePosition, { target }, needs);
  update({ isHintPending: false, ...(answer && { advice: answer.advice }) });
  if (answer) withdraw(({ code }) => /^(table_|bad_target)/.test(code));
  if (aim !== state.aim && state.advice) await hint();
  // The aim is set in the hint itself, so one that fails must not lock the player out.
  else if (!state.advice) update({ aim: { ...aim, kind: "mean" } });
}

/**
 * Called after every change. In a coached game a hint is likely, so it is readied as the dice fall.
 * @param {typeof state} before
 */
export function anticipateHint({ table: before }) {
  const { table } = state;
  if (!state.mayWorkAhead || !table.coached || !table.canScore || before.dice.length) return;
  const { target, needs } = aimed();
  engine.ask("prepare_turn", { game: shown.game, target }, { needs }).catch(() => {});
}

export const closeHint = () => update({ advice: null });

/** @param {Partial<Aim>} changes */
export function changeAim(changes) {
  update({ aim: { ...state.aim, ...changes } });
  if (state.page === "game") hint();
  else if (state.analysis) analyse();
}

/** @param {Partial<typeof state.form>} changes */
export function editForm(changes) {
  update({ form: { ...state.form, ...changes }, analysis: null, formFault: null });
}

export async function analyse() {
  const { form } = state;
  const { target, needs } = aimed();
  await engine.fetchTables(needs);
  await inTurn(async () => {
    try {
      const args = { slot: shown.slot, form: { ...form, target } };
      const answer = await transact("analyse", args, { needs });
      if (answer && form === state.form) update({ analysis: answer.advice, formFault: null });
    } catch (error) {
      if (!(error instanceof engine.Refused)) throw error;
      update({ analysis: null, formFault: error.coded });
    }
  });
}

function aimed() {
  const { aim, standing } = state;
  const record = standing?.recordTarget?.toString() ?? null;
  const target = { mean: null, record, target: aim.target }[aim.kind];
  return { target, needs: target === null ? ["values"] : ["values", "chances"] };
}
