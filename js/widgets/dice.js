// Dice as pictures.
import { html, nothing } from "lit-html";
import { words } from "../text/language.js";
import { icon } from "./icons.js";

// The places of each face's pips, on a grid of three by three.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"].map((places) =>
  Array.from(places, Number)
    .map((place) => `M${13 + (place % 3) * 11} ${13 + Math.floor(place / 3) * 11}h.01`)
    .join(""),
);

/** @param {number} pips */
export const face = (pips) =>
  html`<svg class="face" viewBox="0 0 48 48" aria-hidden="true"><path d=${PIPS[pips - 1]} /></svg>`;

/**
 * Small dice within a line of text.
 * @param {number[]} dice
 */
export const faces = (dice) =>
  html`<span class="faces" role="img" aria-label=${dice.join(", ")}>${dice.map(face)}</span>`;

/**
 * A die that can be held. One not yet rolled shows faint pips.
 * @param {{place: number, pips?: number, isHeld: boolean, isLive: boolean, isAdvised?: boolean,
 *   testId?: string, toggle: () => void}} die
 */
export function dieButton({ place, pips, isHeld, isLive, isAdvised, testId, toggle }) {
  const { game } = words();
  return html`
    <button
      class="die ${isAdvised ? "advised" : ""}"
      data-testid=${testId ?? nothing}
      data-face=${pips ?? nothing}
      aria-label="${game.die(place, pips)}${isAdvised ? `, ${game.cell.advised}` : ""}"
      aria-pressed=${isHeld}
      aria-disabled=${!isLive}
      @click=${() => isLive && toggle()}
    >
      ${face(pips ?? place + 1)}<span class="padlock">${icon("lock")}</span>
    </button>
  `;
}
