// Importing a backup. The engine checks and merges it; the page stores what fits.
import { explain, withdraw } from "../../actions/notices.js";
import { gamesChanged, transact } from "../../actions/operations.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { ownState } from "../../state.js";
import * as games from "../../store/games.js";
import * as storage from "../../store/storage.js";

const BATCH = 50;
const SLOW = { isSlow: true };

const [importing, change] = ownState({ progress: /** @type {number | null} */ (null) });

export { importing };

/** @param {Blob} file */
export async function importBackup(file) {
  if (importing.progress !== null) return;
  withdraw(({ code }) => /^(backup_|import)/.test(code));
  change({ progress: 0 });
  addEventListener("beforeunload", storage.askBeforeLeaving);
  await checkAndStore(file).catch(explain);
  removeEventListener("beforeunload", storage.askBeforeLeaving);
  change({ progress: null });
}

/** @param {Blob} file */
async function checkAndStore(file) {
  const content = file.size > facts.maxBackupBytes ? null : await base64(file);
  const backup = await engine.ask("backup.unpack", { size: file.size, content }, SLOW);
  const checked = await checkAll(backup.games);
  const room = storage.room(2 * checked.sound.join("").length + facts.roomForPlay);
  const done = await transact("backup.restore", { checked, extras: backup.extras, room }, SLOW);
  if (!done) return;
  const { games: texts, setAside, tally } = done.answer;
  const stored = Object.keys(texts).filter(
    (id) => (!setAside.includes(id) || games.setAside(id)) && games.saveIfRoom(id, texts[id]),
  );
  await gamesChanged();
  await transact("backup.restored", { tally, stored });
}

/**
 * Replay every game before any is stored.
 * @param {string[]} texts
 */
async function checkAll(texts) {
  /** @type {Checked} */
  const all = { sound: [], refused: [] };
  for (let start = 0; start < texts.length; start += BATCH) {
    const batch = texts.slice(start, start + BATCH);
    const { sound, refused } = await engine.ask("backup.check", { games: batch }, SLOW);
    all.sound.push(...sound);
    all.refused.push(...refused);
    change({ progress: (start + batch.length) / texts.length });
  }
  return all;
}

/**
 * @param {Blob} file
 * @returns {Promise<string | null>} null if it cannot be read
 */
const base64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    // Without its type, in which there could be a comma.
    reader.readAsDataURL(file.slice());
  });
