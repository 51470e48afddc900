// Puts the state on the screen, and keeps the dialog and the focus in step with it.
import { render } from "lit-html";
import { clearAnnouncements } from "../../effects/announce.js";
import { state, update } from "../../state.js";
import { syncDialogs } from "../../widgets/dialog.js";
import { followDialogs } from "./back.js";
import { afterDrawing, beforeDrawing, guardTaps } from "./double-tap.js";
import { app, pageTitle } from "./view.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let textSize = 100;
let stepsTop = 0;

guardTaps();
prefersDark.addEventListener("change", () => update({}));

/** @param {typeof state} before */
export function draw(before) {
  // After a box the next thing to do is to roll, and the card in view may be another player's.
  // The focus leaves before the drawing, which would otherwise be laid out twice more.
  const isNewTurn =
    state.table.seat !== before.table.seat || state.table.round !== before.table.round;
  if (isNewTurn && document.activeElement?.closest(".game .card")) focusHome(root);
  const focused = document.activeElement;
  const part = focused?.closest("[data-part]");
  const isFirstDrawing = !root.firstElementChild;
  beforeDrawing();
  render(app(), root);

  markPage("lang", state.language);
  markPage("data-engine", state.engine);
  markPage("data-offline", state.isOfflineReady ? "ready" : null);
  markPage("class", state.notices.length ? "has-notices" : null);
  if (document.title !== pageTitle()) document.title = pageTitle();

  applyLook();

  const opened = syncDialogs(root);
  followDialogs();
  keepInView(before);
  if (opened || state.page !== before.page) clearAnnouncements();
  if (opened) focusHome(opened);
  // A screen reader hands over the shortcuts only once the focus is in the tray.
  else if (isFirstDrawing) focusHome(root, { focusVisible: false });
  else if (shouldFocusMove(before, focused)) {
    focusHome(root.querySelector("dialog[open]") ?? (part?.isConnected ? part : root));
  }
  afterDrawing();
}

/** @param {typeof state} before */
function keepInView(before) {
  const { page, table, advice } = state;
  /** @param {string} selector */
  const reveal = (selector) => root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  if (page !== before.page) scrollTo(0, 0);
  // An ending's news comes in parts, and each pushes its buttons further down.
  const steps = /** @type {HTMLElement | null} */ (root.querySelector(".result .next"));
  if (steps && steps.offsetTop > stepsTop) reveal(".result .primary");
  stepsTop = steps?.offsetTop ?? 0;
  // A long ending may have left the page scrolled.
  if (before.table.result && !table.result) scrollTo(0, 0);
  // On a small screen the hint leaves room for only part of the card.
  if (advice && advice !== before.advice) reveal(".game .cell.advised");
}

function applyLook() {
  const { theme, textSize: chosen } = state.settings;
  markPage(
    "data-theme",
    theme === "dark" || (theme !== "light" && prefersDark.matches) ? "dark" : "light",
  );
  if (chosen !== textSize)
    document.documentElement.style.fontSize = `clamp(100%, ${chosen}%, 200%)`;
  textSize = chosen;
}

/**
 * Only on a change, since even setting the same value restyles the whole page.
 * @param {string} name
 * @param {string | null} value
 */
function markPage(name, value) {
  const page = document.documentElement;
  if (value === null) page.removeAttribute(name);
  else if (page.getAttribute(name) !== value) page.setAttribute(name, value);
}

/**
 * @param {typeof state} before
 * @param {Element | null} focused what had the focus before this drawing
 */
function shouldFocusMove(before, focused) {
  const { table, page, dialog } = state;
  if (page !== before.page) return true;
  if (dialog && dialog.kind !== before.dialog?.kind) return true;
  if (before.isTableLive && table.result && !before.table.result) return !dialog;
  if (before.isTableLive && page === "game" && table.id !== before.table.id) return !dialog;
  if (!focused || focused === document.body) return false;
  const now = document.activeElement;
  return !now || now === document.body || !isShown(now);
}

/** @param {Element} element */
const isShown = (element) => !element.closest("[hidden], [aria-expanded=false] + .menu");

/**
 * The first visible control marked as home, or else the heading.
 * @param {Element} within
 * @param {FocusOptions} [options]
 */
function focusHome(within, options) {
  const homes = [...within.querySelectorAll("[data-home]"), ...within.querySelectorAll("h1, h2")];
  const home = homes.find(isShown);
  if (home instanceof HTMLElement) home.focus({ preventScroll: true, ...options });
}
