// On a phone, what matters less starts folded, so that the page stays short.
import { html } from "lit-html";

/**
 * @param {string} label
 * @param {unknown} contents
 */
export const foldedOnPhones = (label, contents, style = "") =>
  matchMedia("(min-width: 44rem)").matches
    ? contents
    : html`<details class=${style}><summary>${label}</summary>${contents}</details>`;
