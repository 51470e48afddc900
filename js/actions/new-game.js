// Starting, resuming and repeating games.
import { state } from "../state.js";
import { closeDialog } from "./dialogs.js";
import { stopEarlyPlay } from "./play.js";
import { transact } from "./table.js";

/** @param {Setup} setup */
export const start = (setup) => putOnTable("games.start", { setup });

export function rematch() {
  const { id } = state.table;
  return putOnTable("games.rematch", {}, () => state.table.id === id);
}

/** @param {string} id */
export const resume = (id) => putOnTable("games.resume", { id });

/** @param {string} id */
export const playSameDice = (id) => putOnTable("games.play_again", { id });

/** The other games in progress, newest first. */
export const underWay = async () => (await transact("games.under_way", {}))?.answer ?? [];

/**
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {Transactions[Op]["args"]} args
 * @param {() => boolean} [isWanted]
 */
async function putOnTable(op, args, isWanted) {
  closeDialog();
  stopEarlyPlay();
  await transact(op, args, { isWanted });
}
