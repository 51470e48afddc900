// What a screen reader hears.

// Enough for a computer's skipped turn and a result, which come close together.
const LINES_KEPT = 4;

/** @param {string} text */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  // A new line each time, since the same words set again would not be read.
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  if (region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}
