// What a screen reader hears.
import { onChange, state } from "../state.js";
import { openElement } from "../widgets/dialog.js";

// Enough for a computer's skipped turn and a result, which come close together.
const LINES_KEPT = 4;
// A move changes so much of the card that Orca drops what comes with it, so the words come later.
const SETTLING_MS = 600;

const pageAnnouncer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

let settled = Promise.resolve();
onChange(({ table }) => {
  if (table.id !== state.table.id || table.moves !== state.table.moves)
    settled = new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
});

/** @param {string} text */
export const announce = (text) => settled.then(() => addLine(text));

/** @param {string} text */
function addLine(text) {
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
