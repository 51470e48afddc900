// Dice as pictures, and as buttons that hold them.
import { html, nothing, svg } from "lit-html";
import { t } from "../i18n.js";
import { followPointer, preventFling } from "./gestures.js";
import { icon } from "./icons.js";

// The places of each face's pips, on a grid of three by three.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"].map((places) =>
  Array.from(places, Number)
    .map((place) => `M${13 + (place % 3) * 11} ${13 + Math.floor(place / 3) * 11}h.01`)
    .join(""),
);
// The top, left and right of a die seen from a corner, and the faces that each die shows there.
const SIDES = [".42 .24 -.42 .24 24 .5", ".42 .24 0 .49 3.5 12.4", ".42 -.24 0 .49 24.3 24"];
const AT_REST = ["531", "624", "153", "465", "312"];

/** @param {number} pips */
export const face = (pips) =>
  html`<svg class="face" data-pips=${pips} viewBox="0 0 48 48" aria-hidden="true"><path d=${PIPS[pips - 1]} /></svg>`;

/**
 * A die that shows three faces, and so cannot be taken for a roll.
 * @param {number} place
 */
const cube = (place) => html`
  <svg class="cube" viewBox="0 0 48 48" aria-hidden="true">
    <path d="M24 4l17 10v20L24 44 7 34V14z" />
    ${SIDES.map((matrix, side) => {
      const pips = Number(AT_REST[place][side]);
      return svg`<g transform="matrix(${matrix})"><rect width="48" height="48" rx="10" /><path data-pips=${pips} d=${PIPS[pips - 1]} /></g>`;
    })}
  </svg>
`;

/**
 * Small dice within a line of text.
 * @param {number[]} dice
 */
export const faces = (dice) =>
  html`<span class="faces" role="img" aria-label=${dice.join(", ")}>${dice.map(face)}</span>`;

/**
 * @param {{place: number, pips?: number, isHeld: boolean, isLive: boolean, isAdvised?: boolean,
 *   testId?: string, toggle: () => void}} die
 */
function dieButton({ place, pips, isHeld, isLive, isAdvised, testId, toggle }) {
  const name = t("card-die", { place: place + 1, face: pips ?? 0 });
  return html`
    <button
      type="button"
      class="die ${isAdvised ? "advised" : ""}"
      data-testid=${testId ?? nothing}
      data-face=${pips ?? nothing}
      aria-label=${isAdvised ? `${name}, ${t("card-advised")}` : name}
      aria-pressed=${isHeld}
      aria-disabled=${!isLive}
      @click=${() => isLive && toggle()}
    >
      ${face(pips ?? 1)}${cube(place)}<span class="padlock">${icon("lock")}</span>
    </button>
  `;
}

/**
 * The five dice. `dice` is empty before a roll, and `advised` lists places.
 * @param {{dice: number[], held: boolean[], isLive: boolean, advised?: number[], hook?: string,
 *   toggle: (place: number) => void}} row
 */
export const diceRow = ({ dice, held, isLive, advised, hook = "die", toggle }) => html`
  <div class="dice" role="group" aria-label=${t("card-dice")} @pointerdown=${followPointer} @touchmove=${preventFling}>
    ${held.map((isHeld, place) =>
      dieButton({
        place,
        isHeld,
        isLive,
        pips: dice[place],
        isAdvised: advised?.includes(place),
        testId: `${hook}-${place}`,
        toggle: () => toggle(place),
      }),
    )}
  </div>
`;
