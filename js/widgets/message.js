// A text for a chat, shown whole, with Copy beside the system's sheet.
import { html, nothing } from "lit-html";
import { words } from "../text/language.js";

/** @typedef {"copied" | "copyByHand" | null} Copying */

/** @param {{text: string, link: string, copying: Copying, onCopy: (copying: Copying) => void}} shown */
export function message({ text, link, copying, onCopy }) {
  const { share } = words();
  const whole = `${text}\n${link}`;
  const sheet = html`<button class="button primary" data-testid="send" @click=${() => pass(whole, onCopy)}>${share.send}</button>`;
  return html`
    <p class="message" data-testid="share-text">${`${text}\n`}<span data-testid="share-link" data-value=${link}>${link}</span></p>
    <div class="buttons">
      ${"share" in navigator ? sheet : nothing}
      <button class="button" data-testid="copy" @click=${() => copy(whole, onCopy)}>${share.copy}</button>
      <span role="status">${copying ? share[copying] : nothing}</span>
    </div>
  `;
}

/**
 * To the system's sheet, or else to the clipboard. Both need a press that is still recent.
 * @param {string} text
 * @param {(copying: Copying) => void} onCopy
 */
export async function pass(text, onCopy) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text, onCopy);
  }
}

/** @type {typeof pass} */
async function copy(text, onCopy) {
  try {
    await navigator.clipboard.writeText(text);
    onCopy("copied");
  } catch {
    const shown = document.querySelector(".message");
    if (shown) getSelection()?.selectAllChildren(shown);
    onCopy("copyByHand");
  }
}
