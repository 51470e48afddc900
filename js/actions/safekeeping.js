// Watching over the stored games: failed saves, other tabs, room, and reminders of a backup.
import { facts } from "../build.js";
import * as engine from "../engine/client.js";
import { onChange, onEvent, ownState, state } from "../state.js";
import * as documents from "../store/documents.js";
import * as games from "../store/games.js";
import * as settings from "../store/settings.js";
import * as storage from "../store/storage.js";
import { readChanges } from "./game-index.js";
import { everywhere, explain, topic } from "./notices.js";
import { catchUp, gamesChanged, inTurn, shown, transact } from "./operations.js";
import { reloadSettings } from "./settings.js";
import { stepButton } from "./steps.js";

const SETTLE_MS = 200;

const [ending, change] = ownState({ step: /** @type {NextStep | null} */ (null) });
const warn = topic(everywhere);
let settling = 0;
let mustCatchUp = false;

/** The ending's button to save a backup, when one is due. */
export const backupStep = () => ending.step && stepButton(ending.step, "plain");
export const forgetBackupStep = () => change({ step: null });

export function watchStorage() {
  documents.onSetAside((is_newer) => transact("backup.tell_of_set_aside", { is_newer }));
  storage.onTrouble(checkStorage);
  storage.onChange(followOtherTabs);
  onEvent(({ kind }) => {
    // Trying storage for its room would delay the frame that shows the ending.
    if (kind === "ended") setTimeout(afterGame, SETTLE_MS);
  });
  onChange(({ page, historyChanges }) => {
    const isNew = page !== state.page || historyChanges !== state.historyChanges;
    const isWarning = state.notices.some((notice) => notice.topic === warn);
    if (isNew && state.isTableLive && (state.page === "records" || isWarning)) checkStorage();
  });
}

/** A warning comes back though it was dismissed, since each game that ends is one more to lose. */
function checkStorage() {
  const report = () => ({ trouble: storage.trouble(), has_room: storage.hasRoom(facts.ampleRoom) });
  transact("backup.check_storage", report, { tell: warn });
}

async function afterGame() {
  checkStorage();
  const is_persisted = Boolean(await navigator.storage?.persisted?.().catch(() => false));
  const done = await transact("backup.after_game", { is_persisted });
  if (done?.answer.asksToPersist) navigator.storage?.persist?.().catch(() => {});
  change({ step: done?.answer.step ?? null });
}

/** @param {storage.Change} change */
async function followOtherTabs({ key, isOurs, rival }) {
  // A wipe is undone first, or the language and the theme would go with it for a moment.
  if (!isOurs) await storage.reading.prepare();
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
