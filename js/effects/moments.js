// Celebrations, each sized to how rare it is. A tap or a key ends one.
import { html, nothing } from "lit-html";
import { say } from "../i18n.js";
import { face } from "../widgets/dice.js";
import { boat } from "../widgets/icons.js";
import { landings, throwDie } from "./rolling.js";
import { between, isCalm, show } from "./stage.js";

/**
 * The banner's lettering in vmin, the pieces of confetti, and the milliseconds that it lasts.
 * A moment with a `cover` takes a tap anywhere on the screen, and any other only on its banner.
 */
const MOMENTS = {
  bonus: { size: 8, pieces: 12, duration: 1500, cover: "" },
  win: { size: 0, pieces: 30, duration: 2000, cover: "" },
  yacht: { size: 14, pieces: 36, duration: 1700, cover: "shade" },
  record: { size: 11, pieces: 60, duration: 2600, cover: "shade" },
  served: { size: 15, pieces: 90, duration: 4200, cover: "veil" },
};

export function dismissCelebrations() {
  for (const stage of document.querySelectorAll(".celebration")) stage.remove();
}

/**
 * @param {Celebration} event
 * @param {number} delay
 */
export function celebrate({ moment, title, detail, dice }, delay) {
  if (isCalm()) return;
  const { size, pieces, duration, cover } = MOMENTS[moment];
  const lettering = `font-size: ${size}vmin`;
  // Dice that land on the veil need it from the start. Those in the tray must be seen to land.
  const coverDelay = dice.length ? 0 : delay;
  const picture = html`
    ${cover ? html`<div class=${cover} @click=${dismissCelebrations}></div><div class="rays" .style=${lettering}></div>` : nothing}
    ${cover === "veil" ? boat() : nothing}
    ${dice.length ? html`<div class="dice">${dice.map((pips) => html`<div class="die">${face(pips)}</div>`)}</div>` : nothing}
    ${Array.from({ length: pieces }, (_, piece) => html`<i class="confetti" data-colour=${piece % 9}></i>`)}
    ${title ? html`<div class="banner" .style=${lettering} @click=${dismissCelebrations}>${say(title)}<small>${detail && say(detail)}</small></div>` : nothing}
  `;
  /** @param {HTMLElement} root */
  function move(root) {
    const times = landings(dice.map(() => false));
    root.querySelectorAll(".die").forEach((die, place) => {
      throwDie(die, dice[place], times[place]);
    });
    // Until it shows, it takes no tap.
    setTimeout(() => root.classList.add("shown"), coverDelay);
    return [...root.children].map((part) => {
      const name = /** @type {keyof typeof MOVES} */ (part.classList[0]);
      const [keyframes, timing] = MOVES[name](duration);
      const start = name === cover || name === "dice" ? coverDelay : delay + (timing?.delay ?? 0);
      const length = timing?.duration ?? delay + duration - start;
      return part.animate(keyframes, { delay: start, duration: length, fill: "both" });
    });
  }
  show(picture, move, document.body, "stage celebration");
  addEventListener("keydown", dismissCelebrations, { once: true });
}

const FADE = { opacity: [0, 1, 1, 1, 1, 1, 0] };

/** @type {Record<"shade" | "veil" | "dice" | "boat" | "rays" | "banner" | "confetti", (whole: number) => [Keyframe[] | PropertyIndexedKeyframes, {duration: number, delay: number}?]>} */
const MOVES = {
  shade: () => [FADE],
  veil: () => [{ opacity: [0, 1, 1, 0], offset: [0, 0.01, 0.9] }],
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
