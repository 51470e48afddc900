// Single-key shortcuts on the table.

import { hold, roll, undo } from "../../actions/play.js";
import { state } from "../../state.js";
import { hint } from "../hints/actions.js";
import { ask } from "../pad/actions.js";

/** @type {Record<string, () => unknown>} */
const LETTERS = { r: roll, h: () => (state.table.kind === "pad" ? ask() : hint()), u: undo };

/**
 * The letter typed or, where that is in another script, the Latin one in the same position.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key = "", code }) =>
  (/^(?!\p{sc=Latin})[\p{L}\p{M}]+$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

/**
 * Left and right move through the tray, as in any toolbar.
 * @param {KeyboardEvent} event
 */
export function onToolbarKey({ key, target, currentTarget, altKey, metaKey }) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || altKey || metaKey) return;
  const toolbar = /** @type {Element} */ (currentTarget);
  const buttons = [...toolbar.querySelectorAll("button")].filter((button) => !button.hidden);
  buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + step]?.focus();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { target, ctrlKey, metaKey, altKey, repeat, code, key } = event;
  const isTyping = target instanceof Element && target.matches("input, select, textarea");
  // Enter held on a box would go on to press Roll, which takes the focus.
  if (repeat && key === "Enter") event.preventDefault();
  const isListening =
    state.settings.shortcuts && state.page === "game" && !document.querySelector("dialog[open]");
  if (!isListening || isTyping || ctrlKey || metaKey || altKey || repeat) return;
  // By position, since on AZERTY the digits need Shift.
  const place = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
  const action = place in state.table.held ? () => hold(place) : LETTERS[letterOf(event)];
  if (!action) return;
  event.preventDefault();
  action();
}
