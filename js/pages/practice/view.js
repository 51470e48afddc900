// Practice: ten positions on the board, with the reason after each.
import { html, nothing } from "lit-html";
import { rulesName } from "../../text/boxes.js";
import { habitInWords } from "../../text/habits.js";
import { words } from "../../text/language.js";
import { date } from "../../text/locale.js";
import { board } from "../../widgets/board.js";
import { segments } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { explainRow } from "../frame/explanation.js";
import { answer, deal, next, own, toggle } from "./actions.js";

const RULES_TO_REMEMBER = 3;

export function practicePage() {
  const text = words().practice;
  const { round, stage, at, answers } = own;
  if (!round && stage === "failed") {
    return html`<p><button class="button" data-testid="another-round" @click=${() => deal(null)}>${text.retry}</button></p>`;
  }
  if (!round)
    return html`<p role="status">${text[stage === "grading" ? "grading" : "dealing"]}</p>`;
  const isOver = at === round.drills.length;
  return html`
    <div class="practice stack" data-part>
      ${isOver ? ending(round, answers) : html`${standing(round)}${position(round.drills[at])}`}
      <p class="note">${round.isPersonal ? text.personal : text.common} ${text.nearEnough}</p>
      ${round.ruleSets.length > 1 ? ruleSetChoice(round) : nothing}
    </div>
  `;
}

/** @param {PracticeRound} round */
function standing({ drills, rules }) {
  const { at, answers } = own;
  const marks = drills.map((_, place) => {
    const isRight = answers[place]?.judgement.isRight;
    const state = isRight === undefined ? (place === at ? "now" : "") : isRight ? "right" : "wrong";
    return html`<i class=${state}>${isRight === undefined ? nothing : icon(isRight ? "check" : "close")}</i>`;
  });
  return html`
    <div class="row" data-testid="drill" data-value=${at} data-source=${drills[at].source}>
      <h2 tabindex="-1">${words().practice.position(at + 1, drills.length)} <small>${rulesName(rules)}</small></h2>
      <span class="answers" aria-hidden="true">${marks}</span>
    </div>
  `;
}

/** @param {Drill} drill */
function position(drill) {
  const text = words().practice;
  const answered = own.answers[own.at];
  const isLast = own.at + 1 === own.round?.drills.length;
  const source = drill.day
    ? text.fromGame(date(drill.day))
    : drill.source === "again" && text.again;
  return board({
    board: drill.board,
    held: own.held,
    judgement: answered?.judgement ?? null,
    isRevealed: Boolean(answered),
    above: answered ? verdict(answered) : source ? html`<p class="note">${source}</p>` : nothing,
    aside: answered
      ? html`
          ${answered.habit ? html`<p class="carry" data-testid="rule"><b>${text.rule}:</b> ${habitInWords(answered.habit).rule}</p>` : nothing}
          <button class="button primary" data-testid="next" data-home data-once @click=${next}>${isLast ? text.finish : text.next}</button>
        `
      : nothing,
    toggle,
    play: answer,
    explain: explainRow,
  });
}

/** @param {Answered} answered */
function verdict({ judgement: { isRight }, returnsIn, isSolved }) {
  const text = words().practice;
  return html`
    <p data-testid="verdict" data-value=${Number(isRight)}>
      <b class=${isRight ? "ahead" : "behind"}>${isRight ? text.right : text.wrong}</b>
      <small>${isSolved ? text.solved : returnsIn === null ? nothing : text.returns(returnsIn)}</small>
    </p>
  `;
}

/**
 * @param {PracticeRound} round
 * @param {Answered[]} answers
 */
function ending(round, answers) {
  const text = words().practice;
  const missed = answers.filter(({ judgement }) => !judgement.isRight);
  const right = answers.length - missed.length;
  const rules = new Set(missed.flatMap(({ habit }) => (habit ? habitInWords(habit).rule : [])));
  const { headway } = answers[answers.length - 1];
  const kinds = /** @type {const} */ (["due", "waiting", "solved"]);
  return html`
    <section class="sheet round-over" data-testid="round-over" data-value=${right}>
      <h2 tabindex="-1" data-home>${text.score(right, answers.length)}</h2>
      ${rules.size ? html`<h3>${text.remember}</h3><ul>${[...rules].slice(0, RULES_TO_REMEMBER).map((rule) => html`<li>${rule}</li>`)}</ul>` : nothing}
      ${
        kinds.some((kind) => headway[kind])
          ? html`<dl class="tiles">${kinds.map((kind) => html`<div><dt>${text.headway[kind]}</dt><dd data-testid=${kind} data-value=${headway[kind]}>${headway[kind]}</dd></div>`)}</dl>`
          : nothing
      }
      <div class="buttons">
        <button class="button primary" data-testid="another-round" data-once @click=${() => deal(round.rules)}>${text.another}</button>
        <a class="button" href="#">${text.play}</a>
      </div>
    </section>
  `;
}

/** @param {PracticeRound} round */
const ruleSetChoice = (round) =>
  segments(
    words().records.whichRules,
    round.ruleSets.map((rules) => ({
      label: rulesName(rules),
      testId: `practice-${rules}`,
      isChosen: rules === round.rules,
      choose: () => rules === round.rules || deal(rules),
    })),
  );
