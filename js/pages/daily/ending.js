// What the end of a game on a day's dice adds to the result.
import { html, nothing } from "lit-html";
import { state } from "../../state.js";
import { words } from "../../text/language.js";

export function untilNext() {
  const minutes = state.minutesToMidnight;
  return words().daily.next(Math.floor(minutes / 60), minutes % 60);
}

/** @param {TableView} table */
export function dailyEnding({ day, seats, rival }) {
  if (!day) return nothing;
  const text = words().daily;
  const { headline, today } = state;
  const squares = headline?.rounds.map((mark) => html`<i data-mark=${mark}></i>`);
  const label = `${text.rounds}: ${headline?.rounds.map((mark) => text.marks[mark]).join(", ")}`;
  return html`
    <div class="daily-ending" data-testid="daily-ending">
      ${headline && !rival ? html`<p class="squares" role="img" aria-label=${label}>${squares}</p>` : nothing}
      <p>
        ${headline ? html`<span data-testid="daily-perfect" data-value=${headline.perfect}>${text.perfect(headline.perfect, seats[0].total)}</span>` : nothing}
        ${day === today ? untilNext() : nothing}
      </p>
    </div>
  `;
}
