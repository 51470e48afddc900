// "What should I do?" The card is known, so it asks only for the roll.

import { html, nothing } from "lit-html";
import { t } from "../../i18n.js";
import { adviceView } from "../../widgets/advice.js";
import { rollEntry } from "../../widgets/roll-entry.js";
import { inlineRefusal } from "../frame/notices.js";
import { declareServed, enterRoll, keep, own, write } from "./actions.js";
import { whose } from "./points.js";

/** @param {TableView} table */
export const questionDialog = (table) => ({
  title: html`${t("pad-ask")} ${whose(table.seat)}`,
  grows: true,
  body: html`
    ${rollEntry(own.roll, enterRoll)}${inlineRefusal(own.fault)}
    <p class="note" ?hidden=${table.coached}>${t("pad-will-be-coached")}</p>
    <div class="pad-answer">${own.answer ? advised(own.answer) : nothing}</div>
  `,
});

/** @param {PadAdvice} answer */
function advised({ advice, entry, isServedWin }) {
  /** @type {(label: string, press: () => unknown) => unknown} */
  const follow = (label, press) =>
    html`<button class="button primary" data-testid="follow" data-once @click=${press}>${label}</button>`;
  if (isServedWin)
    return html`<p>${t("pad-served-means")}</p>${follow(t("pad-served"), declareServed)}`;
  if (entry) return html`${adviceView(advice)}${follow(t("pad-write"), () => write(entry))}`;
  return html`${adviceView(advice)}${follow(t("pad-next-roll"), () => keep(advice.best.keep))}`;
}
