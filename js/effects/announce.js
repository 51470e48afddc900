// What a screen reader hears.
import { openElement } from "../widgets/dialog.js";

// Enough for a computer's skipped turn and a result, which come close together.
const LINES_KEPT = 4;

const pageAnnouncer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {string} text */
export function announce(text) {
  // Nothing outside an open dialog is heard.
  const region = openElement()?.querySelector(".announcer") ?? pageAnnouncer;
  // A new line each time, since the same words set again would not be read.
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** Lines left behind a dialog would all be read again when it closes. */
export const clearAnnouncements = () => pageAnnouncer.replaceChildren();
