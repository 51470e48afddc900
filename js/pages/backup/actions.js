// Exporting and importing files.

import { explain, notify, withdraw } from "../../actions/notices.js";
import { changeSettings } from "../../actions/settings.js";
import { facts } from "../../build.js";
import { now, today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { state, update } from "../../state.js";
import * as documents from "../../store/documents.js";
import * as games from "../../store/games.js";
import * as settings from "../../store/settings.js";
import { seatName, words } from "../../text/language.js";
import { decimalMark } from "../../text/locale.js";
import { gamesChanged } from "../records/actions.js";

const BATCH = 50;
const SLOW = { isSlow: true };

export async function exportBackup() {
  const all = { games: games.texts(), settings: settings.chosen(), kept: documents.kept() };
  if (await download("export", { ...all, now: now() }, "json", "application/json")) {
    changeSettings({ gamesBackedUp: Object.keys(all.games).length });
    update({ isBackupDue: false });
  }
}

export function exportCsv() {
  const { csv, boxes, kinds, statuses } = words();
  const labels = {
    ...csv,
    columns: { ...csv.columns, ...boxes },
    kinds,
    statuses,
    seats: Array.from({ length: facts.maxPlayers }, (_, seat) => seatName({ name: "" }, seat)),
    computers: words().computers,
  };
  const args = { games: games.texts(), words: labels, decimal: decimalMark() };
  return download("export_csv", args, "csv", "text/csv");
}

/** @param {File} file */
export async function importBackup(file) {
  if (state.importProgress !== null) return;
  withdraw(({ code }) => /^(backup_|import)/.test(code));
  update({ importProgress: 0 });
  try {
    if (file.size > facts.maxBackupBytes) throw new engine.Refused({ code: "backup_too_big" });
    const backup = await engine.ask("unpack", { file: await base64(file) }, SLOW);
    const { sound, refused } = await checkAll(backup.games);
    const counts = await store(sound);
    changeSettings({ ...settings.usable(backup.settings), ...settings.chosen() });
    await gamesChanged();
    notify({ code: "imported", isNews: true, ...counts });
    for (const cause of new Set(refused)) {
      const count = refused.filter((other) => other === cause).length;
      notify({ code: `import_${cause}`, count });
    }
  } catch (error) {
    explain(error);
  } finally {
    update({ importProgress: null });
  }
}

/**
 * Replay every game before any is stored.
 * @param {string[]} texts
 */
async function checkAll(texts) {
  /** @type {Map<string, string>} */
  const sound = new Map();
  /** @type {string[]} */
  const refused = [];
  for (let start = 0; start < texts.length; start += BATCH) {
    const checked = await engine.ask("check", { games: texts.slice(start, start + BATCH) }, SLOW);
    for (const [id, text] of checked.sound) sound.set(id, sound.get(id) ?? text);
    refused.push(...checked.refused);
    update({ importProgress: Math.min((start + BATCH) / texts.length, 1) });
  }
  return { sound, refused };
}

/** @param {Map<string, string>} sound */
async function store(sound) {
  const ours = games.texts([...sound.keys()]);
  const differing = Object.keys(ours).filter((id) => ours[id] !== sound.get(id));
  const pairs = differing.map((id) => [ours[id], sound.get(id)]);
  const { outcomes } = await engine.ask("merge", { pairs }, SLOW);

  const save = Object.fromEntries([...sound].filter(([id]) => games.text(id) === null));
  const counts = { added: Object.keys(save).length, updated: 0 };
  differing.forEach((id, index) => {
    const { outcome, text } = outcomes[index];
    // Another tab may have played on in the meantime.
    if (outcome === "known" || games.text(id) !== ours[id]) return;
    if (outcome === "added") games.setAside(id);
    counts[/** @type {"added" | "updated"} */ (outcome)] += 1;
    save[id] = text;
  });
  games.change({ save });
  return { ...counts, known: sound.size - counts.added - counts.updated };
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

/**
 * @param {string} op
 * @param {object} args
 * @param {string} extension
 * @param {string} type
 */
async function download(op, args, extension, type) {
  const file = await engine.ask(op, args, SLOW).catch(explain);
  if (!file) return false;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.text], { type }));
  link.download = `yacht-${today()}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}
