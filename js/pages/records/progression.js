// A chart of one figure over a player's games.
import { html, nothing } from "lit-html";
import { words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import { lineChart } from "../../widgets/charts.js";

/**
 * @param {string} hook
 * @param {string} title
 * @param {Series} series
 * @param {number} perfect
 */
export function progression(hook, title, { runs, trend }, perfect) {
  const text = words().records;
  if (runs.length < 2) return nothing;
  const size = runs[0].last;
  const figure = (/** @type {number} */ value) => number(value, value % 1 ? 1 : 0);
  return html`
    <div class="progression" data-testid="${hook}-chart">
      <p class="note">
        ${trend ? html`<span class="legend-line">${text.trend}</span>` : nothing}
        <span class="legend-line dashed">${text.perfect}</span>
        ${size > 1 ? text.averaged(size) : nothing}
      </p>
      ${lineChart({
        title,
        head: [text.game, title],
        labels: runs.map(({ first, last }) => text.run(first, last)),
        places: runs.map(({ first, last }) => (first + last) / 2),
        values: runs.map(({ value }) => value),
        tick: figure,
        figure,
        reference: perfect,
        trend: trend?.ends,
      })}
    </div>
  `;
}
