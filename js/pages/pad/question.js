// "What should I do?" The card is known, so it asks only for the roll.
import { html, nothing } from "lit-html";
import { words } from "../../text/language.js";
import { adviceView } from "../../widgets/advice.js";
import { rollEntry } from "../../widgets/roll-entry.js";
import { declareServed, enterRoll, keep, own, write } from "./actions.js";
import { fault, whose } from "./points.js";

/** @param {TableView} table */
export function questionDialog(table) {
  const text = words().pad;
  const { roll, answer } = own;
  return {
    title: html`${text.ask} ${whose(table, table.seat)}`,
    grows: true,
    body: html`
      ${rollEntry(roll, enterRoll)}${fault()}
      ${table.coached ? nothing : html`<p class="note">${text.willBeCoached}</p>`}
      <div class="pad-answer" aria-live="polite">${answer ? advised(answer) : nothing}</div>
    `,
  };
}

/** @param {PadAdvice} answer */
function advised({ advice, entry, isServedWin }) {
  const text = words().pad;
  /** @type {(label: string, press: () => unknown) => unknown} */
  const follow = (label, press) =>
    html`<button class="button primary" data-testid="follow" data-once @click=${press}>${label}</button>`;
  if (isServedWin) return html`<p>${text.servedWins}</p>${follow(text.endGame, declareServed)}`;
  const step = entry
    ? follow(text.write, () => write(entry))
    : follow(text.nextRoll, () => keep(advice.best.keep));
  return html`${adviceView(advice)}${step}`;
}
