// Practice: a round of positions on the board, with the reason after each.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { board } from "../../widgets/board.js";
import { icon } from "../../widgets/icons.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";
import { explainRow } from "../frame/explanation.js";
import { tiles } from "../records/tiles.js";

/** @type {Record<string, string>} */
const PIP_ICONS = { right: "check", wrong: "close" };

const page = pageLoader("practice", "practice.page", () => ({}));
// The dice that are held, and in which position.
const [own, change] = ownState({ key: "", held: /** @type {boolean[]} */ ([]) });

export function practicePage() {
  const { view, isLoading, reload } = page;
  if (!view && page.refusal && !isLoading) {
    return html`<p><button class="button" data-testid="another-round" @click=${reload}>${t("remedy-retry")}</button></p>`;
  }
  if (!view) return html`<p role="status">${t("practice-dealing")}</p>`;
  return html`
    <div class="practice stack" data-part>
      ${view.drill ? position(view.drill, view.rules) : nothing}
      ${view.ending ? ending(view.ending) : nothing}
      <p class="note">${say(view.note)}</p>
      ${ruleSetTabs("practice", view.ruleSets, (rules) => transact("practice.begin", { rules }, { isSlow: true }))}
    </div>
  `;
}

/**
 * @param {Drill} drill
 * @param {Message} rules
 */
function position(drill, rules) {
  const { key, verdict, origin } = drill;
  const held = () => (own.key === key ? own.held : drill.board.dice.map(() => false));
  return html`
    <div class="row" data-testid="drill" data-value=${drill.at} data-source=${drill.source}>
      <h2 tabindex="-1">${say(drill.title)} <small>${say(rules)}</small></h2>
      <span class="answers" aria-hidden="true">
        ${drill.pips.map((pip) => html`<i class=${pip}>${PIP_ICONS[pip] ? icon(PIP_ICONS[pip]) : nothing}</i>`)}
      </span>
    </div>
    ${board({
      board: drill.board,
      held: held(),
      judgement: verdict?.judgement ?? null,
      isRevealed: Boolean(verdict),
      above: verdict ? outcome(verdict) : origin && html`<p class="note">${say(origin)}</p>`,
      aside: verdict && onwards(verdict, key),
      toggle: (place) => change({ key, held: held().with(place, !held()[place]) }),
      play: (move) => show(transact("practice.answer", { key, move }), ".practice .slip"),
      explain: explainRow,
    })}
  `;
}

/** @param {Feedback} verdict */
const outcome = ({ isRight, label, comeback }) => html`
  <p data-testid="verdict" data-value=${Number(isRight)}>
    <b class=${isRight ? "ahead" : "behind"}>${say(label)}</b>
    <small>${comeback ? say(comeback) : nothing}</small>
  </p>
`;

/**
 * @param {Feedback} verdict
 * @param {string} key
 */
const onwards = ({ rule, next }, key) => html`
  ${rule ? html`<p class="carry" data-testid="rule"><b>${t("practice-rule")}</b> ${say(rule)}</p>` : nothing}
  <button class="button primary" data-testid="next" data-home data-once
    @click=${() => show(transact("practice.go_on", { key }), ".practice h2")}>${say(next)}</button>
`;

/** @param {RoundEnding} ending */
const ending = ({ right, title, remember, tiles: figures, steps }) => html`
  <section class="sheet round-over" data-testid="round-over" data-value=${right}>
    <h2 tabindex="-1" data-home>${say(title)}</h2>
    ${remember.length ? html`<h3>${t("practice-remember")}</h3><ul>${remember.map((rule) => html`<li>${say(rule)}</li>`)}</ul>` : nothing}
    ${tiles(figures)}
    <div class="buttons">${steps.map((step, place) => stepButton(step, place ? "button" : "button primary"))}</div>
  </section>
`;

/**
 * Draw what an operation changed, and scroll to it: on a phone, card and reason do not both fit.
 * @param {Promise<unknown>} operation
 * @param {string} selector
 */
async function show(operation, selector) {
  await operation;
  await page.reload();
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
  );
}
