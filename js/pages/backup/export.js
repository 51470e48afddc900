// Handing the player a backup or a spreadsheet. The engine decides what the outcome means.
import { topic } from "../../actions/notices.js";
import { downloadFailure, reloadAfresh } from "../../actions/offline.js";
import { transact } from "../../actions/operations.js";
import { forgetBackupStep } from "../../actions/safekeeping.js";
import { offerAction } from "../../actions/steps.js";
import { say } from "../../i18n.js";
import { state } from "../../state.js";
import * as documents from "../../store/documents.js";
import * as profiles from "../../store/profiles.js";
import { canShare, download, share } from "./files.js";
import { saveWithoutPython } from "./rescue.js";

const SLOW = { isSlow: true };
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** @type {{file: File, games: number | null}} the last one made, for a second try */
let latest;
export const tellOfFile = topic();

offerAction("saveBackup", saveBackup);
offerAction("saveSpreadsheet", saveSpreadsheet);
offerAction("shareAgain", () => handOut(latest.file, latest.games, true));
offerAction("confirmSaved", () => report("confirmed"));

export const backup = async () =>
  (await transact("backup.export", { kept: documents.kept(), whose: profiles.whose() }, SLOW))
    ?.answer;

/** One to be shared is plain text, since Chromium refuses to share JSON. */
export async function saveBackup({ isShared = false } = {}) {
  if (state.engine === "failed") return saveWithoutPython();
  const made = await backup();
  const isSent = isShared && canShare();
  const [extension, type] = isSent ? ["txt", "text/plain"] : ["json", "application/json"];
  const file = made && new File([made.text], `${made.name}.${extension}`, { type });
  if (file) handOut(file, made.games, isSent);
}

/** @param {{isShared: boolean}} how */
async function saveSpreadsheet({ isShared }) {
  const [done, library] = await Promise.all([
    transact("backup.sheet", { whose: profiles.whose() }, SLOW),
    import("./xlsx.js").catch(() => tellOfFile(downloadFailure(reloadAfresh))),
  ]);
  if (!done || !library) return;
  const { name, rows } = done.answer;
  const content = await library.xlsx(rows.map((row) => row.map(cellOf)));
  handOut(new File([content], `${name}.xlsx`, { type: XLSX }), null, isShared);
}

/** @param {Sheet["rows"][0][0]} cell */
function cellOf(cell) {
  if (cell === null || typeof cell !== "object") return cell;
  // A spreadsheet has no time zones: the library writes a date's UTC time.
  return "localTime" in cell ? new Date(`${cell.localTime}Z`) : say(cell);
}

/**
 * @param {File} file
 * @param {number | null} games how many a backup holds
 * @param {boolean} isShared
 */
async function handOut(file, games, isShared) {
  latest = { file, games };
  await report(isShared ? await share(file) : download(file));
}

/** @param {Transactions["backup.handed_out"]["args"]["outcome"]} outcome */
async function report(outcome) {
  const { file, games } = latest;
  const args = { outcome, name: file.name, games };
  const done = await transact("backup.handed_out", args, { tell: tellOfFile });
  if (done?.answer) forgetBackupStep();
}
