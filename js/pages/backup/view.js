// The backup on the records page: sending and receiving at the top, and the rest at the foot.
import { html, nothing } from "lit-html";
import { openDialog } from "../../actions/dialogs.js";
import { pageLoader } from "../../actions/loader.js";
import { offerAction, stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { onSubmit } from "../../widgets/controls.js";
import { openProfiles } from "../frame/header.js";
import { backup, saveBackup, tellOfFile } from "./export.js";
import { canShare } from "./files.js";
import { importBackup, importing } from "./import.js";

const panel = pageLoader("records", "backup.panel", () => ({}));
const [asText, setAsText] = ownState({ text: "", isCopied: false });

offerAction("showBackupAsText", showBackupAsText);

export function backupBar() {
  const { offer, reminder, deviceNote } = panel.view ?? {};
  const isImporting = importing.progress !== null;
  return html`
    <div class="backup-bar">
      ${canShare() ? html`<button class="button" data-testid="send-backup" data-once @click=${() => saveBackup({ isShared: true })}>${t("backup-send")}</button>` : nothing}
      <button class="button ${reminder ? "primary" : ""}" data-testid="export" data-once @click=${() => saveBackup()}>${t("backup-export")}</button>
      <label class="button file ${offer ? "primary" : ""}">
        ${t("backup-import")}
        <input type="file" data-testid="import" accept=".json,.txt,application/json,text/plain" aria-disabled=${isImporting} @change=${onFile}>
      </label>
      <button class="button" data-testid="profiles" aria-haspopup="dialog" @click=${openProfiles}>${t("profiles-title")}</button>
    </div>
    ${deviceNote && html`<details class="sheet offer" data-testid="device-note"><summary>${t("home-title")}</summary><p>${say(deviceNote)}</p></details>`}
    ${isImporting ? html`<label class="stack">${t("backup-checking")}<progress data-testid="import-progress" value=${importing.progress}></progress></label>` : nothing}
    ${offer ? html`<section class="sheet offer" data-testid="restore-offer"><p>${say(offer)}</p>${pasteForm()}</section>` : nothing}
  `;
}

export function backupSection() {
  const { offer, reminder, steps = [], erase } = panel.view ?? {};
  return html`
    <section class="sheet backup" data-part>
      <h2 tabindex="-1">${t("backup-title")}</h2>
      <p class="note">${t("backup-about")}</p>
      ${reminder && html`<p data-testid="backup-due"><b>${say(reminder)}</b></p>`}
      <div class="buttons">${steps.map((step) => stepButton(step))}${erase && stepButton(erase, "button danger")}</div>
      ${offer === null ? pasteForm() : nothing}
    </section>
  `;
}

export const backupText = () => html`
  <label class="stack">
    ${t("backup-text-how")}
    <textarea id="backup-text" data-testid="backup-text" rows="3" readonly .value=${asText.text}></textarea>
  </label>
  <div class="buttons">
    <button class="button primary" data-testid="copy-backup" data-home @click=${copy}>${t("backup-copy")}</button>
    <span role="status">${asText.isCopied ? t("backup-copied") : nothing}</span>
  </div>
`;

const pasteForm = () => html`
  <details>
    <summary data-testid="paste-backup">${t("backup-paste")}</summary>
    <form class="stack" @submit=${onSubmit(onPaste)}>
      <textarea name="text" rows="3" required data-testid="pasted-backup" aria-label=${t("backup-paste-here")} placeholder=${t("backup-paste-here")}></textarea>
      <button class="button" data-testid="import-pasted">${t("backup-paste-import")}</button>
    </form>
  </details>
`;

async function showBackupAsText() {
  const text = (await backup())?.text;
  tellOfFile();
  setAsText({ text, isCopied: false });
  if (text) openDialog({ kind: "backupText" });
}

/** A chat app's browser may refuse `navigator.clipboard`. If this fails, the text stays selected. */
function copy() {
  /** @type {HTMLTextAreaElement} */ (document.getElementById("backup-text")).select();
  setAsText({ isCopied: document.execCommand("copy") });
}

/** @param {HTMLFormElement} form */
function onPaste(form) {
  importBackup(new Blob([String(new FormData(form).get("text"))]));
  form.reset();
}

/** @param {Event} event */
function onFile({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  // Otherwise choosing the same file again would be no change.
  input.value = "";
  if (file) importBackup(file);
}
