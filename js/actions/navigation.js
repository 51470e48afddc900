// From the address's fragment to a page. The engine reads links to games.
import { today } from "../clock.js";
import { openRecords } from "../pages/records/actions.js";
import { openReview } from "../pages/review/actions.js";
import { state, update } from "../state.js";
import * as snapshot from "../store/snapshot.js";
import { closeDialog } from "./dialogs.js";
import { withdraw } from "./notices.js";
import { leaveGame, openGame } from "./table.js";

/** @type {import("../state.js").Page[]} */
const PAGES = ["records", "review", "analysis", "rules"];

function route() {
  const params = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // In a link to a game, `rules` names the rules and not the page.
  const isGame = "seed" in params || "daily" in params;
  return { page: PAGES.find((name) => !isGame && name in params) ?? "game", params };
}

/** A reload finds a finished game still on the table; a new visit gets a new one. */
function isReturning() {
  const [load] = performance.getEntriesByType("navigation");
  return load instanceof PerformanceNavigationTiming && load.type !== "navigate";
}

/** What can be drawn at once: the page, and the game as it was left if the link leads to it. */
export function firstSight() {
  const { page, params } = route();
  const table = snapshot.load();
  const link = new URLSearchParams(table?.link ?? "");
  const isLinked = params.seed === link.get("seed") || (params.daily || today()) === table?.day;
  const isUsual = !table?.result || (isReturning() && !table.link);
  const fits = "seed" in params || "daily" in params ? isLinked : isUsual;
  return { page, table: table && fits ? table : state.table };
}

export function startNavigation() {
  const { page, params } = route();
  openGame(page === "game" ? params : {}, isReturning());
  if (page !== "game") load(page, params);
  addEventListener("hashchange", navigate);
  // The same address may lead elsewhere by now, as #daily does after midnight.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.href === location.href) navigate();
  });
}

function navigate() {
  const { page, params } = route();
  closeDialog();
  // A notice with a remedy is about the whole app; any other was about the page just left.
  withdraw(({ remedy, onDismiss }) => !remedy && !onDismiss);
  update({ page });
  load(page, params);
}

/**
 * @param {import("../state.js").Page} page
 * @param {Record<string, string>} params
 */
function load(page, params) {
  if (page === "game") openGame(params, true);
  else if (page !== "rules") leaveGame();
  if (page === "records") openRecords();
  if (page === "review") openReview(params.review, Number(params.seat ?? 0));
}
