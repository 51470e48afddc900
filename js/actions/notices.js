// Warnings, errors and news above the page. Nothing takes a notice down by hand. Each belongs to
// a topic, and goes when the topic speaks again, or when what the topic is about changes.
import { recoveries } from "../engine/client.js";
import { Refused } from "../engine/refused.js";
import { onChange, state, update } from "../state.js";

/** @typedef {Omit<ShownNotice, "code"> & {code?: string}} Told by default its message is `notice-CODE` */
/** @typedef {(...notices: Told[]) => void} Topic says all that is to be said now, perhaps nothing */

/** The open page or game, with the coach's tables as they are. */
const thisPlace = () => [location.hash, state.page === "game" && state.table.id, recoveries()];

/** For a topic that holds wherever the player goes. */
export const everywhere = () => null;

/**
 * @param {() => unknown} about compared as JSON
 * @returns {Topic}
 */
export function topic(about = thisPlace) {
  /** @type {Topic} */
  function tell(...notices) {
    const told = notices.map((notice) => {
      const code = notice.code ?? String(notice.message.id).replace("notice-", "");
      const then = JSON.stringify(about());
      return { ...notice, code, topic: tell, holds: () => JSON.stringify(about()) === then };
    });
    keep((old) => old.topic !== tell && !told.some(({ code }) => code === old.code), told);
  }
  return tell;
}

/** @type {Topic} Said once, and shown until the player leaves the page or the game. */
export const notify = (...notices) => topic()(...notices);

/** A no to one press is over with the next move. */
const refuse = topic(() => [thisPlace(), state.table.moves, state.advice]);

onChange(() => keep((notice) => notice.holds?.() ?? true));

/** @param {ShownNotice} notice */
export function dismiss(notice) {
  keep((other) => other !== notice);
  notice.onDismiss?.();
}

/**
 * Tell the player of a refusal. Anything else is a fault of ours, and stays an error.
 * @param {unknown} error
 * @param {(refusal: Notice) => void} tell
 */
export function explain(error, tell = refuse) {
  if (error instanceof Refused) tell(error.reason);
  else reportError(error);
}

/** @type {(stays: (notice: ShownNotice) => boolean, added?: ShownNotice[]) => void} */
function keep(stays, added = []) {
  const kept = state.notices.filter(stays);
  if (added.length || kept.length < state.notices.length) update({ notices: [...kept, ...added] });
}
