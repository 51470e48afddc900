// A puzzle on the board with the reason after its answer, for practice and for a run.
import { html, nothing } from "lit-html";
import { stepButtons } from "../../actions/steps.js";
import { say } from "../../i18n.js";
import { ownState } from "../../state.js";
import { board } from "../../widgets/board.js";
import { icon } from "../../widgets/icons.js";
import { explainRow } from "../frame/explanation.js";

/** @type {Record<string, string>} */
const PIP_ICONS = { right: "check", wrong: "close" };

// The dice that are held, and in which position.
const [own, change] = ownState({ key: "", held: /** @type {boolean[]} */ ([]) });

/**
 * @typedef {object} Actions
 * @property {(key: string, move: Box | number[]) => Promise<unknown>} answer
 * @property {(key: string) => Promise<unknown>} goOn
 * @property {() => Promise<unknown>} reload
 */

/**
 * @param {PuzzlePage} page
 * @param {Actions} actions
 * @param {unknown} [help] to read before answering
 */
export const puzzlePage = ({ drill, ending, note }, actions, help) => html`
  <div class="practice stack" data-part>
    ${drill && drillView(drill, actions, help)}${ending && roundOver(ending)}
    <p class="note">${say(note)}</p>
  </div>
`;

/** @param {Score} ending */
const roundOver = ({ right, title, news, steps }) => html`
  <section class="sheet round-over" data-testid="round-over" data-value=${right}>
    <h2 tabindex="-1" data-home>${say(title)}</h2>
    ${news && html`<p data-testid="run-news">${say(news)}</p>`}${stepButtons(steps)}
  </section>
`;

/** @type {(drill: Drill, actions: Actions, help: unknown) => unknown} */
function drillView(drill, { answer, goOn, reload }, help) {
  const { key, feedback, remark } = drill;
  const held = () => (own.key === key ? own.held : drill.board.dice.map(() => false));
  /**
   * Draw what an operation changed, and scroll to it: on a phone, card and reason do not both fit.
   * @type {(operation: Promise<unknown>, selector: string) => Promise<void>}
   */
  const show = async (operation, selector) => {
    await operation;
    await reload();
    change({ key: "" });
    requestAnimationFrame(() =>
      document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
    );
  };
  return html`
    <div class="row" data-testid="drill" data-value=${drill.at}>
      <h2 tabindex="-1">${say(drill.title)} <small>· ${say(drill.rules)}</small></h2>
      <span class="answers" aria-hidden="true">
        ${drill.pips.map((pip) => html`<i class=${pip}>${PIP_ICONS[pip] ? icon(PIP_ICONS[pip]) : nothing}</i>`)}
      </span>
    </div>
    ${board({
      board: drill.board,
      held: held(),
      judgement: feedback?.judgement ?? null,
      isRevealed: Boolean(feedback),
      above: feedback ? outcome(feedback, () => show(goOn(key), ".practice h2")) : help,
      aside: remark && html`<p class="note" data-testid="remark">${say(remark)}</p>`,
      toggle: (place) => change({ key, held: held().with(place, !held()[place]) }),
      play: (move) => show(answer(key, move), ".practice .slip"),
      explain: explainRow,
    })}
  `;
}

/**
 * @param {Feedback} feedback
 * @param {() => void} goOn
 */
const outcome = ({ isRight, label, next }, goOn) => html`
  <p class="row outcome">
    <b class=${isRight ? "ahead" : "behind"} data-testid="verdict" data-value=${Number(isRight)}>${say(label)}</b>
    <button class="button primary" data-testid="next" data-home data-once @click=${goOn}>${say(next)}</button>
  </p>
`;
