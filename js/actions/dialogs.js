// The one dialog that may be open.
import { state, update } from "../state.js";

/** @param {import("../state.js").Dialog | null} dialog */
export function openDialog(dialog) {
  const before = state.dialog;
  if (before || dialog) update({ dialog });
  if (before?.kind === "question") before.answer(false);
}

export const closeDialog = () => openDialog(null);

/**
 * Ask before a step. Closing the dialog in any other way is a no.
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export async function confirm(question) {
  const yes = await new Promise((answer) => openDialog({ kind: "question", question, answer }));
  if (state.dialog?.kind === "question" && state.dialog.question === question) closeDialog();
  return yes;
}
