// Hints at the table. The engine keeps each player's aim with the game.
import { loader } from "../../actions/loader.js";
import { move } from "../../actions/operations.js";
import { ownState, state, update } from "../../state.js";

export const [hinting, setHinting] = ownState({ isPending: false });

export const aims = loader(
  "hints.aims_on_offer",
  () => state.advice && {},
  () => state.advice,
);

const isHintOpen = () => Boolean(state.advice);

export const mayHint = () =>
  state.isTableLive && state.table.hasCoach && state.table.canScore && !hinting.isPending;

export const hint = () => mayHint() && consult(move("hints.hint", {}, isOnTable));

/** @param {string | null} target */
export const aimAt = (target) => consult(move("hints.aim_at", { target }, isHintOpen), isHintOpen);

export const closeHint = () => update({ advice: null });

const isOnTable = () => state.page === "game";

/**
 * @param {Promise<{answer: Hint} | null>} asked
 * @param {() => boolean} [isWanted]
 */
async function consult(asked, isWanted = isOnTable) {
  setHinting({ isPending: true });
  const done = await asked;
  if (done && isWanted()) update({ advice: done.answer });
  setHinting({ isPending: false });
}
