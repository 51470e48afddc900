// What the end of a game on a day's dice adds to the result.
import { html, nothing } from "lit-html";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";

export function untilNext() {
  const minutes = state.minutesToMidnight;
  return t("daily-next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

/** @param {DailyEnding} ending */
export function dailyEnding({ marks, marksLabel, perfect, perfectText, isTodays }) {
  const squares = marks.map((mark) => html`<i data-mark=${mark}></i>`);
  return html`
    <div class="daily-ending" data-testid="daily-ending">
      ${marks.length ? html`<p class="squares" role="img" aria-label=${say(marksLabel)}>${squares}</p>` : nothing}
      <p data-testid="daily-perfect" data-value=${perfect}>${say(perfectText)}</p>
      ${isTodays ? html`<p>${untilNext()}</p>` : nothing}
    </div>
  `;
}
