// Watching over the stored games: failed saves, other tabs, room, and reminders of a backup.
import { facts } from "../build.js";
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import * as documents from "../store/documents.js";
import * as games from "../store/games.js";
import * as settings from "../store/settings.js";
import * as storage from "../store/storage.js";
import { exportBackup } from "./export.js";
import { readChanges } from "./history.js";
import { explain, notify, withdraw } from "./notices.js";
import { reloadSettings } from "./settings.js";
import { catchUp, gamesChanged, inTurn, shown, transact } from "./table.js";

const SETTLE_MS = 200;
// The others grant or deny persistent storage silently.
const promptsForPersistence = navigator.userAgent.includes("Firefox/");

/** @type {Notice["remedy"]} */
const remedy = { label: "backUp", run: exportBackup };
let settling = 0;
let mustCatchUp = false;

export function watchStorage() {
  documents.onSetAside((code) => notify({ code }));
  storage.onTrouble(tellOfTrouble);
  storage.onChange(({ key, isOurs, rival }) => {
    if (key === null || key === settings.KEY) reloadSettings();
    if (isOurs || (key !== null && !games.isAboutGames(key))) return;
    const id = key && games.idOf(key);
    if (id && rival) reconcile(id, rival);
    // Catching up can search the whole history, which a move on other dice is not worth.
    const text = id && games.text(id);
    const isNear = !text || id === state.table.id || text.includes(shown.seed);
    // An import in another tab sends thousands of these.
    if (isNear && !mustCatchUp) catchUp();
    mustCatchUp ||= isNear;
    clearTimeout(settling);
    settling = setTimeout(() => {
      (mustCatchUp ? gamesChanged : readChanges)();
      mustCatchUp = false;
    }, SETTLE_MS);
  });
}

/**
 * Called after every change. A game's end and the records page are the moments to bring this up.
 * @param {typeof state} before
 */
export function takeStock(before) {
  const { table, page, isTableLive } = state;
  const hasEnded =
    before.isTableLive && table.id === before.table.id && table.result && !before.table.result;
  const isNew = page !== before.page || state.historyChanges !== before.historyChanges;
  if (hasEnded || (page === "records" && (isNew || isTableLive !== before.isTableLive))) {
    tellOfTrouble();
    upkeep(Boolean(hasEnded));
  }
}

/** It comes back though it was dismissed, since each game that ends is one more to lose. */
function tellOfTrouble() {
  const spare = 2 * facts.roomForPlay;
  const code = storage.trouble() ?? (storage.room(spare) < spare ? "storage_short" : null);
  withdraw((notice) => notice.code.startsWith("storage_"));
  if (code) notify({ code, remedy });
}

/** @param {boolean} mayAsk */
async function upkeep(mayAsk) {
  const persisted = !mayAsk || Boolean(await navigator.storage?.persisted?.().catch(() => false));
  const args = { games: games.ids().length, persisted, prompts: promptsForPersistence };
  const advice = (await transact("backup.upkeep", args))?.answer;
  if (advice?.asksToPersist) navigator.storage?.persist?.().catch(() => {});
  update({ isBackupDue: Boolean(advice?.isBackupDue) });
}

/**
 * Another tab has written a game whose latest moves here are only in memory.
 * @param {string} id
 * @param {string} stored
 */
function reconcile(id, stored) {
  inTurn(async () => {
    const held = games.text(id) ?? stored;
    games.change({ save: { [id]: await engine.ask("backup.reconcile", { id, held, stored }) } });
  }).catch(explain);
}
