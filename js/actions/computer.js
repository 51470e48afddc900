// Paces the computer's turn, a step at a time.
import { state } from "../state.js";
import { openElement } from "../widgets/dialog.js";
import { move } from "./operations.js";

// The pause before its first roll is the last player's time to undo.
const PAUSE_MS = { beforeTurn: 1400, afterRoll: 1000 };

let timer = 0;
/** @type {TableView | null} */
let scheduledFor = null;

/** Called after every change, to set or cancel the next step. */
export function paceComputer() {
  const { table, page, isTableLive } = state;
  const isInSight = () => page === "game" && !document.hidden && !openElement();
  const isDue = table.computer && isTableLive && isInSight();
  const due = isDue ? table : null;
  if (due === scheduledFor) return;
  scheduledFor = due;
  clearTimeout(timer);
  if (due) timer = setTimeout(step, PAUSE_MS[due.dice.length ? "afterRoll" : "beforeTurn"], false);
}

export const skipComputer = () => step(true);

/** @param {boolean} skip */
function step(skip) {
  const paced = state.table;
  move("table.computer", { skip }, (table) => Boolean(table.computer) && (skip || table === paced));
}
