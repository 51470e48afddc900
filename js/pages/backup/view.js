import { html, nothing } from "lit-html";
import { eraseRecords } from "../../actions/deletion.js";
import { exportBackup, exportCsv, ios } from "../../actions/export.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { importBackup, importing } from "./actions.js";

/** @param {boolean} hasEnded whether there are ended games to erase */
export function backupSection(hasEnded) {
  const text = words().backup;
  const { isBackupDue } = state;
  const { progress: importProgress } = importing;
  const isImporting = importProgress !== null;
  const { isIos, isApp } = ios();
  return html`
    <section class="sheet" data-part>
      <h2 tabindex="-1">${text.title}</h2>
      <p class="note">${text.about}</p>
      ${isIos ? html`<p class="note" data-testid="ios-advice">${isApp ? text.inApp : text.inSafari}</p>` : nothing}
      ${isBackupDue ? html`<p data-testid="backup-due"><b>${text.due}</b></p>` : nothing}
      <div class="buttons">
        <button class="button primary" data-testid="export" @click=${exportBackup}>${text.export}</button>
        <label class="button file">
          ${text.import}
          <input type="file" data-testid="import" accept=".json,application/json" aria-disabled=${isImporting} @change=${onFile}>
        </label>
        <button class="button" data-testid="export-csv" @click=${exportCsv}>${text.csv}</button>
        ${hasEnded ? html`<button class="button danger" data-testid="erase" @click=${eraseRecords}>${text.erase}</button>` : nothing}
      </div>
      ${isImporting ? html`<label class="stack">${text.checking}<progress data-testid="import-progress" value=${importProgress}></progress></label>` : nothing}
    </section>
  `;
}

/** @param {Event} event */
function onFile({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  // Otherwise choosing the same file again would be no change.
  input.value = "";
  if (file) importBackup(file);
}
