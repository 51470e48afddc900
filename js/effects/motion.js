// Brief animations. None blocks a press, and none runs when the player prefers less motion.

const CONFETTI = 44;
const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {string} testId */
const find = (testId) => document.querySelector(`[data-testid="${testId}"]`);

/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

/** @param {boolean[]} held */
export function tumble(held) {
  if (isCalm()) return;
  held.forEach((isHeld, place) => {
    if (isHeld) return;
    const turn = between(200, 380) * (place % 2 ? -1 : 1);
    find(`die-${place}`)?.firstElementChild?.animate(
      [
        { transform: `translateY(-28%) rotate(${turn}deg) scale(0.72)`, easing: "ease-out" },
        { transform: `translateY(4%) rotate(${-turn / 30}deg) scale(1.03)`, offset: 0.75 },
        { transform: "none" },
      ],
      { duration: between(320, 440) },
    );
  });
}

/** @param {NonNullable<Table["last"]>} last */
export function land({ seat, box }) {
  if (isCalm()) return;
  const drop = { transform: ["scale(1.7)", "scale(0.92)", "none"], opacity: [0.2, 1, 1] };
  find(`box-${seat}-${box}`)?.firstElementChild?.animate(drop, {
    duration: 380,
    easing: "ease-out",
  });
  const swell = { transform: ["none", "scale(1.35)", "none"] };
  find(`total-${seat}`)?.animate(swell, { duration: 360, delay: 120 });
}

export function confetti() {
  if (isCalm()) return;
  const sky = document.createElement("div");
  sky.className = "confetti";
  document.body.append(sky);
  const falls = Array.from({ length: CONFETTI }, () => {
    const piece = sky.appendChild(document.createElement("i"));
    const [x, drift] = [between(0, 100), between(-18, 18)];
    const transform = [
      `translate(${x}vw, -5vh)`,
      `translate(${x + drift}vw, 105vh) rotate3d(1, 1, 1, ${between(400, 1100)}deg)`,
    ];
    const timing = { duration: between(1300, 2200), delay: between(0, 350), easing: "ease-in" };
    return piece.animate({ transform }, timing).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
