// Charts and tables of figures. A chart is laid out in percentages, so its text keeps the page's
// size at any width.
import { html, nothing, svg } from "lit-html";
import { say, t } from "../i18n.js";

const FINGER_REACH_PX = 28;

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
 * A line chart, with the same figures as a table below it.
 * @param {Chart} chart
 * @param {number | null} [current] the index of a point to single out
 * @param {(index: number) => void} [pick] a press on a mark
 */
export function lineChart(chart, current = null, pick = () => {}) {
  const { title, axes, points, across, down, reference, marks } = chart;
  /** @type {(style: string, y: number) => unknown} */
  const line = (style, y) => svg`<line class=${style} x2="100%" y1="${y}%" y2="${y}%" />`;
  /** @type {(index: number, style: string, radius: number) => unknown} */
  const dot = (index, style, radius) =>
    svg`<circle class=${style} cx="${points[index].x}%" cy="${points[index].y}%" r=${radius} />`;
  /** @param {ChartMark} mark */
  const button = ({ index, label, style }) => svg`
    <g class="mark ${style}" role="button" tabindex="0" data-testid="mark" aria-label=${say(label)}
      aria-current=${index === current} @keydown=${onEnterOrSpace(() => pick(index))}>
      ${dot(index, "", 6)}
    </g>`;
  /** @param {MouseEvent} click */
  const pickNearest = (click) => {
    const mark = marks[nearestMark(click)];
    if (mark) pick(mark.index);
  };
  const rows = points.map(({ label, figure }) => [say(label), say(figure)]);
  return html`
    <div class="chart" @click=${pickNearest}>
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
          ${current === null ? nothing : dot(current, "current", 9)}
        </g>
        ${marks.map(button)}
      </svg>
    </div>
    <details><summary>${t("chart-as-table")}</summary>${dataTable(axes.map(say), rows)}</details>
  `;
}

/**
 * Marks lie closer together than a finger is wide, so a press goes to the nearest within reach.
 * @param {MouseEvent} click
 */
function nearestMark({ currentTarget, clientX, clientY }) {
  const marks = /** @type {Element} */ (currentTarget).querySelectorAll(".mark");
  const distances = [...marks].map((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return distances.indexOf(Math.min(FINGER_REACH_PX, ...distances));
}

/** @param {() => void} action */
const onEnterOrSpace = (action) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  action();
};
