// The totals of the solo games that count, uncoached and coached apart.
import { html, nothing } from "lit-html";
import { words } from "../../text/language.js";
import { date, number } from "../../text/locale.js";
import { segments } from "../../widgets/controls.js";
import { reviewFragment } from "../review/fragment.js";
import { change, own } from "./actions.js";
import { foldedOnPhones } from "./fold.js";
import { progression } from "./progression.js";

/** @param {RuleSetRecords} records */
export const shownScores = ({ uncoached, coached }) =>
  coached.games && (own.showsCoached || !uncoached.games) ? coached : uncoached;

/** @param {RuleSetRecords} records */
export function scores(records) {
  const text = words().records;
  const { uncoached, coached, perfect } = records;
  const shown = shownScores(records);
  const isCoached = shown === coached;
  const kinds = /** @type {const} */ (["uncoached", "coached"]).map((kind) => ({
    label: text[kind],
    testId: `show-${kind}`,
    isChosen: shown === records[kind],
    choose: () => change({ showsCoached: kind === "coached" }),
  }));
  return html`
    <section class="sheet scores">
      <h2>${isCoached ? text.coachedScores : text.scores}</h2>
      ${uncoached.games && coached.games ? segments(text.which, kinds) : nothing}
      ${shown.games ? tiles(shown, isCoached) : nothing}
      ${uncoached.games ? nothing : firstRecord(uncoached, isCoached)}
      ${goals(shown, isCoached ? null : records.cleanest)}
      ${shown.games > 1 ? foldedOnPhones(text.overTime, progression("scores", text.total, shown.history, perfect.mean)) : nothing}
      ${shown.top.length > 1 ? bestGames(shown) : nothing}
      <p class="note">${text.policy}</p>
    </section>
  `;
}

/**
 * @param {Scores} figures
 * @param {boolean} isCoached
 */
function tiles({ games, top, profile, abandoned }, isCoached) {
  const text = words().records;
  const prefix = isCoached ? "coached-" : "";
  /** @type {(name: string, label: string, value: number, decimals?: number) => unknown} */
  const figure = (name, label, value, decimals = 0) =>
    html`<dt>${label}</dt><dd data-testid=${prefix + name} data-value=${value}>${number(value, decimals)}</dd>`;
  return html`
    <dl class="tiles">
      <div>${figure("best", isCoached ? text.coachedBest : text.best, top[0].value)}</div>
      <div>
        ${figure("average", text.average, profile?.mean ?? 0, 1)}
        <dd class="note" data-testid="${prefix}abandoned" data-value=${abandoned}>${text.abandoned(abandoned)}</dd>
      </div>
      <div>${figure("games", text.games, games)}</div>
    </dl>
  `;
}

/**
 * The hooks stay in the page, without the values that are not known yet.
 * @param {Scores} uncoached
 * @param {boolean} hasCoached
 */
function firstRecord({ abandoned }, hasCoached) {
  const text = words().records;
  return html`
    <p data-testid="games" data-value="0">${hasCoached ? text.firstUncoached : text.first}</p>
    <p class="note" data-testid="abandoned" data-value=${abandoned} ?hidden=${!abandoned}>${text.abandoned(abandoned)}</p>
    <p><a href="#practice">${text.meanwhile}</a></p>
    <span hidden data-testid="best"></span><span hidden data-testid="average"></span>
  `;
}

/**
 * Goals that stay within reach when the record no longer is.
 * @param {Scores} figures
 * @param {Feat | null} cleanest
 */
function goals({ games, monthsBest }, cleanest) {
  const text = words().records;
  if (!games && !cleanest) return nothing;
  /** @type {(hook: string, label: string, feat: Feat, figure: string) => unknown} */
  const goal = (hook, label, { id, day, value }, figure) => html`
    <li><a href=${reviewFragment(id)} data-testid=${hook} data-value=${value}><span>${label} <small>${date(day)}</small></span> <b>${figure}</b></a></li>
  `;
  const open = html`<li><p><span>${text.monthsBest} <small>${text.monthIsOpen}</small></span> <b>–</b></p></li>`;
  return html`
    <ul class="rows goals">
      ${monthsBest ? goal("months-best", text.monthsBest, monthsBest, number(monthsBest.value)) : games ? open : nothing}
      ${cleanest ? goal("cleanest", text.cleanest, cleanest, number(cleanest.value, 1)) : nothing}
    </ul>
  `;
}

/** @param {Scores} figures */
const bestGames = ({ top }) => html`
  <details>
    <summary data-testid="show-top">${words().records.top}</summary>
    <ol class="rows top" data-testid="top">
      ${top.map(({ id, day, value }) => html`<li><a href=${reviewFragment(id)}><b>${value}</b> <span>${date(day)}</span></a></li>`)}
    </ol>
  </details>
`;
