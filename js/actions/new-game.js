// Putting another game on the table.
import { closeDialog } from "./dialogs.js";
import { stopEarlyPlay } from "./play.js";
import { transact } from "./table.js";

/** @param {string} id */
export const playSameDice = (id) => putOnTable("games.play_again", { id });

/**
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {Transactions[Op]["args"]} args
 */
export function putOnTable(op, args) {
  closeDialog();
  stopEarlyPlay();
  return transact(op, args);
}
