// Holding several dice at once: a swipe holds those it crosses, and a long press all of one face.

const LONG_PRESS_MS = 450;

let isSwiping = false;

/**
 * The touchmove handler of a row of dice. Without it Chromium takes a swipe for a fling, and the
 * next tap, which may be on Roll, only stops that fling.
 * @param {TouchEvent} event
 */
export function claimSwipe(event) {
  if (isSwiping && event.cancelable) event.preventDefault();
}

/**
 * The pointerdown handler of a row of dice. A gesture that holds nothing new stays a plain tap.
 * @param {number[]} dice
 * @param {boolean[]} held
 * @param {(place: number) => void} toggle
 */
export const holdingGestures = (dice, held, toggle) => (/** @type {PointerEvent} */ down) => {
  const row = /** @type {Element} */ (down.currentTarget);
  const buttons = [...row.querySelectorAll(".die")];
  const first = buttons.findIndex((die) => die.contains(/** @type {Node} */ (down.target)));
  if (first < 0 || down.button || !down.isPrimary) return;
  const bounds = buttons.map((die) => die.getBoundingClientRect());
  const free = new Set(dice.flatMap((_, place) => (held[place] ? [] : place)));
  const gesture = new AbortController();
  const listening = { signal: gesture.signal, capture: true };
  let isTap = true;

  /** @param {(place: number) => boolean} isMeant */
  function holdAll(isMeant) {
    for (const place of [...free].filter(isMeant)) {
      isTap = false;
      free.delete(place);
      toggle(place);
    }
  }
  const timer = setTimeout(() => holdAll((place) => dice[place] === dice[first]), LONG_PRESS_MS);

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    // A tap that slips over a die's edge is no swipe.
    if (Math.abs(clientX - down.clientX) < bounds[first].width / 2) return;
    clearTimeout(timer);
    isSwiping = true;
    const [from, to] = [Math.min(clientX, down.clientX), Math.max(clientX, down.clientX)];
    holdAll((place) => bounds[place].left <= to && bounds[place].right >= from);
  }

  function lift() {
    clearTimeout(timer);
    isSwiping = false;
    removeEventListener("pointermove", follow, true);
  }

  /** @param {Event} click one with no count comes from the keyboard */
  function swallow(click) {
    if (!isTap && /** @type {MouseEvent} */ (click).detail) click.stopPropagation();
  }

  addEventListener("pointermove", follow, listening);
  addEventListener("pointerup", lift, listening);
  addEventListener("pointercancel", lift, listening);
  // Android's menu would cancel a long press, and the click after a gesture would release a die.
  row.addEventListener("contextmenu", (event) => event.preventDefault(), listening);
  row.addEventListener("click", swallow, listening);
  // That click may come well after the finger lifts, so listen until the next press.
  addEventListener("pointerdown", () => gesture.abort(), listening);
  gesture.signal.addEventListener("abort", lift);
};
