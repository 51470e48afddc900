// A roll: each die is a cube for a moment, which tumbles and lands on its face.
import { html } from "lit-html";
import { face } from "../widgets/dice.js";
import { between, find, isCalm, show } from "./stage.js";

const FIRST_LANDS_MS = 360;
const NEXT_LANDS_MS = 55;
export const LANDED_MS = FIRST_LANDS_MS + 4 * NEXT_LANDS_MS;

/**
 * When each of the dice that are thrown lands, from left to right.
 * @param {boolean[]} held
 */
export const landings = (held) =>
  held.filter((isHeld) => !isHeld).map((_, order) => FIRST_LANDS_MS + order * NEXT_LANDS_MS);

/** @param {DiceRolled} roll */
export function tumble({ dice, held }) {
  if (isCalm()) return;
  const times = landings(held);
  const lastLanding = times.at(-1) ?? 0;
  dice.forEach((pips, place) => {
    const die = !held[place] && find(`die-${place}`);
    if (die) throwDie(die, pips, times.shift() ?? 0);
  });
  // Nothing tells the result before the dice do.
  for (const told of document.querySelectorAll("[data-state=open], .prompt > p")) {
    const timing = {
      delay: lastLanding - 140,
      duration: 140,
      fill: /** @type {const} */ ("backwards"),
    };
    told.animate({ opacity: [0, 1] }, timing);
  }
}

/**
 * @param {Element} die
 * @param {number} pips
 * @param {number} duration
 */
export function throwDie(die, pips, duration) {
  // In the order of css/effects.css, opposite faces add up to seven.
  const others = [1, 2, 3, 4, 5, 6].filter((other) => other !== pips && other !== 7 - pips);
  const cube = html`<div>${[pips, ...others, 7 - pips].map(face)}</div>`;
  const [x, y, z] = [between(380, 520), between(-260, 260), between(-70, 70)];
  /** @type {(left: number, height: number, size: number) => string} */
  const pose = (left, height, size) =>
    `translateY(${-height}%) scale3d(${size},${size},${size}) rotateZ(${z * left}deg) rotateX(${x * left}deg) rotateY(${y * left}deg)`;
  const flight = [
    { transform: pose(1, 5, 0.62), easing: "ease-out" },
    { transform: pose(0.62, 55, 0.76), offset: 0.28, easing: "ease-in" },
    { transform: pose(0.2, 0, 0.74), offset: 0.62, easing: "ease-out" },
    { transform: pose(0.07, 12, 0.86), offset: 0.82, easing: "ease-in" },
    { transform: pose(0, 0, 1) },
  ];
  die.querySelector(".tumbler")?.remove();
  die.firstElementChild?.animate({ opacity: [0, 0] }, duration);
  show(cube, (root) => [root.children[0].animate(flight, duration)], die, "tumbler");
}
