// Each seat's mark: a colour, and a picture that does not depend on the name.
import { html, nothing } from "lit-html";
import { say } from "../i18n.js";

// A sail, a star, an anchor, a fish, a lifebuoy and a moon, on a grid of 24.
const PEOPLE = [
  "M13 3l7 12h-7zM11 7v8H5zM4 16.5h16l-3 4H7z",
  "M12 3l2.7 5.8 6.3.8-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.8z",
  "M12 3a2.5 2.5 0 0 1 1.2 4.7V9H16v2h-2.8v7c2-.4 3.5-1.5 4-3.2L15.5 14l5-2c0 5.5-3.5 9-8.5 9s-8.5-3.5-8.5-9l5 2-1.7.8c.5 1.7 2 2.8 4 3.2v-7H8V9h2.8V7.7A2.5 2.5 0 0 1 12 3",
  "M3 12c3-6 10-7 14-2l4-3v10l-4-3c-4 5-11 4-14-2M8 10a1 1 0 1 0 .01 0",
  "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M7 5.5l3 3L8.5 10l-3-3M17 5.5l-3 3 1.5 1.5 3-3M7 18.5l3-3L8.5 14l-3 3M17 18.5l-3-3 1.5-1.5 3 3",
  "M11 3.5a8.5 8.5 0 1 0 9 11.5A7.5 7.5 0 0 1 11 3.5",
];
const EYES = "M9 12.5a1.5 1.5 0 1 0 .01 0M15 12.5a1.5 1.5 0 1 0 .01 0";
// A round deckhand with an aerial, a square sailor with ears, and a captain in cap and visor.
const BOTS = {
  easy: `M12 1.5a2 2 0 0 1 .7 3.9V8c4 .2 7 2.5 7 6.5S16.5 21 12 21s-7.7-2.5-7.7-6.5 3-6.3 7-6.5V5.4a2 2 0 0 1 .7-3.9${EYES}M9.5 17c1 2.5 4 2.5 5 0z`,
  good: `M6 4h12l-1 4H7zM5 9h14v3h2.5v5H19v3H5v-3H2.5v-5H5z${EYES}M9 17h6v1.3H9z`,
  perfect:
    "M3 6c4-4.5 14-4.5 18 0l-2.5 3.5h-13zM12 4.3a1.5 1.5 0 1 0 .01 0M5.5 10.5h13V17L15 21.5H9L5.5 17zM7.5 12.5h9l-1 3h-2.5l-1-1-1 1H8.5zM10 17.7h4v1.2h-4z",
};

/**
 * @param {Partial<Entrant>} player
 * @param {number} seat
 */
export const seatMark = ({ computer }, seat) => html`
  <svg class="seat-mark" data-colour=${seat % PEOPLE.length} viewBox="-2 -2 28 28" aria-hidden="true">
    <path d=${computer ? BOTS[computer] : PEOPLE[seat % PEOPLE.length]} />
  </svg>
`;

/**
 * The whole name where it fits, and else a short form that still differs from the others. That
 * shrinks to fit, and if wide letters are cut all the same, its number stays.
 * @param {{label: Message, shortLabel: Message}} player
 */
export function fittedName({ label, shortLabel }) {
  const text = say(shortLabel);
  const [short, number] = text.split(/ (?=\d+$)/);
  return html`<span class="fitted"><span aria-hidden="true" data-short=${short} data-number=${number ?? nothing} .style=${`--letters: ${text.length}`}></span><span>${say(label)}</span></span>`;
}
