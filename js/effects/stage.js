// What all motion shares. It moves only transforms and opacity.
import { render } from "lit-html";

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} testId */
export const find = (testId) => document.querySelector(`[data-testid="${testId}"]`);

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => low + Math.random() * (high - low);

/**
 * Draw something inside `parent` for as long as the animations that `move` returns.
 * @param {unknown} picture
 * @param {(root: HTMLElement) => Animation[]} move
 */
export function show(
  picture,
  move,
  parent = /** @type {Element} */ (document.body),
  style = "stage",
) {
  const root = Object.assign(document.createElement("div"), { className: style });
  root.setAttribute("aria-hidden", "true");
  render(picture, root);
  parent.append(root);
  Promise.allSettled(move(root).map(({ finished }) => finished)).then(() => root.remove());
}
