// The game move by move, on a board where a mistake can be tried again.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { say, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import * as tab from "../../store/tab.js";
import { choiceView } from "../../widgets/advice.js";
import { board, graded } from "../../widgets/board.js";
import { icon } from "../../widgets/icons.js";
import { explainRow } from "../frame/explanation.js";

const UNTRIED = {
  held: [false, false, false, false, false],
  tried: /** @type {Box | number[] | null} */ (null),
  isGivenUp: false,
};
const UNOPENED = { fragment: "", at: /** @type {number | null} */ (null), ...UNTRIED };
const [own, change] = ownState({ ...UNOPENED });

/** What the player has done in this review. Another review starts afresh. */
const done = () => (own.fragment === tab.fragment() ? own : UNOPENED);
/** @param {Partial<typeof own>} changes */
const act = (changes) => change({ ...done(), fragment: tab.fragment(), ...changes });

/** The address of the review that is open. */
export const address = () =>
  state.page === "review" && state.isTableLive ? { fragment: tab.fragment() } : null;

export const move = loader(
  "review.move",
  () => {
    const [open, { at, tried, isGivenUp }] = [address(), done()];
    return open && { ...open, at, tried, isGivenUp };
  },
  () => state.historyChanges,
);

/** @param {number} at */
export const goTo = (at) => act({ at, ...UNTRIED });

/** @param {ReplayView} view */
export function replay(view) {
  const { at, played, tried, isRevealed, caption } = view;
  const wanted = done().at ?? at;
  const solved = tried?.isRight
    ? html`<p class="solved" data-testid="right"><b>${t("review-right")}</b> ${t("board-try")} <b>${choiceView(tried.chosen)}</b></p>`
    : nothing;
  const aim = html`<p data-testid="review-aim" ?hidden=${!view.aim}>${say(view.aim)}</p>`;
  const aside = html`
    <p class="row">
      <button class="plain" data-testid="reveal" data-home data-once ?hidden=${!view.isPuzzle} @click=${() => act({ ...UNTRIED, isGivenUp: !isRevealed })}>
        ${say(view.revealLabel)}
      </button>
      <span class="note">${say(view.luck)}</span>
    </p>
  `;
  return html`
    <section class="replay stack" aria-label=${t("review-replay")} data-testid="decision" data-value=${at === wanted ? at : nothing}>
      ${stepper(view, wanted)}
      <p class="caption" data-testid="caption" ?hidden=${!view.mistakes.length}>${say(caption)}</p>
      ${board({
        board: view.board,
        held: done().held,
        judgement: isRevealed ? played : tried,
        isRevealed,
        whose: t("review-in-game"),
        onTable: tried,
        above: [aim, isRevealed ? solved : graded(t("review-in-game"), played)],
        aside,
        toggle: (place) => act({ held: done().held.with(place, !done().held[place]) }),
        play: (tried) => attempt(at, tried),
        explain: explainRow,
      })}
    </section>
  `;
}

/**
 * @param {ReplayView} view
 * @param {number} at the move last asked for, so that quick presses all count
 */
function stepper({ moves, mistakes, place }, at) {
  /** @type {(hook: string, to: number, label: unknown, name?: string) => unknown} */
  const step = (hook, to, label, name) => {
    const isLive = to >= 0 && to < moves && to !== at;
    return html`<button class="button" data-testid=${hook} aria-label=${name ?? nothing} aria-disabled=${!isLive} @click=${() => isLive && goTo(to)}>${label}</button>`;
  };
  const mistake = mistakes.find((number) => number > at) ?? mistakes[0];
  return html`
    <div class="stepper">
      ${step("previous", at - 1, icon("back"), t("review-previous"))}
      <span>${say(place)}</span>
      ${step("next", at + 1, icon("next"), t("review-next"))}
      ${mistakes.length ? step("next-mistake", mistake, t("review-next-mistake")) : nothing}
    </div>
  `;
}

/**
 * On a phone, the coach's answer to a box lies below the screen.
 * @param {number} at
 * @param {Box | number[]} tried
 */
function attempt(at, tried) {
  act({ at, tried });
  document.querySelector(".replay .slip")?.scrollIntoView({ block: "nearest" });
}
