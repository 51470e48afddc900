// Changing the stored progress of practice, which another tab may be changing too.
import * as engine from "../engine/client.js";
import * as documents from "../store/documents.js";
import * as practice from "../store/practice.js";
import * as storage from "../store/storage.js";
import { notify } from "./notices.js";

/** What cannot be read is set aside as it is, and practice starts afresh. */
export async function readProgress() {
  const stored = practice.text();
  const code = stored !== null && (await engine.ask("practice.problem", { stored }));
  if (!code) return stored;
  storage.write([documents.aside("practice", stored)]);
  practice.save(null);
  notify({ code });
  return null;
}

/**
 * @template {{progress: string}} Result
 * @param {(stored: string | null) => Promise<Result>} change
 */
export async function changeProgress(change) {
  for (;;) {
    const stored = await readProgress();
    const result = await change(stored);
    if (practice.text() !== stored) continue;
    practice.save(result.progress);
    return result;
  }
}

/** @param {string} theirs from a backup */
export async function importProgress(theirs) {
  if (await engine.ask("practice.problem", { stored: theirs })) {
    return notify({ code: "import_practice" });
  }
  await changeProgress(async (ours) => ({
    progress: await engine.ask("practice.merge", { ours, theirs }),
  }));
}
