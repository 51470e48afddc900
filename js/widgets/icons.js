// Line icons on a grid of 24. They only accompany words, so screen readers skip them.
import { html, svg } from "lit-html";

// For a new rule set's box that has no picture of its own.
const PLAIN_DIE = "M5 5h14v14H5zM12 12h.01";

const PATHS = {
  add: "M12 5v14M5 12h14",
  back: "M14 6l-6 6 6 6",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  daily: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  records:
    "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 4.5 3.5 5M17 6h3.5c0 3-1 4.5-3.5 5M12 15v5M8 20h8",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  rules:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17h.01",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M10 6l6 6-6 6",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  practice: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01",
  learning: "M2 9l10-5 10 5-10 5zM6 11.5V17c3 2.5 9 2.5 12 0v-5.5",
  person: "M12 4a4 4 0 1 0 .01 0M4.5 21c0-8 15-8 15 0",
  people:
    "M8.5 5a3.3 3.3 0 1 0 .01 0M2 20c0-7 13-7 13 0M15 5.3a3.3 3.3 0 0 1 0 6M18 15c2.5.7 4 2.5 4 5",
  bot: "M5 8h14v12H5zM12 8V4M9.5 12.5v1M14.5 12.5v1M10 17h4M2 13v3M22 13v3",
  pad: "M17 10V3H4v18h7M8 8h5M8 12h3M14 21l.7-3.5L20 12l2.5 2.5-5.3 5.5z",
  one_pair: "M8 12h.01M16 12h.01",
  two_pairs: "M5 7h.01M12 7h.01M12 17h.01M19 17h.01",
  straight: "M2 21h4v-4h4v-4h4V9h4V5h4",
  double_yacht: "M8 16V4l6 9H8M15 16V6l6 7h-6M2 17h20l-3 4H5z",
  three_kind: "M4.5 12h.01M12 12h.01M19.5 12h.01",
  four_kind: "M7.5 7.5h.01M16.5 7.5h.01M7.5 16.5h.01M16.5 16.5h.01",
  full_house: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  small_straight: "M4 19h5v-5h5V9h5",
  large_straight: "M2 21h4v-4h4v-4h4V9h4V5h4",
  yacht: "M12 3v13M12 4l7 9h-7M9 7l-4 6h4zM3 17h18l-3 4H6z",
  chance: "M8 8a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3.5M12 20h.01",
};

/** The game's emblem, also on its icon. */
export const boat = () => html`
  <svg class="boat" viewBox="0 0 32 32" aria-hidden="true">
    <path fill="#fffaee" d="M16.5 1c6 5 10 12 11 20h-11z" />
    <path fill="#f0674a" d="M14.5 6v15H4c2-6 5.5-11 10.5-15" />
    <path fill="#f7c95c" d="M2 23h28c-1 3.5-3 6-6 7H8c-3-1-5-3.5-6-7" />
  </svg>
`;

/** Printed on the felt. Each of its eight points has a light half and a dark one. */
export const compassRose = () => html`
  <svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="40" /><circle r="36" />
    <circle r="38" stroke-width="1.6" pathLength="64" stroke-dasharray=".1 .9" />
    ${[1, 3, 5, 7, 0, 2, 4, 6].map(
      (point) =>
        svg`<g transform="rotate(${45 * point}) scale(${point % 2 ? 0.64 : 1})"><path d="M0-49l-7 42 7 7z" /><path d="M0-49l7 42-7 7z" fill="none" /></g>`,
    )}
  </svg>
`;

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[/** @type {keyof typeof PATHS} */ (name)] ?? PLAIN_DIE} /></svg>`;
