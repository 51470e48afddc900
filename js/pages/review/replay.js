// The game decision by decision: the board, and the curve that leads to its mistakes.
import { html, nothing } from "lit-html";
import { words } from "../../text/language.js";
import { number, signed } from "../../text/locale.js";
import { choiceView } from "../../widgets/advice.js";
import { board, gradeTag } from "../../widgets/board.js";
import { lineChart } from "../../widgets/charts.js";
import { icon } from "../../widgets/icons.js";
import { explainRow } from "../frame/explanation.js";
import { attempt, goTo, own, reveal, toggle, tryAgain } from "./actions.js";

/** @param {ReviewView} review */
export function replay({ decisions, seat }) {
  const { review: text, board: boardText } = words();
  const { at, held, tried, seen } = own;
  const { board: position, judgement, isMistake, luck } = decisions[at];
  const isRevealed = !isMistake || seen.includes(at);
  const whose = seat ? text.theirs : boardText.yours;
  const puzzle = html`
    <p class="row"><span>${whose}: <b>${choiceView(judgement.chosen)}</b></span>${gradeTag(judgement)}</p>
  `;
  const solved = html`<p class="ahead" data-testid="right"><b>${text.right}</b></p>`;
  const aside = html`
    <p class="row">
      <button class="plain" data-testid="reveal" data-home data-once ?hidden=${!isMistake} @click=${isRevealed ? tryAgain : reveal}>
        ${isRevealed ? text.retry : text.reveal}
      </button>
      <span class="note">${text.luckOfRoll(signed(luck, 1))}</span>
    </p>
  `;
  // A right try is the best move or near it, and the lesson is still in the move that was played.
  return html`
    <section class="replay stack" aria-label=${text.replay} data-testid="decision" data-value=${at}>
      ${steps(decisions)}
      ${board({
        board: position,
        held,
        judgement: isRevealed ? judgement : tried,
        isRevealed,
        whose,
        above: isRevealed ? (tried?.isRight ? solved : nothing) : puzzle,
        aside,
        toggle,
        play: (move) => attempt(position.spot, move),
        explain: explainRow,
      })}
    </section>
  `;
}

/** @param {Reviewed[]} decisions */
function steps(decisions) {
  const text = words().review;
  const mistakes = decisions.flatMap(({ isMistake }, at) => (isMistake ? at : []));
  /** @type {(name: string, to: number | undefined, label: unknown, aria?: string) => unknown} */
  const step = (name, to = -1, label, aria) => {
    const isLive = to in decisions && to !== own.at;
    return html`<button class="button" data-testid=${name} aria-label=${aria ?? nothing} aria-disabled=${!isLive} @click=${() => isLive && goTo(to)}>${label}</button>`;
  };
  return html`
    <div class="stepper">
      ${step("previous", own.at - 1, icon("back"), text.previous)}
      <span>${text.position(own.at + 1, decisions.length)}</span>
      ${step("next", own.at + 1, icon("next"), text.next)}
      ${mistakes.length ? step("next-mistake", mistakes.find((at) => at > own.at) ?? mistakes[0], text.nextMistake) : nothing}
    </div>
  `;
}

/** @param {ReviewView} review */
export function curve({ decisions, shown }) {
  const { review: text, game, board: boardText } = words();
  /** @param {Reviewed} decision */
  const when = ({ board: { round, spot } }) => text.when(round, game.rollsLeft(spot.rollsLeft));
  const marks = decisions.flatMap((decision, at) => {
    const { grade, cost } = decision.judgement;
    if (!decision.isMistake && grade !== "risk") return [];
    const label = `${when(decision)}: ${boardText.grades[grade]}, ${boardText.cost(cost)}`;
    return { index: at + 1, label, style: `as-${grade}`, pick: () => show(at) };
  });
  return html`
    <section class="sheet curve">
      <h2>${text.curve}</h2>
      <p class="note">${marks.length ? text.curveMarks : text.curveNote}</p>
      ${lineChart({
        title: text.curve,
        head: [game.round, text.expected],
        labels: [text.start, ...decisions.map(when)],
        values: [shown.par, ...decisions.map(({ judgement }) => judgement.chosen.expected)],
        places: [0, ...decisions.map(({ progress }) => progress)],
        tick: (value) => number(value, value % 1 ? 1 : 0),
        figure: (value) => number(value, 1),
        reference: shown.par,
        current: own.at + 1,
        marks,
      })}
    </section>
  `;
}

/** @param {number} at */
function show(at) {
  goTo(at);
  document.querySelector(".replay")?.scrollIntoView({ block: "nearest" });
}
