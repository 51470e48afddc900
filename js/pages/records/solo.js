// The figures of the solo games that count, uncoached and coached apart.
import { html, nothing } from "lit-html";
import { words } from "../../text/language.js";
import { date, number, percent } from "../../text/locale.js";
import { bar, dataTable, lineChart } from "../../widgets/charts.js";
import { segments } from "../../widgets/controls.js";
import { reviewFragment } from "../review/fragment.js";
import { own, showCoached } from "./actions.js";

/** @param {Records} records */
export function soloRecords(records) {
  const text = words().records;
  const kinds = /** @type {const} */ (["uncoached", "coached"]).map((kind) => ({
    label: text[kind],
    testId: `show-${kind}`,
    isChosen: own.showsCoached === (kind === "coached"),
    choose: () => showCoached(kind === "coached"),
  }));
  const figures = own.showsCoached ? records.coached : records.uncoached;
  const { play, scores, losses } = figures;
  return html`
    ${segments(text.which, kinds)}
    <div class="sheet">
      ${tiles(figures)}${play ? bestGames(figures) : html`<p>${text.none}</p>`}
      <p class="note">${text.policy}</p>
    </div>
    ${trend("scores", scores, "", records.perfect.mean)}${trend("losses", losses, text.lossesNote, 0)}
    ${play ? comparison(play, records.perfect) : nothing}
  `;
}

/** @param {SoloFigures} figures */
function tiles({ games, top, play, abandoned }) {
  const text = words().records;
  const prefix = own.showsCoached ? "coached-" : "";
  /**
   * @param {"games" | "best" | "average"} name
   * @param {number | undefined} value
   */
  const figure = (name, value, decimals = 0) => html`
    <dt>${text[name]}</dt>
    <dd data-testid=${prefix + name} data-value=${value ?? nothing}>${value === undefined ? "–" : number(value, decimals)}</dd>
  `;
  return html`
    <dl class="tiles">
      <div>${figure("best", top[0]?.total)}</div>
      <div>
        ${figure("average", play?.mean, 1)}
        <dd class="note" data-testid="${prefix}abandoned" data-value=${abandoned}>${text.abandoned(abandoned)}</dd>
      </div>
      <div>${figure("games", games)}</div>
    </dl>
  `;
}

/** @param {SoloFigures} figures */
const bestGames = ({ top }) => html`
  <h2>${words().records.top}</h2>
  <ol class="rows top" data-testid="top">
    ${top.map(({ id, day, total }) => html`<li><a href=${reviewFragment(id)}><b>${total}</b> <span>${date(day)}</span></a></li>`)}
  </ol>
`;

/**
 * @param {"scores" | "losses"} name
 * @param {Run[]} runs
 * @param {string} note
 * @param {number} perfect
 */
function trend(name, runs, note, perfect) {
  const text = words().records;
  if (runs.length < 2) return nothing;
  const size = runs[0].last;
  return html`
    <section class="sheet" data-testid="${name}-chart">
      <h2>${text[name]}</h2>
      <p class="note">${note} ${size > 1 ? text.averaged(size) : nothing} <span class="legend-line dashed">${text.perfect}</span></p>
      ${lineChart({
        title: text[name],
        head: [text.game, text[name]],
        labels: runs.map(({ first, last }) => text.run(first, last)),
        values: runs.map(({ value }) => value),
        tick: (value) => number(value, value % 1 ? 1 : 0),
        figure: (value) => number(value, value % 1 ? 1 : 0),
        reference: perfect,
      })}
    </section>
  `;
}

/**
 * @param {Play} own
 * @param {Play} perfect
 */
function comparison(own, perfect) {
  const { records: text, boxes, game, review } = words();
  const both = [own, perfect];
  const widest = Math.max(...both.flatMap(({ bands }) => bands.map(({ share }) => share)));
  const bands = own.bands.map(({ from }, band) => {
    const next = own.bands[band + 1]?.from;
    const range = band === 0 ? `< ${next}` : next ? `${from}–${next - 1}` : `${from}+`;
    const shares = both.map((play) => play.bands[band].share);
    return [
      range,
      ...shares.map((share, side) => bar(share / widest, percent(share), side ? "faint" : "")),
    ];
  });
  const averages = [
    .../** @type {Box[]} */ (Object.keys(perfect.boxes)).map((box) => [
      boxes[box],
      ...both.map((play) => number(play.boxes[box], 1)),
    ]),
    [text.withUpperBonus, ...both.map((play) => percent(play.upperBonus))],
    [text.withYacht, ...both.map((play) => percent(play.yacht))],
  ];
  return html`
    <section class="sheet bars paired">
      <h2>${text.spread}</h2>
      ${dataTable([review.total, text.you, text.perfect], bands)}
    </section>
    <section class="sheet">
      <h2>${text.boxes}</h2>
      ${dataTable([game.category, text.you, text.perfect], averages)}
    </section>
  `;
}
