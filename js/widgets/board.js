// One position away from any game: its card and dice, a move to try, and the coach's word on it.
import { html, nothing } from "lit-html";
import { say, t } from "../i18n.js";
import { choiceView, whyView } from "./advice.js";
import { diceRow } from "./dice.js";
import { scorecard } from "./scorecard.js";

/**
 * @typedef {object} Trial
 * @property {Board} board
 * @property {boolean[]} held
 * @property {Judgement | null} judgement of the move played or tried, if there is one
 * @property {boolean} isRevealed whether the best move shows, which ends the trying
 * @property {(place: number) => void} toggle
 * @property {(move: Box | number[]) => void} play a box, or the places held
 * @property {Judgement | null} [onTable] the move to show on the dice and card, if not the one judged
 * @property {string} [whose] what to call the move judged, if not "your move"
 * @property {unknown} [above] more for the slip of paper, before the verdict
 * @property {unknown} [aside] and after it
 * @property {Parameters<typeof scorecard>[0]["explain"]} [explain] a press on a row's name
 */

/** @param {Trial} trial */
export function board(trial) {
  const { layout, column, round, heading, dice, rollsLeft } = trial.board;
  const shown = trial.isRevealed ? trial.judgement : null;
  const made = shown && (trial.onTable ?? shown);
  const held = made ? dice.map((_, place) => made.chosenPlaces.includes(place)) : trial.held;
  const places = held.flatMap((isHeld, place) => (isHeld ? place : []));
  const mayHold = !shown && rollsLeft > 0;
  const mayRoll = mayHold && held.includes(false);
  return html`
    <div class="board felt" data-testid="board" data-round=${round} data-rolls-left=${rollsLeft}>
      <div class="parts">
        <div class="paper">
          <p class="row"><span>${say(heading)}</span><span>${t("board-total")} <b>${column.total}</b></span></p>
          ${scorecard({
            layout,
            seats: [column],
            hook: "board-box",
            advised: shown?.best.box,
            played: made?.chosen.box,
            explain: trial.explain,
            pick: shown ? undefined : (_, box) => trial.play(/** @type {Box} */ (box)),
          })}
        </div>
        <div class="play">
          ${diceRow({ dice, held, isLive: mayHold, advised: shown?.bestPlaces, hook: "board-die", toggle: trial.toggle })}
          <button
            class="button primary"
            data-testid="board-roll"
            data-once
            ?hidden=${!mayHold}
            aria-disabled=${!mayRoll}
            @click=${() => mayRoll && trial.play(places)}
          >${t("board-roll", { held: places.length })}</button>
          <div class="slip stack" data-part>
            <div class="stack" aria-live="polite">${trial.above}${shown ? answer(shown, trial) : question(trial)}</div>
            ${trial.aside}
          </div>
        </div>
      </div>
    </div>
  `;
}

/**
 * A move after its label, with its grade.
 * @param {string} label
 * @param {Judgement} judgement
 */
export const graded = (label, { chosen, grade, tag }) => html`
  <p class="row">
    <span>${label} <b>${choiceView(chosen)}</b></span>
    <span class="tag graded" data-testid="grade" data-grade=${grade}>${say(tag)}</span>
  </p>
`;

/** @param {Trial} trial */
const question = ({ board: { prompt }, judgement }) =>
  judgement
    ? html`<p class="behind" data-testid="wrong">${t("board-try")} <b>${choiceView(judgement.chosen)}</b><br>${say(judgement.objection)}</p>`
    : html`<p>${say(prompt)}</p>`;

/**
 * @param {Judgement} judgement
 * @param {Trial} trial
 */
function answer(judgement, { whose = t("board-yours") }) {
  const { chosen, best, why } = judgement;
  const solution = html`<p class="solution" data-testid="solution" data-choice=${best.key}>${t("board-best")} <b>${choiceView(best)}</b></p>`;
  return [graded(whose, judgement), chosen.key === best.key ? nothing : solution, whyView(why)];
}
