// Celebrations, each sized to how rare it is.
import { html, nothing } from "lit-html";
import { face } from "../widgets/dice.js";
import { boat } from "../widgets/icons.js";
import { landings, throwDie } from "./rolling.js";
import { between, isCalm, show } from "./stage.js";

/** The banner's lettering in vmin, the pieces of confetti, and the milliseconds that it lasts. */
const MOMENTS = {
  bonus: { size: 8, pieces: 12, duration: 1500 },
  win: { size: 0, pieces: 30, duration: 2000 },
  yacht: { size: 14, pieces: 36, duration: 1700 },
  record: { size: 11, pieces: 60, duration: 2600 },
  served: { size: 15, pieces: 90, duration: 4200 },
};

/** @typedef {keyof typeof MOMENTS} Moment */

/**
 * @param {Moment} moment
 * @param {number} delay
 * @param {{title?: string, detail?: string, dice?: number[]}} shown with `dice` that ended the game,
 *   and so have no tray left to land in
 */
export function celebrate(moment, delay, { title = "", detail = "", dice = [] } = {}) {
  if (isCalm()) return;
  const { size, pieces, duration } = MOMENTS[moment];
  const lettering = `font-size: ${size}vmin`;
  const picture = html`
    ${moment === "served" ? html`<div class="veil"></div>${boat()}` : nothing}
    ${size > MOMENTS.bonus.size ? html`<div class="rays" .style=${lettering}></div>` : nothing}
    ${dice.length ? html`<div class="dice">${dice.map((pips) => html`<div class="die">${face(pips)}</div>`)}</div>` : nothing}
    ${Array.from({ length: pieces }, (_, piece) => html`<i class="confetti" data-colour=${piece % 9}></i>`)}
    ${size ? html`<div class="banner" .style=${lettering}>${title}<small>${detail}</small></div>` : nothing}
  `;
  show(picture, (root) => {
    const times = landings(dice.map(() => false));
    root.querySelectorAll(".die").forEach((die, place) => {
      throwDie(die, dice[place], times[place]);
    });
    return [...root.children].map((part) => {
      const name = /** @type {keyof typeof MOVES} */ (part.classList[0]);
      const [keyframes, timing] = MOVES[name](duration);
      const start = name === "veil" || name === "dice" ? 0 : delay + (timing?.delay ?? 0);
      const length = timing?.duration ?? delay + duration - start;
      return part.animate(keyframes, { delay: start, duration: length, fill: "both" });
    });
  });
}

const FADE = { opacity: [0, 1, 1, 1, 1, 1, 0] };

/** @type {Record<"veil" | "dice" | "boat" | "rays" | "banner" | "confetti", (whole: number) => [Keyframe[] | PropertyIndexedKeyframes, {duration: number, delay: number}?]>} */
const MOVES = {
  veil: () => [{ opacity: [0.9, 1, 1, 0], offset: [0, 0.05, 0.9] }],
  dice: () => [{ opacity: [1, 1, 0], offset: [0, 0.9] }],
  boat: () => [
    {
      transform: [
        "translate(-26vmin) rotate(-6deg)",
        "translate(calc(50vw - 13vmin), -2vmin) rotate(4deg)",
        "translate(100vw) rotate(-5deg)",
      ],
    },
  ],
  rays: () => [{ ...FADE, transform: ["scale(0.6)", "rotate(50deg) scale(1.3)"] }],
  banner: (whole) => [
    [
      {
        transform: "scale(0.3) rotate(-14deg)",
        opacity: 0,
        easing: "cubic-bezier(.2, 1.6, .5, 1)",
      },
      { transform: "rotate(-3deg)", opacity: 1, offset: 380 / whole },
      { transform: "rotate(-3deg)", opacity: 1, offset: 1 - 220 / whole },
      { transform: "scale(1.2) rotate(-3deg)", opacity: 0 },
    ],
  ],
  confetti(whole) {
    const [drift, height, spin] = [between(-55, 55), between(-4, 28), between(500, 1100)];
    /** @type {(share: number, y: number) => string} */
    const at = (share, y) =>
      `translate(${50 + drift * share}vw, ${y}vh) rotate3d(1, 1, 1, ${spin * share}deg)`;
    const duration = Math.min(whole, 1800);
    const flight = [
      { transform: at(0, 36), opacity: 0, easing: "ease-out" },
      { transform: at(0.6, height), opacity: 1, offset: 0.25, easing: "ease-in" },
      { transform: at(1, 104), opacity: 1 },
    ];
    return [flight, { duration, delay: between(0, whole - duration + 100) }];
  },
};
