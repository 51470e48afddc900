// Importing a backup. The engine checks and merges it; the page stores what fits.

import { explain, notify, withdraw } from "../../actions/notices.js";
import { importProgress } from "../../actions/progress.js";
import { gamesChanged, transact } from "../../actions/table.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { ownState } from "../../state.js";
import * as games from "../../store/games.js";
import * as storage from "../../store/storage.js";

const BATCH = 50;
const SLOW = { isSlow: true };

export const [importing, setImporting] = ownState({
  progress: /** @type {number | null} */ (null),
});

/** @param {File} file */
export async function importBackup(file) {
  if (importing.progress !== null) return;
  withdraw(({ code }) => /^(backup_|import)/.test(code));
  setImporting({ progress: 0 });
  try {
    if (file.size > facts.maxBackupBytes) throw new engine.Refused({ code: "backup_too_big" });
    const backup = await engine.ask("backup.unpack", { file: await base64(file) }, SLOW);
    const checked = await checkAll(backup.games);
    const room = storage.room(2 * checked.sound.join("").length + facts.roomForPlay);
    const done = await transact("backup.restore", { checked, theirs: backup.settings, room }, SLOW);
    if (!done) return;
    const counts = store(done.answer);
    if (backup.practice) await importProgress(backup.practice);
    await gamesChanged();
    notify({ code: "imported", isNews: true, ...counts });
    if (counts.withoutRoom) notify({ code: "import_no_room", count: counts.withoutRoom });
    done.answer.leftOut.forEach(notify);
  } catch (error) {
    explain(error);
  } finally {
    setImporting({ progress: null });
  }
}

/**
 * Replay every game before any is stored.
 * @param {string[]} texts
 */
async function checkAll(texts) {
  /** @type {Checked} */
  const all = { sound: [], refused: [] };
  for (let start = 0; start < texts.length; start += BATCH) {
    const batch = await engine.ask(
      "backup.check",
      { games: texts.slice(start, start + BATCH) },
      SLOW,
    );
    all.sound.push(...batch.sound);
    all.refused.push(...batch.refused);
    setImporting({ progress: Math.min((start + BATCH) / texts.length, 1) });
  }
  return all;
}

/**
 * Counts only what storage really took.
 * @param {Imported} imported
 */
function store({ games: texts, setAside, known, withoutRoom }) {
  const counts = { added: 0, updated: 0, known, withoutRoom };
  for (const [id, text] of Object.entries(texts)) {
    const isDamaged = setAside.includes(id);
    const outcome = isDamaged || games.text(id) === null ? "added" : "updated";
    const isStored = (!isDamaged || games.setAside(id)) && games.saveIfRoom(id, text);
    counts[isStored ? outcome : "withoutRoom"] += 1;
  }
  return counts;
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new engine.Refused({ code: "backup_unreadable" }));
    reader.readAsDataURL(file.slice());
  });
}
