// A text for a chat, shown whole, with Copy beside the system's sheet.
import { html, nothing } from "lit-html";
import { t } from "../i18n.js";

/** @typedef {string | null} Copying how the last copy went, in words */

/**
 * @param {{text: string, link: string, copying: Copying, onCopy: (copying: Copying) => void,
 *   isStale?: boolean}} shown a stale text is about to change, and cannot be passed on yet
 */
export function message({ text, link, copying, onCopy, isStale = false }) {
  const whole = `${text}\n${link}`;
  /** @type {(hook: string, style: string, label: string, pass: typeof copy) => unknown} */
  const button = (hook, style, label, pass) =>
    html`<button type="button" class=${style} data-testid=${hook} aria-disabled=${isStale} @click=${() => isStale || pass(whole, onCopy)}>${label}</button>`;
  return html`
    <div class="buttons">
      ${"share" in navigator ? button("send", "button primary", t("share-send"), send) : nothing}
      ${button("copy", "button", t("share-copy"), copy)}
      <span role="status">${copying}</span>
    </div>
    <p class="message" data-testid="share-text">${`${text}\n`}<span data-testid="share-link" data-value=${link}>${link}</span></p>
  `;
}

/**
 * To the system's sheet, or to the clipboard if the sheet fails.
 * @type {typeof copy}
 */
async function send(text, onCopy) {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text, onCopy);
  }
}

/**
 * @param {string} text
 * @param {(copying: Copying) => void} onCopy
 */
async function copy(text, onCopy) {
  try {
    await navigator.clipboard.writeText(text);
    onCopy(t("share-copied"));
  } catch {
    const shown = document.querySelector(".message");
    if (shown) getSelection()?.selectAllChildren(shown);
    onCopy(t("share-copy-by-hand"));
  }
}
