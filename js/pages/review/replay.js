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
  { isQuiet: true },
);

/** @param {number} at */
export const goTo = (at) => act({ at, ...UNTRIED });

/** @param {ReplayView} view */
export function replay(view) {
  const { at, played, tried, isRevealed, caption } = view;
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
    <section class="replay stack" aria-label=${t("review-replay")} data-testid="decision" data-value=${at}>
      <div class="stepper">
        ${step("previous", view.previous, icon("back"), t("review-previous"))}
        <span>${say(view.place)}</span>
        ${step("next", view.next, icon("next"), t("review-next"))}
        ${view.hasMistakes ? step("next-mistake", view.nextMistake, t("review-next-mistake")) : nothing}
      </div>
      <p class="caption" data-testid="caption" ?hidden=${!view.hasMistakes}>${say(caption)}</p>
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
        play: (tried) => act({ at, tried }),
        explain: explainRow,
      })}
    </section>
  `;
}

/** @type {(hook: string, to: number | null, label: unknown, name?: string) => unknown} */
const step = (hook, to, label, name) => html`
  <button class="button" data-testid=${hook} aria-label=${name ?? nothing} aria-disabled=${to === null} @click=${() => to !== null && goTo(to)}>${label}</button>
`;
