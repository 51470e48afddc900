// The last part of the records page: saving, importing and erasing the games.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { onSubmit } from "../../widgets/controls.js";
import { asText, saveBackup, setAsText } from "./export.js";
import { importBackup, importing } from "./import.js";

const panel = pageLoader("records", "backup.panel", () => ({}));

export const backupBar = () => nothing;

export function backupSection() {
  const { deviceNote, reminder, steps = [], takesText, erase } = panel.view ?? {};
  const isImporting = importing.progress !== null;
  return html`
    <section class="sheet backup" data-part>
      <h2 tabindex="-1">${t("backup-title")}</h2>
      <p class="note">${t("backup-about")}</p>
      ${deviceNote && html`<p class="note" id="device-note" tabindex="-1" data-testid="device-note">${say(deviceNote)}</p>`}
      ${reminder && html`<p data-testid="backup-due"><b>${say(reminder)}</b></p>`}
      <div class="buttons">
        <button class="button primary" data-testid="export" data-once @click=${() => saveBackup()}>${t("backup-export")}</button>
        <label class="button file">
          ${t("backup-import")}
          <input type="file" data-testid="import" accept=".json,application/json" aria-disabled=${isImporting} @change=${onFile}>
        </label>
        ${steps.map((step) => stepButton(step))}${erase && stepButton(erase, "button danger")}
      </div>
      ${isImporting ? html`<label class="stack">${t("backup-checking")}<progress data-testid="import-progress" value=${importing.progress}></progress></label>` : nothing}
      ${asText.text ? textToCopy() : nothing}${takesText ? pasteForm() : nothing}
    </section>
  `;
}

const textToCopy = () => html`
  <label class="stack">
    ${t("backup-text-how")}
    <textarea id="backup-text" data-testid="backup-text" rows="3" readonly .value=${asText.text}></textarea>
  </label>
  <div class="buttons">
    <button class="button primary" id="copy-backup" data-testid="copy-backup" @click=${copy}>${t("backup-copy")}</button>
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
