// Charts and tables of figures. A chart is laid out in percentages, so its text keeps the page's
// size at any width.
import { html, nothing, svg } from "lit-html";
import { say, t } from "../i18n.js";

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
 * @param {Chart} chart
 * @param {number | null} [current] the index of a point to single out
 * @param {(index: number) => void} [pick] a press on a mark
 */
export function lineChart(chart, current = null, pick = () => {}) {
  const { title, axes, points, across, down, reference, trend, marks } = chart;
  /** @type {(style: string, from: number, to?: number) => unknown} */
  const line = (style, from, to = from) =>
    svg`<line class=${style} x2="100%" y1="${from}%" y2="${to}%" />`;
  /** @type {(index: number, style: string, radius: number) => unknown} */
  const dot = (index, style, radius) =>
    svg`<circle class=${style} cx="${points[index].x}%" cy="${points[index].y}%" r=${radius} />`;
  /** @param {ChartMark} mark */
  const button = ({ index, label, style }) => svg`
    <g class="mark ${style}" role="button" tabindex="0" data-testid="mark" aria-label=${say(label)}
      aria-current=${index === current} @click=${() => pick(index)} @keydown=${onEnterOrSpace(() => pick(index))}>
      ${dot(index, "target", 14)}${dot(index, "", 6)}
    </g>`;
  const rows = points.map(({ label, figure }) => [say(label), say(figure)]);
  return html`
    <div class="chart ${trend ? "trended" : ""}">
      <svg role=${marks.length ? "group" : "img"} aria-label=${say(title)}>
        <g aria-hidden="true">
          ${down.map(({ at, label }) => svg`${line("grid", at)}<text class="level" y="${at}%" dx="-6" dy="0.35em">${say(label)}</text>`)}
          ${across.map(({ at, label }) => svg`<text x="${at}%" y="100%" dy="1.4em">${say(label)}</text>`)}
          <text x="50%" y="100%" dy="2.7em">${say(axes[0])}</text>
          ${reference === null ? nothing : line("reference", reference)}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points=${points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          </svg>
          ${points.map((_, index) => dot(index, "point", 2.2))}
          ${trend ? line("trend", trend[0], trend[1]) : nothing}
          ${current === null ? nothing : dot(current, "current", 9)}
        </g>
        ${marks.map(button)}
      </svg>
    </div>
    <details><summary>${t("chart-as-table")}</summary>${dataTable(axes.map(say), rows)}</details>
  `;
}

/** @param {() => void} action */
const onEnterOrSpace = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  action();
};
