// Puts the state on the screen, and keeps the dialog and the focus in step with it.
import { render } from "lit-html";
import { state } from "../state.js";
import { language } from "../text/locale.js";
import { app, pageTitle } from "./app.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {typeof state} before */
export function draw(before) {
  const focused = document.activeElement;
  const part = focused?.closest("[data-part]");
  render(app(), root);

  const { documentElement: page } = document;
  page.lang = language();
  page.dataset.engine = state.engine;
  if (state.isOfflineReady) page.dataset.offline = "ready";
  else delete page.dataset.offline;
  if (document.title !== pageTitle()) document.title = pageTitle();

  const dialog = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  if (state.dialog && !dialog.open) dialog.showModal();
  if (!state.dialog && dialog.open) dialog.close();

  if (state.page !== before.page) scrollTo(0, 0);
  if (shouldFocusMove(before, focused)) {
    focusHome(dialog.open ? dialog : part?.isConnected ? part : root);
  }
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
  if (!focused || focused === document.body) return false;
  // After a box, the next thing to do is to roll.
  if (table.moves > before.table.moves && !table.dice.length && focused.closest(".card"))
    return true;
  const now = document.activeElement;
  return !now || now === document.body || !now.getClientRects().length;
}

/**
 * The first visible control marked as home, or else the heading.
 * @param {Element} within
 */
function focusHome(within) {
  const homes = [...within.querySelectorAll("[data-home]"), ...within.querySelectorAll("h1, h2")];
  const home = homes.find((element) => element.getClientRects().length);
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}
