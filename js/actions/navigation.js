// From the address to a page. The engine reads links to games.
import { today } from "../clock.js";
import { drawEarly } from "../early/presses.js";
import { state, update } from "../state.js";
import * as tab from "../store/tab.js";
import { closeDialog } from "./dialogs.js";
import { noteLink, openGame } from "./links.js";
import { catchUp, leaveGame, shown } from "./operations.js";

/** @type {Partial<Record<Page, () => unknown>>} */
const openers = {};

/**
 * @param {Page} page
 * @param {() => unknown} reset forgets what was chosen on the page at the last visit
 */
export function whenOpened(page, reset) {
  openers[page] = reset;
}

export function startNavigation() {
  noteLink(location.href, false);
  openGame();
  enterPage();
  addEventListener("hashchange", ({ newURL }) => {
    // On a busy page the address may have changed again by now.
    noteLink(newURL, true);
    navigate();
  });
  // The same address may lead elsewhere by now, as #daily does after midnight.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (!link || link.href !== location.href) return;
    if (state.isTableLive) tab.mark(undefined);
    navigate();
  });
}

function navigate() {
  const page = tab.page();
  if (state.isTableLive) tab.mark(page !== "game" || leadsBack() ? shown.bookmark : undefined);
  else drawEarly();
  closeDialog();
  update({ page });
  if (page === "game") openGame();
  else enterPage();
}

/** Whether the player is going back to the game on the table, finished or not. */
function leadsBack() {
  const { id, fragment } = state.table;
  return tab.opening().bookmark?.id === id || (tab.fragment() === fragment && fragment !== "daily");
}

export function enterPage() {
  const page = tab.page();
  if (page === "game") return;
  if (page !== "rules") leaveGame();
  openers[page]?.();
}

/** For a page that stays open, or wakes the next day. */
export function followMidnight() {
  if (today() === state.today) return;
  catchUp(true);
  update({ today: today() });
}
