// Charts and tables of figures. A chart is laid out in percentages, so its text keeps the page's
// size at any width.
import { html, nothing, svg } from "lit-html";
import { words } from "../text/language.js";
import { number } from "../text/locale.js";
import { roundScale, roundTicks } from "./axes.js";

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
 * @typedef {object} Mark a point that can be pressed
 * @property {number} index
 * @property {string} label
 * @property {() => void} pick
 * @property {string} [style] a class for it
 */
/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string[]} head the names of the two axes
 * @property {string[]} labels of each point, for the table
 * @property {number[]} values
 * @property {(value: number) => string} tick a value on the axis
 * @property {(value: number) => string} figure a value in the table
 * @property {number[]} [places] of the points along the bottom axis, rising; else 0, 1, 2 …
 * @property {number} [reference] a level to draw dashed
 * @property {number[] | null} [trend] the trend line's values at the first and the last point
 * @property {Mark[]} [marks]
 * @property {number} [current] the index of a point to single out
 */

/**
 * A line chart, with the same figures as a table below it.
 * @param {Chart} chart
 */
export function lineChart(chart) {
  const { title, head, labels, values, tick, figure, reference, trend, current } = chart;
  const { places = values.map((_, index) => index), marks = [] } = chart;
  const levels = roundScale([...values, ...(trend ?? []), reference ?? values[0]]);
  const [first, last] = [places[0], places[places.length - 1]];
  const across = percentBetween(first, last);
  const down = percentBetween(levels[levels.length - 1], levels[0]);
  /** @type {(style: string, from: number, to?: number) => unknown} */
  const line = (style, from, to = from) =>
    svg`<line class=${style} x2="100%" y1="${down(from)}%" y2="${down(to)}%" />`;
  /** @type {(index: number, style: string, radius: number) => unknown} */
  const dot = (index, style, radius) =>
    svg`<circle class=${style} cx="${across(places[index])}%" cy="${down(values[index])}%" r=${radius} />`;
  /** @param {Mark} mark */
  const button = ({ index, label, pick, style = "" }) => svg`
    <g class="mark ${style}" role="button" tabindex="0" data-testid="mark" aria-label=${label}
      aria-current=${index === current} @click=${pick} @keydown=${onEnterOrSpace(pick)}>
      ${dot(index, "target", 14)}${dot(index, "", 6)}
    </g>`;
  return html`
    <div class="chart ${trend ? "trended" : ""}">
      <svg role=${marks.length ? "group" : "img"} aria-label=${title}>
        <g aria-hidden="true">
          ${levels.map((level) => svg`${line("grid", level)}<text class="level" y="${down(level)}%" dx="-6" dy="0.35em">${tick(level)}</text>`)}
          ${roundTicks(first, last).map((place) => svg`<text x="${across(place)}%" y="100%" dy="1.4em">${number(place)}</text>`)}
          <text x="50%" y="100%" dy="2.7em">${head[0]}</text>
          ${reference === undefined ? nothing : line("reference", reference)}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points=${values.map((value, index) => `${across(places[index])},${down(value)}`).join(" ")} />
          </svg>
          ${values.map((_, index) => dot(index, "point", 2.2))}
          ${trend ? line("trend", trend[0], trend[1]) : nothing}
          ${current === undefined ? nothing : dot(current, "current", 9)}
        </g>
        ${marks.map(button)}
      </svg>
    </div>
    <details>
      <summary>${words().charts.asTable}</summary>
      ${dataTable(
        head,
        values.map((value, index) => [labels[index], figure(value)]),
      )}
    </details>
  `;
}

/** @type {(from: number, to: number) => (value: number) => number} */
const percentBetween = (from, to) => (value) =>
  from === to ? 50 : (100 * (value - from)) / (to - from);

/** @param {() => void} action */
const onEnterOrSpace = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  action();
};
