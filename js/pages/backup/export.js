// Handing the player a backup or a spreadsheet. The engine decides what the outcome means.
import { withdraw } from "../../actions/notices.js";
import { transact } from "../../actions/operations.js";
import { forgetBackupStep } from "../../actions/safekeeping.js";
import { offerAction } from "../../actions/steps.js";
import { say } from "../../i18n.js";
import { onChange, ownState, state } from "../../state.js";
import * as documents from "../../store/documents.js";

const SLOW = { isSlow: true };

export const [asText, setAsText] = ownState({ text: "", isCopied: false });
/** @type {Handout | undefined} */
let latest;
let sought = "";

onChange(reveal);
offerAction("saveBackup", () => saveBackup());
offerAction("saveSpreadsheet", saveSpreadsheet);
offerAction("handOutAgain", () => handOut(latest));
offerAction("showBackupAsText", showBackupAsText);
offerAction("showBackupPanel", () => bringIntoView("device-note"));

export const saveBackup = () => backup().then(handOut);

const backup = async () =>
  (await transact("backup.export", { kept: documents.kept() }, SLOW))?.answer;

async function showBackupAsText() {
  setAsText({ text: (await backup())?.text ?? "", isCopied: false });
  bringIntoView("copy-backup");
}

/** @param {string} id of an element on the records page, which may first have to load */
function bringIntoView(id) {
  withdraw(({ code }) => /^(games|file)_/.test(code));
  sought = id;
  if (state.page === "records") reveal();
  else location.hash = "records";
}

function reveal() {
  const found = sought ? document.getElementById(sought) : null;
  if (!found) return;
  sought = "";
  found.focus();
  found.scrollIntoView({ block: "center" });
}

async function saveSpreadsheet() {
  const cells = (await transact("backup.sheet_rows", {}, SLOW))?.answer;
  if (!cells) return;
  const rows = cells.map((row) => row.map((cell) => (typeof cell === "object" ? say(cell) : cell)));
  // The system's locale, which the spreadsheet follows too. It need not be `navigator.language`.
  const numbers = new Intl.NumberFormat();
  const region = { locale: numbers.resolvedOptions().locale, example: numbers.format(1.5) };
  handOut((await transact("backup.export_sheet", { rows, region }, SLOW))?.answer);
}

/** @param {Handout | undefined} handout */
async function handOut(handout) {
  if (!handout) return;
  latest = handout;
  withdraw(({ code }) => code.startsWith("file_"));
  const { text, type, prefersSharing, receipt } = handout;
  const files = [new File([text], receipt.name, { type })];
  const canShare = prefersSharing && navigator.canShare?.({ files });
  const outcome = canShare ? await share(files) : download(files[0]);
  if ((await transact("backup.handed_out", { outcome, receipt }, SLOW))?.answer) forgetBackupStep();
}

/**
 * @param {File[]} files
 * @returns {Promise<"shared" | "expired" | "declined">}
 */
const share = (files) =>
  navigator.share({ files }).then(
    () => "shared",
    (error) => (error.name === "NotAllowedError" ? "expired" : "declined"),
  );

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return /** @type {const} */ ("downloaded");
}
