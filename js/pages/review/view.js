// The review: one sum, the costliest mistakes, the charts, and every decision.
import { html, nothing } from "lit-html";
import { playSameDice } from "../../actions/new-game.js";
import { chanceInWords, seatName, words } from "../../text/language.js";
import { number, signed } from "../../text/locale.js";
import { lineChart } from "../../widgets/charts.js";
import { segments } from "../../widgets/controls.js";
import { faces } from "../../widgets/dice.js";
import { share, sharePanel } from "../duel/share.js";
import { choice } from "../hint/view.js";
import { own, reviewFragment } from "./actions.js";
import { puzzle } from "./puzzle.js";

export function reviewPage() {
  const { review, chase, isReviewRefused } = own;
  if (!review) return isReviewRefused ? nothing : html`<p>${words().nav.wait}</p>`;
  const text = words().review;
  const seats = review.players.map((player, seat) => ({
    label: seatName(player, seat),
    testId: `review-seat-${seat}`,
    isChosen: seat === review.seat,
    choose: () => location.replace(reviewFragment(review.id, seat)),
  }));
  return html`
    ${seats.length > 1 ? segments(text.seats, seats) : nothing}${headline(review)}
    <section class="sheet">
      <h2>${text.puzzles}</h2>
      ${review.puzzles.length ? review.puzzles.map(puzzle) : html`<p>${text.flawless}</p>`}
    </section>
    ${expectation(review)}${chase ? recordChase(chase) : nothing}
    <details class="sheet" data-testid="decisions">
      <summary>${text.decisions(review.decisions.length)}</summary>
      <ol class="rows">${review.decisions.map(decision)}</ol>
    </details>
  `;
}

/** @param {Review} review */
function headline(review) {
  const text = words().review;
  const { par, luck, loss, total } = review.shown;
  /**
   * @param {string} label
   * @param {string} figure
   * @param {{style?: string, testId?: string, value?: number}} more
   */
  const term = (label, figure, { style = "", testId, value } = {}) => html`
    <div class=${style}>
      <dt>${label}</dt>
      <dd data-testid=${testId ?? nothing} data-value=${value?.toFixed(10) ?? nothing}>${figure}</dd>
    </div>
  `;
  const buttons = html`
    <div class="buttons">
      <button class="button" data-testid="same-dice" @click=${() => playSameDice(review.id)}>${text.sameDice}</button>
      <button class="button" data-testid="share" @click=${() => share(review.id)}>${text.challenge}</button>
    </div>
  `;
  return html`
    <div class="sheet">
      <dl class="equation" data-testid="equation">
        ${term(text.par, number(par, 1))}
        ${term(text.luck, `${luck < 0 ? "−" : "+"} ${number(Math.abs(luck), 1)}`, {
          style: luck < 0 ? "behind" : "ahead",
          testId: "luck",
          value: review.luck,
        })}
        ${term(text.loss, `− ${number(loss, 1)}`, { style: loss ? "behind" : "", testId: "loss", value: review.loss })}
        ${term(review.complete ? text.total : text.heading, `= ${number(total, review.complete ? 0 : 1)}`)}
      </dl>
      <p class="note">${text.explained} ${review.complete ? nothing : text.unfinished}</p>
      <p data-testid="perfect" data-value=${review.perfect}>${text.perfect(review.perfect)}</p>
      ${review.canShare ? buttons : nothing}${sharePanel(review.id)}
    </div>
  `;
}

/** @param {number[]} curve */
const roundLabels = (curve) =>
  curve.map((_, round) => (round ? `${words().game.round} ${round}` : words().review.start));

/** @param {Review} review */
function expectation({ curve }) {
  const text = words().review;
  return html`
    <section class="sheet">
      <h2>${text.curve}</h2>
      <p class="note">${text.curveNote}</p>
      ${lineChart({
        title: text.curve,
        head: [words().game.round, text.expected],
        labels: roundLabels(curve),
        values: curve,
        tick: (value) => number(value, value % 1 ? 1 : 0),
        figure: (value) => number(value, 1),
        reference: curve[0],
      })}
    </section>
  `;
}

/** @param {Chase} chase */
function recordChase({ target, curve, reached, fall, lostInRound }) {
  const text = words().review;
  const slipped =
    fall &&
    text.fall(fall.round, fall.cause === "roll", chanceInWords(fall.from), chanceInWords(fall.to));
  return html`
    <section class="sheet" data-testid="chase" data-target=${target}>
      <h2>${text.chase(target)}</h2>
      <p class="note">${text.chaseNote}</p>
      <p>${reached ? text.reached : slipped} ${lostInRound ? text.lost(lostInRound) : nothing}</p>
      ${lineChart({
        title: text.chase(target),
        head: [words().game.round, words().analysis.chance],
        labels: roundLabels(curve),
        values: curve,
        tick: (value) => number(value, 0, { style: "percent", maximumSignificantDigits: 2 }),
        figure: chanceInWords,
        current: fall?.round,
      })}
    </section>
  `;
}

/** @param {Decision & {luck: number}} made */
function decision({ round, rollsLeft, dice, chosen, best, cost, grade, luck }) {
  const { review: text, game } = words();
  return html`
    <li class="decision">
      <small>${text.when(round, game.rollsLeft(rollsLeft))} · ${text.luck} ${signed(luck, 1)}</small>
      <span class="grade ${grade}">${text.grades[grade]}${grade === "best" ? nothing : ` −${number(cost, 1)}`}</span>
      <p>${faces(dice)} → ${choice(chosen)}</p>
      ${grade === "best" ? nothing : html`<p><b>${text.best}:</b> ${choice(best)}</p>`}
    </li>
  `;
}
