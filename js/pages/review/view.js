// The review: a verdict, the game on the board, its charts, and the sum that tells luck from skill.
import { html, nothing } from "lit-html";
import { loader, pageLoader, whenLoaded } from "../../actions/loader.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { lineChart } from "../../widgets/charts.js";
import { segments } from "../../widgets/controls.js";
import { sharePanel } from "../duel/share.js";
import { inlineRefusal } from "../frame/notices.js";
import { address, goTo, move, replay } from "./replay.js";

const page = pageLoader("review", "review.page", (fragment) => ({ fragment }));
const afterPage = () => page.view && address();
const usualLoss = loader("review.usual_loss", afterPage, () => state.historyChanges);
const chances = loader("review.chances", afterPage);

export const reviewPage = () => whenLoaded(page, reviewed);

/** @param {ReviewView} review */
function reviewed(review) {
  const seats = review.seats.map(({ label, hook, href = "" }, seat) => ({
    label: say(label),
    testId: hook,
    isChosen: seat === review.seat,
    choose: () => location.replace(href),
  }));
  return html`
    ${seats.length ? segments(t("review-seats"), seats) : nothing}
    <div class="review">
      <section class="sheet verdict" data-testid="verdict"><h2>${say(review.title)}</h2>${review.verdict.map(line)}</section>
      ${move.view ? replay(move.view) : inlineRefusal(move.refusal)}
      ${review.curve ? curve(review.curve, review.curveNote) : nothing}
      ${chances.view ? chanceChart(chances.view) : nothing}${sum(review)}
    </div>
  `;
}

/** @param {ReviewLine} line */
const line = ({ hook, value, text }) =>
  html`<p data-testid=${hook} data-value=${value}>${say(text)}</p>`;

/**
 * @param {Chart} chart its first point is the start, before move 0
 * @param {Message} note
 */
function curve(chart, note) {
  const show = (/** @type {number} */ index) => {
    goTo(index - 1);
    document.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
  };
  return html`
    <section class="sheet curve">
      <h2>${say(chart.title)}</h2>
      <p class="note">${say(note)}</p>
      ${lineChart(chart, move.view && move.view.at + 1, show)}
    </section>
  `;
}

/** @type {(marks: number[], legend: Message[]) => unknown} */
const roundBars = (marks, legend) => html`
  <h3>${t("review-rounds")}</h3>
  <ol class="round-marks" data-testid="round-marks">
    ${marks.map((mark, round) => html`<li><i data-mark=${mark} role="img" aria-label=${say(legend[mark])}></i>${round + 1}</li>`)}
  </ol>
  <p class="round-marks note" aria-hidden="true">
    ${legend.map((name, mark) => html`<span><i data-mark=${mark}></i>${say(name)}</span>`)}
  </p>
`;

/** @param {ReviewView["terms"][0]} term */
const term = ([label, { hook, value, text }]) =>
  html`<div><dt>${say(label)}</dt><dd data-testid=${hook} data-value=${value}>${say(text)}</dd></div>`;

/** @param {ReviewView} review */
const sum = ({ id, terms, sumNote, marks, legend, perfect, steps }) => html`
  <section class="sheet luck-and-skill">
    <h2>${t("review-sum")}</h2>
    <dl class="terms" data-testid="equation">${terms.map(term)}</dl>
    <p class="note">${say(sumNote)}</p>
    ${usualLoss.view && line(usualLoss.view)}${perfect.map(line)}
    ${marks.length ? roundBars(marks, legend) : nothing}
    <div class="buttons" ?hidden=${!steps.length}>${steps.map((step) => stepButton(step))}</div>
    ${sharePanel(id)}
  </section>
`;

/** @param {Chances} chances */
const chanceChart = ({ hook, target, note, story, chart, turningPoint }) => html`
  <section class="sheet chase" data-testid=${hook} data-target=${target ?? nothing}>
    <h2>${say(chart.title)}</h2>
    <p data-testid="story">${say(story)}</p>
    <p class="note">${say(note)}</p>
    ${lineChart(chart, turningPoint)}
  </section>
`;
