// The coach's advice: a move, the reason with its picture, and the menu of aims.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { say, t } from "../i18n.js";
import { select, typed } from "./controls.js";
import { faces } from "./dice.js";

/** @param {ChoiceView} choice */
export const choiceView = ({ keep, label }) =>
  keep.length ? html`${t("choice-hold-dice")} ${faces(keep)}` : say(label);

/** @param {ChoiceView} choice */
export const briefChoice = ({ keep, brief }) => (keep.length ? faces(keep) : say(brief));

/**
 * @param {Advice} advice
 * @param {unknown} [heading] in place of the move's name
 */
export const adviceView = ({ best, standing, why }, heading) => html`
  <div class="advice" data-testid="advice" data-choice=${best.key}>
    <p>${heading ?? html`<strong>${choiceView(best)}</strong>`} <small>${say(standing)}</small></p>
    ${whyView(why)}
  </div>
`;

/**
 * The first line, and "Why?", which is closed again for each new reason.
 * @param {Why} why
 */
export const whyView = (why) => html`
  <div class="why">
    <p data-testid="reason" data-kind=${why.kind}>${say(why.line)}</p>
    ${why.picture ? keyed(why, picture(why.picture, why.moves)) : nothing}
  </div>
`;

/**
 * @param {Picture} picture
 * @param {ChoiceView[]} moves
 */
const picture = ({ sideBySide, gains, note }, moves) => html`
  <details data-testid="why">
    <summary>${t("why-open")}</summary>
    ${sideBySide.map((group) => bars(group, moves))}
    ${gains ? bars(gains, []) : nothing}
    ${note ? html`<p>${say(note)}</p>` : nothing}
  </details>
`;

/**
 * @param {BarGroup} group
 * @param {ChoiceView[]} moves one for each column
 */
const bars = ({ title, rows }, moves) => html`
  <table class="why-bars">
    <thead><tr><th colspan=${moves.length ? 1 : 2}>${say(title)}</th>${moves.map((move) => html`<th scope="col">${briefChoice(move)}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr><th scope="row">${say(row.label)}</th>${row.bars.map(bar)}</tr>`)}</tbody>
  </table>
`;

/** @param {Bar} bar */
const bar = ({ text, size }) =>
  html`<td .style=${`--size: ${Math.abs(size)}`} ?data-loss=${size < 0}>${say(text)}</td>`;

/**
 * @param {AimMenu} menu
 * @param {(target: string | null) => void} aimAt
 */
export function aimControl({ options, chosen, typed: total }, aimAt) {
  const choose = (/** @type {string} */ key) =>
    aimAt(options.find((option) => option.key === key)?.target ?? null);
  const menu = select(
    { label: t("aim-label"), testId: "aim", chosen, choose },
    options.map(({ key, label }) => [key, say(label)]),
  );
  return html`
    <span aria-hidden="true">${t("aim-label")}</span>${menu}
    <input
      data-testid="target"
      aria-label=${t("aim-typed")}
      inputmode="numeric"
      maxlength="4"
      ?hidden=${total === null}
      .value=${total ?? ""}
      @change=${(/** @type {Event} */ event) => aimAt(typed(event))}
    >
  `;
}
