// The second tap of a double tap must not land on what the first has put under the finger.
// For a moment after a tap, any control that appears there rests: it is aria-disabled, and a tap
// on it does nothing. A control marked `data-once` rests after its own press too.

// Longer than a double click, and within the half second that the page may ever block.
const REST_MS = 480;
// How far a second tap strays from the first, in pixels.
const REACH = { mouse: 5, finger: 24 };
const CONTROL = "button, a, input, select, textarea, summary, label, [role=button], dialog";

/** @typedef {{x: number, y: number, control: Element | null, meaning: string, hasChanged: boolean}} Spot */

/** @type {{time: number, x: number, y: number, reach: number, spots: Spot[], resting: Set<Element>} | null} */
let tap = null;
let timer = 0;
let isMouse = true;
let isLookDue = false;
/** What each control's own aria-disabled was before it rested. */
const marked = /** @type {Map<Element, string | null>} */ (new Map());

/** @type {(x: number, y: number) => Element | null} */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROL) ?? null;

/**
 * A redraw may reuse an element for another purpose.
 * @param {Element | null} control
 */
const meaningOf = (control) =>
  control?.matches("dialog")
    ? ""
    : `${control?.getAttribute("data-testid")} ${control?.textContent}`;

export function guardTaps() {
  // Not every browser's click says what made it.
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      isMouse = pointerType === "mouse";
    },
    true,
  );
  addEventListener("click", (event) => stopIfSecond(event) || remember(event), true);
  // A field takes the focus, and a list opens, before any click.
  addEventListener("mousedown", stopIfSecond, true);
  addEventListener("keydown", forget, true);
}

/** @param {MouseEvent} event */
function stopIfSecond(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROL);
  // By when it was made, since a busy page may hear of it only after the rest.
  if (!tap || !control || !event.detail || event.timeStamp - tap.time >= REST_MS) return false;
  // A click comes just after its mousedown, and since then only a drawing can have changed things.
  if (event.type === "mousedown" || isLookDue) restNewcomers(tap);
  const isNear = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) <= 2 * tap.reach;
  if (!tap.resting.has(control) || (control.matches("dialog") && !isNear)) return false;
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

/** @param {MouseEvent} event */
function remember({ target, detail, timeStamp: time, clientX: x, clientY: y }) {
  // A click with no count comes from the keyboard, or from a label or a script.
  if (!detail) return;
  forget();
  const reach = isMouse ? REACH.mouse : REACH.finger;
  const spots = [
    [0, 0],
    [reach, 0],
    [-reach, 0],
    [0, reach],
    [0, -reach],
  ].map(([across, down]) => {
    const control = controlAt(x + across, y + down);
    return { x: x + across, y: y + down, control, meaning: meaningOf(control), hasChanged: false };
  });
  const once = target instanceof Element && target.closest("[data-once]:not([aria-disabled=true])");
  tap = { time, x, y, reach, spots, resting: new Set(once ? [once] : []) };
  timer = setTimeout(() => {
    timer = 0;
    beforeDrawing();
  }, REST_MS);
  markResting();
}

function forget() {
  clearTimeout(timer);
  [tap, timer] = [null, 0];
  beforeDrawing();
}

/** Give every control its own attributes back, since a drawing sets only those that change. */
export function beforeDrawing() {
  for (const [control, own] of marked) {
    control.removeAttribute("data-resting");
    if (own === null) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", own);
  }
  marked.clear();
}

/** @param {NonNullable<typeof tap>} tap */
function restNewcomers({ spots, resting }) {
  for (const spot of spots) {
    const control = controlAt(spot.x, spot.y);
    spot.hasChanged ||= control !== spot.control || meaningOf(control) !== spot.meaning;
    if (control && spot.hasChanged) resting.add(control);
  }
}

/**
 * Finding what is under the finger takes a layout. Where the controls stay in their places, once
 * for each frame is enough.
 * @param {boolean} haveControlsStayed
 */
export function afterDrawing(haveControlsStayed) {
  if (!haveControlsStayed) return lookUnderTheFinger();
  markResting();
  if (!timer || isLookDue) return;
  isLookDue = true;
  requestAnimationFrame(() => {
    isLookDue = false;
    lookUnderTheFinger();
  });
}

function lookUnderTheFinger() {
  if (tap && timer) restNewcomers(tap);
  markResting();
}

function markResting() {
  if (!tap || !timer) return;
  for (const control of tap.resting) {
    const own = control.getAttribute("aria-disabled");
    // On a dialog the mark would disable all that is in it, and only its backdrop rests.
    if (own === "true" || control.matches("dialog")) continue;
    marked.set(control, own);
    control.setAttribute("aria-disabled", "true");
    control.setAttribute("data-resting", "");
  }
}
