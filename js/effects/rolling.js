// A roll: each die is a cube for a moment, which tumbles and lands on its face. The throw may
// begin before the faces are known.
import { html, render } from "lit-html";
import { face } from "../widgets/dice.js";
import { between, find, isCalm } from "./stage.js";

const FIRST_LANDS_MS = 360;
const NEXT_LANDS_MS = 55;
export const LANDED_MS = FIRST_LANDS_MS + 4 * NEXT_LANDS_MS;
// Any later in its flight, a cube would be seen to change its face.
const TURNS_UNSEEN_MS = 150;
const UNSEEN = { opacity: [0, 0] };

/** @type {WeakMap<Element, Animation[]>} each die's latest throw */
const flights = new WeakMap();
/** @type {Set<Element>} the dice that are in the air with no face to land on */
const awaiting = new Set();

/**
 * When each of the dice that are thrown lands, from left to right.
 * @param {boolean[]} held
 */
export const landings = (held) =>
  held.filter((isHeld) => !isHeld).map((_, order) => FIRST_LANDS_MS + order * NEXT_LANDS_MS);

/**
 * Throw the table's free dice. Without `dice` they stay in the air until `tumble` or `putBack`.
 * @param {boolean[]} held
 * @param {number[]} [dice]
 */
export function throwFree(held, dice) {
  const times = landings(held);
  held.forEach((isHeld, place) => {
    const die = !isHeld && !isCalm() && find(`die-${place}`);
    if (die) throwDie(die, dice?.[place], times.shift() ?? 0);
  });
}

/** @param {DiceRolled} roll */
export function tumble({ dice, held }) {
  if (isCalm()) return;
  throwFree(held, dice);
  // Nothing tells the result before the dice do.
  const delay = (landings(held).at(-1) ?? 0) - 140;
  for (const told of document.querySelectorAll("[data-state=open], .prompt > p")) {
    told.animate({ opacity: [0, 1] }, { delay, duration: 140, fill: "backwards" });
  }
}

/** So that the first roll need not. */
export const buildCubes = () => isCalm() || document.querySelectorAll(".tray .die").forEach(cubeOf);

/** The roll that was begun has not happened. */
export const putBack = () => awaiting.forEach(land);

/** @param {Element} die */
export function land(die) {
  awaiting.delete(die);
  for (const flight of flights.get(die) ?? []) flight.cancel();
}

/**
 * @param {Element} die
 * @param {number | undefined} pips
 * @param {number} duration
 */
export function throwDie(die, pips, duration) {
  const cube = cubeOf(die);
  const isUnderWay =
    awaiting.has(die) && Number(flights.get(die)?.[0].currentTime) < TURNS_UNSEEN_MS;
  if (!isUnderWay) {
    land(die);
    const spin = cube.animate(flight(), duration);
    const flat = [...die.querySelectorAll(":scope > svg")];
    flights.set(die, [spin, ...flat.map((picture) => picture.animate(UNSEEN, duration))]);
    spin.onfinish = () => awaiting.delete(die) && throwDie(die, undefined, duration);
  }
  awaiting[pips ? "delete" : "add"](die);
  if (pips) cube.setAttribute("data-lands", String(pips));
}

/** @param {Element} die which keeps it for every later throw */
function cubeOf(die) {
  const built = die.querySelector(".tumbler");
  if (built) return built;
  const cube = Object.assign(document.createElement("div"), { className: "tumbler" });
  render(html`<div>${[1, 2, 3, 4, 5, 6].map(face)}</div>`, cube);
  die.prepend(cube);
  return cube;
}

function flight() {
  const [x, y, z] = [between(380, 520), between(-260, 260), between(-70, 70)];
  /** @type {(left: number, height: number, size: number) => string} */
  const pose = (left, height, size) =>
    `translateY(${-height}%) scale3d(${size},${size},${size}) rotateZ(${z * left}deg) rotateX(${x * left}deg) rotateY(${y * left}deg)`;
  return [
    { transform: pose(1, 5, 0.62), easing: "ease-out" },
    { transform: pose(0.62, 55, 0.76), offset: 0.28, easing: "ease-in" },
    { transform: pose(0.2, 0, 0.74), offset: 0.62, easing: "ease-out" },
    { transform: pose(0.07, 12, 0.86), offset: 0.82, easing: "ease-in" },
    { transform: pose(0, 0, 1) },
  ];
}
