// A modal dialog. Escape and a press outside it both close it.
import { html, nothing } from "lit-html";
import { t } from "../i18n.js";
import { icon } from "./icons.js";

/** Whether the press under way began on a backdrop, unlike a selection dragged out of a field. */
let isPressOutside = false;

/**
 * Draw it whether it is open or not, so that closing it gives the focus back.
 * The focus goes to the control marked `data-home`, or else to the title.
 * @param {string} name unique in the page
 * @param {{title: unknown, body: unknown, describedBy?: string, grows?: boolean} | null} shown one that
 *   grows hangs from the top, so that its first controls stay where they are
 * @param {() => void} close
 */
export function dialog(name, shown, close) {
  /** @param {Event} event */
  const isOnBackdrop = ({ target, currentTarget }) => target === currentTarget;
  // Escape closes the element first. If it is open again by now, that was an earlier dialog.
  const onClose = (/** @type {Event} */ { target }) => {
    if (shown && !(/** @type {HTMLDialogElement} */ (target).open)) close();
  };
  const onPress = (/** @type {Event} */ event) => {
    isPressOutside = isOnBackdrop(event);
  };
  const contents =
    shown &&
    html`
    <div class="dialog-sheet">
      <h2 id="${name}-title" tabindex="-1">${shown.title}</h2>
      ${shown.body}
      <button class="plain dismiss" data-testid="close" aria-label=${t("close")} @click=${close}>${icon("close")}</button>
      <div class="announcer unseen" aria-live="polite"></div>
    </div>
  `;
  return html`
    <dialog
      class=${shown?.grows ? "hanging" : nothing}
      ?data-shown=${Boolean(shown)}
      aria-labelledby=${shown ? `${name}-title` : nothing}
      aria-describedby=${shown?.describedBy ?? nothing}
      @pointerdown=${onPress}
      @click=${(/** @type {Event} */ event) => isPressOutside && isOnBackdrop(event) && close()}
      @cancel=${close}
      @close=${onClose}
    >${contents}</dialog>
  `;
}

export const openElement = () => document.querySelector("dialog[open]");

/**
 * Open and close the elements to match what was drawn.
 * @param {Element} root
 * @returns {HTMLDialogElement | undefined} one that has just opened
 */
export function syncDialogs(root) {
  const all = [...root.querySelectorAll("dialog")];
  for (const element of all) if (element.open && !("shown" in element.dataset)) element.close();
  const opening = all.find((element) => !element.open && "shown" in element.dataset);
  opening?.showModal();
  return opening;
}
