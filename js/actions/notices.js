// Warnings, errors and news above the page. There is at most one for each code.
import { Refused } from "../engine/refused.js";
import { state, update } from "../state.js";

/** @param {Omit<ShownNotice, "code"> & {code?: string}} given by default its message is `notice-CODE` */
export function notify(given) {
  const notice = { ...given, code: given.code ?? String(given.message.id).replace("notice-", "") };
  update({ notices: [...state.notices.filter(({ code }) => code !== notice.code), notice] });
}

/** @param {(notice: ShownNotice) => boolean} isOver */
export function withdraw(isOver) {
  if (state.notices.some(isOver)) {
    update({ notices: state.notices.filter((notice) => !isOver(notice)) });
  }
}

/** @param {ShownNotice} notice */
export function dismiss(notice) {
  withdraw((other) => other === notice);
  notice.onDismiss?.();
}

/**
 * Tell the player of a refusal. Anything else is a fault of ours, and stays an error.
 * @param {unknown} error
 * @param {(refusal: Notice) => void} tell
 */
export function explain(error, tell = notify) {
  if (error instanceof Refused) tell(error.reason);
  else reportError(error);
}
