// Keeps the screen on while the pad is in use: nobody touches it while the dice are rolled.
import { state } from "../../state.js";

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let wasWanted = false;

/** Called after every change, and when the tab is shown or hidden, which drops a lock. */
export function keepAwake() {
  const { page, table } = state;
  const isWanted = page === "game" && table.kind === "pad" && !table.result && !document.hidden;
  if (isWanted === wasWanted) return;
  wasWanted = isWanted;
  // A browser may refuse, as on a low battery. The pad works all the same.
  if (isWanted) lock = navigator.wakeLock?.request("screen").catch(() => {});
  else lock?.then((held) => held?.release());
}
