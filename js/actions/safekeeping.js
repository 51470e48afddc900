// Watching over the stored games: failed saves, other tabs, room, and reminders of a backup.

import { exportBackup } from "../pages/backup/actions.js";
import { gamesChanged } from "../pages/records/actions.js";
import { state, update } from "../state.js";
import * as documents from "../store/documents.js";
import * as games from "../store/games.js";
import * as settings from "../store/settings.js";
import * as storage from "../store/storage.js";
import { notify, withdraw } from "./notices.js";
import { changeSettings, reloadSettings } from "./settings.js";
import { catchUp } from "./table.js";

// Firefox prompts for persistence, so it is asked only of someone who has come to play.
const GAMES_WORTH_PERSISTING = 3;
const GAMES_WORTH_A_BACKUP = 25;
const SETTLE_MS = 200;

/** @type {Notice["remedy"]} */
const remedy = { label: "backUp", run: exportBackup };

export function watchStorage() {
  documents.onSetAside((code) => notify({ code }));
  storage.onTrouble((code) => {
    withdraw((notice) => notice.code.startsWith("storage_"));
    if (code) notify({ code, remedy });
  });
  let settling = 0;
  storage.onOtherTab((key) => {
    if (key === null || key === settings.KEY) reloadSettings();
    if (key !== null && !games.isAboutGames(key)) return;
    // An import in another tab sends thousands of these.
    if (!settling) catchUp();
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      gamesChanged();
    }, SETTLE_MS);
  });
}

/**
 * Called after every change. A game's end and the records page are the moments to bring this up.
 * @param {typeof state} before
 */
export function takeStock(before) {
  const hasEnded = before.isTableLive && state.table.result && !before.table.result;
  if (!hasEnded && (!state.records || state.records === before.records)) return;
  const count = games.ids().length;
  if (storage.isRoomShort()) notify({ code: "storage_short", remedy });
  else withdraw(({ code }) => code === "storage_short");
  if (hasEnded && count >= GAMES_WORTH_PERSISTING && !state.settings.askedToPersist) {
    changeSettings({ askedToPersist: true });
    navigator.storage?.persist?.().catch(() => {});
  }
  update({ isBackupDue: count - state.settings.gamesBackedUp >= GAMES_WORTH_A_BACKUP });
}
