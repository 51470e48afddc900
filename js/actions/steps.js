// The next steps that Python offers: drawing one as a button, and taking it.
import { html, nothing } from "lit-html";
import { say } from "../i18n.js";
import { icon } from "../widgets/icons.js";
import { closeDialog } from "./dialogs.js";
import { transact } from "./operations.js";

/** @type {Map<string, (args: any) => unknown>} */
const actions = new Map();

/**
 * Name something that only the browser can do, for Python's `steps.on_page`.
 * @param {string} name
 * @param {(args: any) => unknown} action
 */
export const offerAction = (name, action) => actions.set(name, action);

/** @param {NextStep} step */
export function takeStep({ op, action, href, args = {} }) {
  if (href) return location.assign(href);
  closeDialog();
  if (action) return actions.get(action)?.(args);
  // A step may be a long job, such as erasing years of games.
  const options = { isSlow: true };
  return transact(/** @type {keyof Transactions} */ (op), /** @type {any} */ (args), options);
}

/**
 * @param {NextStep} step
 * @param {string} [style] its classes
 */
export function stepButton(step, style = "button") {
  const label = html`${step.icon ? icon(step.icon) : nothing}${say(step.label)}`;
  return step.href
    ? html`<a class=${style} data-testid=${step.hook} href=${step.href}>${label}</a>`
    : html`<button type="button" class=${style} data-testid=${step.hook} data-once @click=${() => takeStep(step)}>${label}</button>`;
}

/** @param {NextStep[]} steps the likeliest first */
export const stepButtons = (steps) =>
  html`<div class="buttons">${steps.map((step, place) => stepButton(step, place ? "button" : "button primary"))}</div>`;
