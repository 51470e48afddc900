// The second tap of a double tap must not land on what the first has put under the finger. So for a
// moment after a tap, an unseen cover lies on the spot, whatever is drawn or scrolls beneath it.
// A tap on the cover can only press the same control again, and not if that is marked `data-once`.
import { openElement } from "../../widgets/dialog.js";

// Longer than a double click, and within the half second that the page may ever block.
const REST_MS = 480;
// How far a second tap strays from the first, in pixels. Neighbouring controls are further apart.
const REACH = { mouse: 5, finger: 32 };
const CONTROL = "button, a, summary, dialog, .stage";
// A double click in a field selects a word, and every tap on a die counts.
const EXEMPT = "input, select, textarea, label, .dice";

/** @type {{time: number, x: number, y: number, reach: number, control: Element, meaning: string} | null} */
let tap = null;
/** @type {Element | null} the control just pressed, if it takes no second press */
let resting = null;
let isCovered = false;
let timer = 0;
let press = { isMouse: true, isSecond: false };

const cover = document.createElement("div");
cover.style.cssText = "position: fixed; z-index: 7; border-radius: 50%; cursor: pointer";
cover.style.touchAction = "manipulation";

/** @param {Element} control which a redraw may reuse for another purpose */
const meaningOf = (control) => `${control.getAttribute("data-testid")} ${control.textContent}`;

export function guardTaps() {
  addEventListener("pointerdown", onPress, true);
  // Otherwise the focus would move before any click.
  addEventListener("mousedown", (event) => press.isSecond && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", forget, true);
}

/** @param {PointerEvent} event */
function onPress(event) {
  press = { isMouse: event.pointerType === "mouse", isSecond: isSecondTap(event) };
  if (press.isSecond) event.stopImmediatePropagation();
  else forget();
}

/** @param {PointerEvent} event */
function isSecondTap({ target, timeStamp, clientX, clientY }) {
  if (target === cover) return true;
  // By when it was made, since a busy page may hear of it only after the cover has gone.
  if (!tap || timeStamp - tap.time >= REST_MS) return false;
  const isNear = Math.hypot(clientX - tap.x, clientY - tap.y) < tap.reach;
  return isNear || Boolean(resting?.contains(/** @type {Node} */ (target)));
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click with no count comes from the keyboard or a script.
  if (!event.detail) return;
  if (!press.isSecond) return remember(event, /** @type {Element} */ (event.target));
  press.isSecond = false;
  event.preventDefault();
  event.stopImmediatePropagation();
  const again = document.elementsFromPoint(event.x, event.y).find((at) => at === tap?.control);
  if (!again?.matches(":is(button, a, summary):not([data-once])")) return;
  if (meaningOf(again) !== tap?.meaning) return;
  remember(event, again);
  /** @type {HTMLElement} */ (again).click();
}

/** @type {(click: MouseEvent, target: Element) => void} */
function remember({ timeStamp: time, x, y }, target) {
  forget();
  const control = target.closest(CONTROL);
  if (!control || target.closest(EXEMPT)) return;
  const reach = press.isMouse ? REACH.mouse : REACH.finger;
  tap = { time, x, y, reach, control, meaning: meaningOf(control) };
  resting = control.closest("[data-once]:not([aria-disabled=true])");
  const [left, top, size] = [x - reach, y - reach, 2 * reach].map((length) => `${length}px`);
  Object.assign(cover.style, { left, top, width: size, height: size });
  isCovered = true;
  timer = setTimeout(uncover, REST_MS);
  afterDrawing();
}

function forget() {
  uncover();
  tap = resting = null;
}

function uncover() {
  clearTimeout(timer);
  isCovered = false;
  cover.remove();
  beforeDrawing();
}

/** Give the resting control its own attribute back, since a drawing sets only those that change. */
export function beforeDrawing() {
  if (!resting?.hasAttribute("data-resting")) return;
  resting.removeAttribute("data-resting");
  resting.setAttribute("aria-disabled", "false");
}

export function afterDrawing() {
  if (!isCovered) return;
  // Nothing outside an open dialog can lie on top of it.
  const parent = openElement() ?? document.body;
  if (cover.parentNode !== parent) parent.append(cover);
  if (!resting || resting.matches("[aria-disabled=true]")) return;
  resting.setAttribute("data-resting", "");
  resting.setAttribute("aria-disabled", "true");
}
