// Fingers, pens and the mouse on a row of dice. A browser gives up on a tap that slips or has
// company, so each pointer is followed here, and presses the dice's buttons as a key would.

const LONG_PRESS_MS = 450;
// A finger that rests stays within so many pixels, and a tap that slips within so many.
const [STILL, SLIP] = [16, 32];
// The browser's own click may come this long after the pointer has lifted.
const CLICK_MS = 500;

let liftedAt = -CLICK_MS;

/** @param {Element} die */
const isFree = (die) => die.matches("[aria-pressed=false]");

/**
 * The pointerdown handler of a row of dice. A tap holds one die or releases it, a swipe holds those
 * that it crosses, and a long press all of one face.
 * @param {PointerEvent} down
 */
export function followPointer(down) {
  if (down.button) return;
  const row = /** @type {Element} */ (down.currentTarget);
  const dice = [...row.querySelectorAll("button")];
  const { left, width, top, bottom } = row.getBoundingClientRect();
  const pitch = width / dice.length;
  /** @param {number} x in a gap, it belongs to the nearer die */
  const placeAt = (x) => Math.max(0, Math.min(dice.length - 1, Math.floor((x - left) / pitch)));
  const hit = dice.findIndex((die) => die.contains(/** @type {Node} */ (down.target)));
  const first = hit < 0 ? placeAt(down.x) : hit;
  const gesture = new AbortController();
  let isTap = true;

  /** @param {HTMLElement[]} some */
  function hold(some) {
    for (const die of some.filter(isFree)) die.click();
  }

  // A slow press that would add nothing stays a tap.
  const timer = setTimeout(() => {
    const alike = dice.filter((die) => die.dataset.face === dice[first].dataset.face);
    isTap = !alike.some(isFree);
    hold(alike);
  }, LONG_PRESS_MS);

  /** @param {PointerEvent} event */
  function move({ x, y }) {
    const [across, along] = [Math.abs(x - down.x), Math.abs(y - down.y)];
    if (Math.hypot(across, along) > STILL) clearTimeout(timer);
    const last = placeAt(x);
    if (last === first || across <= Math.max(SLIP, pitch / 2, along)) return;
    isTap = false;
    hold(dice.slice(Math.min(first, last), Math.max(first, last) + 1));
  }

  /** @param {PointerEvent} event */
  function lift({ type, x, y, pointerType, timeStamp }) {
    clearTimeout(timer);
    gesture.abort();
    if (type === "pointercancel") return;
    liftedAt = timeStamp;
    // A finger often slides off as it lifts, but a mouse is dragged away to take a press back.
    const isTakenBack = pointerType === "mouse" && (y < top || y > bottom || placeAt(x) !== first);
    if (isTap && !(isTakenBack && Math.hypot(x - down.x, y - down.y) > STILL)) dice[first].click();
  }

  const handlers = { pointermove: move, pointerup: lift, pointercancel: lift };
  for (const [type, handle] of Object.entries(handlers)) {
    const ifOwn = (/** @type {any} */ event) => event.pointerId === down.pointerId && handle(event);
    addEventListener(type, ifOwn, { signal: gesture.signal });
  }
  // Android's menu would cancel a long press.
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal: gesture.signal });
}

/**
 * The row's touchmove handler. Though nothing scrolls, Chromium would take a swipe for a fling, and
 * the next tap, which may be on Roll, would only stop that.
 * @param {Event} event
 */
export const preventFling = (event) => event.cancelable && event.preventDefault();

/**
 * The browser's click after a gesture would press the die a second time.
 * @param {MouseEvent} click
 */
function dropEcho(click) {
  if (click.isTrusted && click.timeStamp - liftedAt < CLICK_MS) click.stopImmediatePropagation();
}

function expectNoEcho() {
  liftedAt = -CLICK_MS;
}

addEventListener("click", dropEcho, true);
addEventListener("pointerdown", expectNoEcho, true);
addEventListener("keydown", expectNoEcho, true);
