// A score: the points travel from the dice to their box, and on to the total. And the last count.
import { html } from "lit-html";
import { say } from "../i18n.js";
import { find, isCalm, show } from "./stage.js";

const TRAVEL_MS = 820;
// The share of the journey that ends in the box.
const AT_THE_BOX = 0.38;
export const IN_THE_BOX_MS = TRAVEL_MS * AT_THE_BOX;
export const COUNT_MS = 1100;

/** @param {Element | null | undefined} element */
function centre(element) {
  const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
  return width ? `translate(${x + width / 2}px, ${y + height / 2}px)` : null;
}

/** @param {BoxScored} event */
export function travel({ seat, box, points, totalBefore }) {
  if (isCalm()) return;
  const [cell, total] = [find(`box-${seat}-${box}`), find(`total-${seat}`)];
  const [from, via, to] = [document.querySelector(".tray"), cell, total].map(centre);
  const written = { transform: ["scale(1.7)", "none"], opacity: [0, 1] };
  const delay = points ? IN_THE_BOX_MS : 0;
  cell?.firstElementChild?.animate(written, { duration: 220, delay, fill: "backwards" });
  if (!points) return;
  const journey = [
    { transform: `${from} scale(1.5)`, opacity: 0, easing: "ease-out" },
    { transform: `${via ?? to} scale(1)`, opacity: 1, offset: AT_THE_BOX },
    { transform: `${via ?? to} scale(1)`, opacity: 1, offset: 0.55, easing: "ease-in" },
    { transform: `${to} scale(0.7)`, opacity: 1, offset: 0.95 },
    { transform: `${to} scale(0.6)`, opacity: 0 },
  ];
  show(html`<span class="flier">+${points}</span>`, (root) => [
    root.children[0].animate(journey, TRAVEL_MS),
  ]);
  total?.setAttribute("data-counted", String(totalBefore));
  setTimeout(() => {
    total?.removeAttribute("data-counted");
    total?.animate({ transform: ["scale(1.4)", "none"] }, 240);
  }, TRAVEL_MS - 60);
}

/**
 * The result's heading counts up to its total, and the podium rises from last place to first.
 * @param {any} outcome the heading's message, which has a `total`
 */
export function countUp(outcome) {
  const heading = document.querySelector(".result h2");
  if (isCalm() || !heading) return;
  const start = performance.now();
  function step() {
    const share = (performance.now() - start) / COUNT_MS;
    if (share >= 1) return heading?.removeAttribute("data-counted");
    const total = Math.round(outcome.args.total * (1 - (1 - share) ** 3));
    heading?.setAttribute("data-counted", say({ ...outcome, args: { ...outcome.args, total } }));
    requestAnimationFrame(step);
  }
  step();
  /** @type {(element: Element, delay: number) => unknown} */
  const rise = (element, delay) =>
    element.animate(
      { transform: ["translateY(0.8em)", "none"], opacity: [0, 1] },
      { duration: 300, delay, easing: "ease-out", fill: "backwards" },
    );
  for (const line of document.querySelectorAll(".result > p")) rise(line, COUNT_MS * 0.7);
  [...document.querySelectorAll(".podium li")].reverse().forEach((place, order, all) => {
    rise(place, (order * COUNT_MS * 0.7) / all.length);
  });
}
