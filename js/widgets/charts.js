// Charts and tables of figures.
import { html, nothing, svg } from "lit-html";
import { words } from "../text/language.js";

const PLOT = { left: 40, right: 326, top: 10, bottom: 150 };

/**
 * The first cell of each row is its header.
 * @param {unknown[]} head
 * @param {unknown[][]} rows
 */
export const dataTable = (head, rows) => html`
  <table class="data">
    <thead><tr>${head.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>
`;

/**
 * A figure after a bar of its length.
 * @param {number} share of the longest bar
 * @param {string} figure
 */
export const bar = (share, figure, style = "") => html`
  <span class="bar ${style}">
    <svg aria-hidden="true"><rect width="${share * 100}%" height="100%" rx="3" /></svg><span>${figure}</span>
  </span>
`;

/**
 * A line chart, with the same figures as a table below it.
 * @param {{title: string, head: string[], labels: string[], values: number[],
 *   tick: (value: number) => string, figure: (value: number) => string,
 *   reference?: number, mark?: number}} chart
 */
export function lineChart({ title, head, labels, values, tick, figure, reference, mark }) {
  const ticks = roundTicks(reference === undefined ? values : [...values, reference]);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const last = values.length - 1;
  /** @param {number} index */
  const x = (index) => PLOT.left + (last ? index / last : 0.5) * (PLOT.right - PLOT.left);
  /** @param {number} value */
  const y = (value) => PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  /** @param {number} value */
  const level = (value) => `M${PLOT.left} ${y(value)}H${PLOT.right}`;
  /** @param {number} index */
  const label = (index) => {
    const anchor = last && (index === 0 ? "start" : index === last && "end");
    return svg`<text x=${x(index)} y=${PLOT.bottom + 17} text-anchor=${anchor || "middle"}>${labels[index]}</text>`;
  };
  return html`
    <svg class="chart" viewBox="0 0 334 172" role="img" aria-label=${title}>
      ${ticks.map(
        (value) => svg`
          <path class="grid" d=${level(value)} />
          <text x=${PLOT.left - 6} y=${y(value) + 4} text-anchor="end">${tick(value)}</text>`,
      )}
      ${reference === undefined ? nothing : svg`<path class="reference" d=${level(reference)} />`}
      <polyline points=${values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
      ${values.map(
        (value, index) =>
          svg`<circle class=${index === mark ? "mark" : ""} cx=${x(index)} cy=${y(value)} r=${index === mark ? 5 : 2.2} />`,
      )}
      ${[...new Set([0, Math.round(last / 2), last])].map(label)}
    </svg>
    <details>
      <summary>${words().review.asTable}</summary>
      ${dataTable(
        head,
        values.map((value, index) => [labels[index], figure(value)]),
      )}
    </details>
  `;
}

/**
 * A few round, evenly spaced numbers that span the values.
 * @param {number[]} values
 */
function roundTicks(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, index) => (first + index) * step);
}
