// Hints at the table. The engine keeps each player's aim with the game.
import { notify, withdraw } from "../../actions/notices.js";
import { move, shown } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { ownState, state, update } from "../../state.js";
import { targetOf } from "../../widgets/advice.js";

/** @typedef {import("../../widgets/advice.js").Aim} Aim */

// A first target is this far above the total expected, rounded up to it too.
const TARGET_STEP = 10;

export const [hinting, setHinting] = ownState({
  isPending: false,
  /** The position that the panel is open for. */
  openAt: "",
  aim: /** @type {Aim} */ ({ kind: "mean", target: "" }),
  refusal: /** @type {Cause | null} */ (null),
});
let asked = 0;

const position = () => `${state.table.id} ${state.table.moves}`;
const isOnTable = () => state.page === "game";

/** With no advice in it, it stays open only while another aim is asked for or was refused. */
export const isHintOpen = () => Boolean(state.advice) || hinting.openAt === position();

export const mayHint = () => state.isTableLive && state.table.canScore && !hinting.isPending;

/** The totals that can be aimed at by name. */
export function marks() {
  const { myRecord, meter } = state.standing ?? {};
  return [meter?.kind === "challenge" ? meter : null, myRecord].flatMap((mark) => mark ?? []);
}

export async function hint() {
  if (!mayHint()) return;
  withdraw(({ code }) => code.startsWith("table_"));
  await consult((onRefusal) => move("hints.hint", {}, isOnTable, { onRefusal }));
}

/** @param {Aim} aim */
export async function changeAim(aim) {
  setHinting({ aim, openAt: position() });
  update({ advice: null });
  const target = targetOf(aim, marks());
  const isStillMeant = () => isOnTable() && hinting.aim === aim && isHintOpen();
  await consult((onRefusal) => move("hints.aim_at", { target }, isStillMeant, { onRefusal }), aim);
}

export function closeHint() {
  asked += 1;
  setHinting({ openAt: "", refusal: null, isPending: false });
  update({ advice: null });
}

/**
 * Called after every change. In a coached game a hint is likely, so it is readied as the dice fall.
 * @param {typeof state} before
 */
export function anticipateHint({ table: before }) {
  const { table } = state;
  if (before.moves !== table.moves && hinting.openAt) closeHint();
  if (!state.mayWorkAhead || !table.coached || !table.dice.length || !table.canScore) return;
  if (before.dice.length) return;
  engine.ask("hints.prepare_turn", { game: shown.game }).catch(() => {});
}

/**
 * Only the latest answer is shown.
 * @param {(onRefusal: (cause: Cause) => void) => Promise<{answer: Advice} | null>} ask
 * @param {Aim} [chosen]
 */
async function consult(ask, chosen) {
  const mine = ++asked;
  setHinting({ isPending: true, refusal: null });
  const done = await ask((refusal) => {
    if (mine === asked && chosen) setHinting({ refusal });
    else if (mine === asked) notify(refusal);
  });
  if (mine !== asked) return;
  if (done) {
    setHinting({ aim: aimOf(done.answer, chosen) });
    update({ advice: done.answer });
  }
  setHinting({ isPending: false, ...(!hinting.refusal && { openAt: "" }) });
}

/**
 * @param {Advice} advice
 * @param {Aim} [chosen]
 * @returns {Aim}
 */
function aimOf({ target, choices }, chosen) {
  const suggested = (Math.ceil(choices[0].expected / TARGET_STEP) + 1) * TARGET_STEP;
  const named = marks().find((mark) => mark.target === target)?.kind;
  const kind = chosen?.kind ?? named ?? (target ? "target" : "mean");
  return { kind, target: String(target ?? suggested) };
}
