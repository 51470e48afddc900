// The review: a verdict, the game on the board, and the sum that tells luck from skill.
import { html, nothing } from "lit-html";
import { playSameDice } from "../../actions/new-game.js";
import { chanceInWords, seatName, words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import { bar, lineChart } from "../../widgets/charts.js";
import { segments } from "../../widgets/controls.js";
import { share, sharePanel } from "../duel/share.js";
import { own } from "./actions.js";
import { reviewFragment } from "./fragment.js";
import { curve, replay } from "./replay.js";

/** @type {ReviewView["rating"][]} */
const SCALE = ["costly", "fair", "good", "excellent", "flawless"];

export function reviewPage() {
  const { review, chase, isRefused } = own;
  if (!review) return isRefused ? nothing : html`<p>${words().nav.wait}</p>`;
  const seats = review.players.map((player, seat) => ({
    label: seatName(player, seat),
    testId: `review-seat-${seat}`,
    isChosen: seat === review.seat,
    choose: () => location.replace(reviewFragment(review.id, seat)),
  }));
  return html`
    ${seats.length > 1 ? segments(words().review.seats, seats) : nothing}
    <div class="review">
      ${verdict(review)}${review.decisions.length ? [replay(review), curve(review)] : nothing}
      ${sum(review)}${chase ? chased(chase) : nothing}
    </div>
  `;
}

/** @param {ReviewView} review */
function verdict({ rating, ending, choices, bestChoices, mistaken, risked }) {
  const text = words().review;
  const usual = rating ? own.usualLoss : null;
  const level = SCALE.indexOf(rating) + 1;
  const pips = SCALE.map((_, at) => html`<i class=${at < level ? "lit" : ""}></i>`);
  /** @type {(label: string, loss: number, testId: string, style?: string) => unknown} */
  const row = (label, loss, testId, style) => html`
    <dt>${label}</dt>
    <dd data-testid=${testId} data-value=${loss}>${bar(loss / Math.max(mistaken, usual ?? 0, 1), number(loss, 1), style)}</dd>
  `;
  const losses =
    usual === null
      ? html`<p>${text.lost(mistaken)}</p>`
      : html`<p>${text.pointsLost}</p><dl class="losses">${row(text.thisGame, mistaken, "mistaken")}${row(text.usual, usual, "usual-loss", "faint")}</dl>`;
  return html`
    <section class="sheet verdict" data-testid="verdict" data-rating=${rating ?? nothing}>
      <div class="row">
        <h2>${rating ? text.ratings[rating] : ending === "served" ? text.served : text.abandoned}</h2>
        ${rating ? html`<span class="scale" role="img" aria-label=${text.position(level, SCALE.length)}>${pips}</span>` : nothing}
      </div>
      <p data-testid="best-choices" data-value=${bestChoices}>${choices ? text.bestOf(bestChoices, choices) : text.nothing}</p>
      ${bestChoices < choices || usual !== null ? losses : nothing}
      ${risked ? html`<p data-testid="risked" data-value=${risked}>${text.risked(risked)}</p>` : nothing}
    </section>
  `;
}

/** @param {ReviewView} review */
function sum(review) {
  const text = words().review;
  const { par, luck, loss, total } = review.shown;
  const { id, ending, perfect } = review;
  const isWhole = ending === "complete";
  /**
   * @param {string} label
   * @param {string} figure
   * @param {{style?: string, testId?: string, value?: number}} more
   */
  const term = (label, figure, { style = "", testId, value } = {}) => html`
    <div>
      <dt>${label}</dt>
      <dd class=${style} data-testid=${testId ?? nothing} data-value=${value?.toFixed(10) ?? nothing}>${figure}</dd>
    </div>
  `;
  const buttons = html`
    <div class="buttons">
      <button class="button" data-testid="same-dice" @click=${() => playSameDice(id)}>${text.sameDice}</button>
      <button class="button" data-testid="share" @click=${() => share(id)}>${text.challenge}</button>
    </div>
  `;
  return html`
    <section class="sheet luck-and-skill">
      <h2>${text.sum}</h2>
      <dl class="terms" data-testid="equation">
        ${term(text.par, number(par, 1))}
        ${term(
          text.luck,
          luck ? `${luck < 0 ? "−" : "+"} ${number(Math.abs(luck), 1)}` : number(0),
          {
            style: luck < 0 ? "behind" : "ahead",
            testId: "luck",
            value: review.luck,
          },
        )}
        ${term(
          review.risked ? text.lossAndRisks : text.loss,
          loss ? `− ${number(loss, 1)}` : number(0),
          {
            style: loss ? "behind" : "",
            testId: "loss",
            value: review.loss,
          },
        )}
        ${term(isWhole ? text.total : text.heading, `= ${number(total, isWhole ? 0 : 1)}`)}
      </dl>
      <p class="note">${text.explained} ${isWhole ? nothing : text.unfinished}</p>
      ${perfect === null ? nothing : html`<p data-testid="perfect" data-value=${perfect}>${text.perfect(perfect)}</p>`}
      ${review.canShare ? buttons : nothing}${sharePanel(id)}
    </section>
  `;
}

/** @param {Chase} chase */
function chased({ mark, curve: chances, isReached, steepest, lostIn }) {
  const { review: text, game } = words();
  const title = text.chase[mark.kind](mark.total);
  const fall =
    steepest &&
    text.fall(steepest, chanceInWords(chances[steepest - 1]), chanceInWords(chances[steepest]));
  return html`
    <section class="sheet chase" data-testid="chase" data-target=${mark.target}>
      <h2>${title}</h2>
      <p class="note">${text.chaseNote}</p>
      <p>${isReached ? text.reached : fall} ${lostIn && lostIn !== steepest ? text.lostIn(lostIn) : nothing}</p>
      ${lineChart({
        title,
        head: [game.round, text.chance],
        labels: chances.map((_, round) => (round ? `${game.round} ${round}` : text.start)),
        values: chances,
        tick: (value) => number(value, 0, { style: "percent", maximumSignificantDigits: 2 }),
        figure: chanceInWords,
        current: steepest ?? undefined,
      })}
    </section>
  `;
}
