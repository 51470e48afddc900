// Handing the player a backup or a spreadsheet.
import { now, today } from "../clock.js";
import * as engine from "../engine/client.js";
import { update } from "../state.js";
import * as documents from "../store/documents.js";
import * as games from "../store/games.js";
import * as practice from "../store/practice.js";
import * as settings from "../store/settings.js";
import { sheetWords } from "../text/spreadsheet.js";
import { explain, notify, withdraw } from "./notices.js";

const SLOW = { isSlow: true };

/** Only iOS has this property. It is true in the installed app, whose storage is its own. */
export const ios = () => ({
  isIos: "standalone" in navigator,
  isApp: /** @type {any} */ (navigator).standalone === true,
});

export async function exportBackup() {
  const all = { games: games.texts(), settings: settings.stored(), kept: documents.kept() };
  const args = { ...all, practice: practice.text(), now: now() };
  const text = await engine.ask("backup.export", args, SLOW).catch(explain);
  if (!text) return;
  hand(new File([text], `yacht-${today()}.json`, { type: "application/json" }), () => {
    settings.save({ gamesBackedUp: Object.keys(all.games).length });
    update({ isBackupDue: false });
  });
}

export async function exportCsv() {
  const region = {
    locale: navigator.language,
    decimal: (1.5).toLocaleString().includes(",") ? "," : ".",
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
  const site = location.origin + location.pathname;
  const args = { games: games.texts(), words: sheetWords(), region, site, today: today() };
  const text = await engine.ask("backup.export_csv", args, SLOW).catch(explain);
  if (text) hand(new File([text], `yacht-${today()}.csv`, { type: "text/csv" }));
}

/**
 * In the app installed on iOS a download may save nothing, while the share sheet says if it did.
 * @param {File} file
 * @param {() => void} onSaved
 */
async function hand(file, onSaved = () => {}) {
  withdraw(({ code }) => code.startsWith("file_"));
  const { isApp } = ios();
  if (!isApp || !navigator.canShare?.({ files: [file] })) {
    download(file);
    return isApp ? notify({ code: "file_unsure" }) : onSaved();
  }
  try {
    await navigator.share({ files: [file] });
    onSaved();
  } catch (error) {
    // The press is good for a few seconds only, which a long history can use up.
    const code =
      /** @type {Error} */ (error).name === "NotAllowedError" ? "file_ready" : "file_not_saved";
    notify({ code, remedy: { label: "save", run: () => hand(file, onSaved) } });
  }
}

/** @param {File} file */
function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
