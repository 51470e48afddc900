// Keeps the screen on while the pad is in use: nobody touches it while the dice are rolled.
import { state } from "../../state.js";

/** @type {Promise<WakeLockSentinel | void> | undefined} the lock held, or being asked for */
let lock;

// WebKit grants the first lock only during a gesture, so a refused one is asked for at each tap.
addEventListener("click", keepAwake, { capture: true });

/** Called after every change, and when the tab is shown or hidden. */
export function keepAwake() {
  const { page, table } = state;
  const isWanted = page === "game" && table.kind === "pad" && !table.result && !document.hidden;
  if (isWanted) lock ??= request();
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** A browser may refuse a lock or take it back, as on a low battery. The pad works all the same. */
function request() {
  const forget = () => {
    if (lock === asked) lock = undefined;
  };
  /** @type {typeof lock} */
  const asked = navigator.wakeLock
    ?.request("screen")
    .then((held) => Object.assign(held, { onrelease: forget }), forget);
  return asked;
}
