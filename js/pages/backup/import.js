// Importing a backup. The engine checks and merges it; the page stores it a batch at a time.
import { explain, topic } from "../../actions/notices.js";
import { gamesChanged, transact } from "../../actions/operations.js";
import { chooseLanguage } from "../../actions/settings.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { ownState } from "../../state.js";
import * as storage from "../../store/storage.js";

const [CHECKED_AT_ONCE, STORED_AT_ONCE] = [50, 1000];
const SLOW = { isSlow: true };
// One for each step that can have something to say.
const [tell, tellOfExtras] = [topic(), topic()];

const [importing, change] = ownState({ progress: /** @type {number | null} */ (null) });

export { importing };

/** @param {Blob} file */
export async function importBackup(file) {
  if (importing.progress !== null) return;
  tell();
  tellOfExtras();
  change({ progress: 0 });
  addEventListener("beforeunload", storage.askBeforeLeaving);
  await checkAndStore(file).catch((error) => explain(error, tell));
  removeEventListener("beforeunload", storage.askBeforeLeaving);
  change({ progress: null });
}

/** @param {Blob} file */
async function checkAndStore(file) {
  const content = file.size > facts.maxBackupBytes ? null : await base64(file);
  const backup = await engine.ask("importing.unpack", { size: file.size, content }, SLOW);
  const { sound, refused } = await checkAll(backup.games);
  const extras = await transact(
    "importing.take_extras",
    { offered: backup.settings, documents: backup.documents },
    { ...SLOW, tell: tellOfExtras },
  );
  if (!extras) return;
  const fates = [...refused, ...(await store(sound.reverse()))];
  await gamesChanged();
  await transact("importing.report", { fates }, { tell });
  if (extras.answer && Object.hasOwn(LANGUAGES.all, extras.answer)) chooseLanguage(extras.answer);
}

/** @param {string[]} games the most wanted first */
async function store(games) {
  /** @type {Checked["refused"]} */
  const fates = [];
  for (let size = STORED_AT_ONCE; size && fates.length < games.length; ) {
    const batch = games.slice(fates.length, fates.length + size);
    const done = await transact(
      "importing.take_games",
      { games: batch },
      { ...SLOW, onRefusal() {} },
    );
    if (done) fates.push(...done.answer);
    else size = batch.length >> 1;
  }
  return games.map((_, place) => fates[place] ?? "no_room");
}

/**
 * Replay every game before any is stored.
 * @param {string[]} texts
 */
async function checkAll(texts) {
  /** @type {Checked} */
  const all = { sound: [], refused: [] };
  for (let start = 0; start < texts.length; start += CHECKED_AT_ONCE) {
    const batch = texts.slice(start, start + CHECKED_AT_ONCE);
    const { sound, refused } = await engine.ask("importing.check", { games: batch }, SLOW);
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
