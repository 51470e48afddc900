// This tab's address, and what its entry in the browser's history keeps across a reload.
import { facts } from "../build.js";

export const fragment = () => location.hash.slice(1);

/** @returns {Page | "game"} */
export function page() {
  const fields = new URLSearchParams(fragment());
  const isGame = facts.gameKeys.some((key) => fields.has(key));
  return facts.pages.find((name) => !isGame && fields.has(name)) ?? "game";
}

/**
 * What decides the game on the table. Behind another page that is the bare address's.
 * @returns {{fragment: string, bookmark?: Bookmark, begunEarly?: string}}
 */
export const opening = () => ({ ...history.state, fragment: page() === "game" ? fragment() : "" });

/** @param {string} id */
export function markBegunEarly(id) {
  if (history.state?.begunEarly !== id)
    history.replaceState({ ...history.state, begunEarly: id, profile: PROFILE }, "");
}

/** @param {Bookmark | undefined} bookmark */
export function mark(bookmark) {
  const marked = { bookmark, layer: history.state?.layer, profile: PROFILE };
  // Safari allows only a hundred of these in a while.
  if (JSON.stringify(history.state) !== JSON.stringify(marked)) history.replaceState(marked, "");
}

/**
 * Change the address without following it.
 * @param {string} to
 * @param {"pushState" | "replaceState"} how
 */
export function move(to, how) {
  if (to !== fragment()) history[how]({ ...history.state, layer: undefined }, "", `#${to}`);
}
