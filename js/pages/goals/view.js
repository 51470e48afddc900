// The goal on the meter during a game, what the game has achieved at its end, and what is waiting.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { stepButton } from "../../actions/steps.js";
import { say } from "../../i18n.js";
import { state } from "../../state.js";

// The engine's first moments are kept free for the first presses.
const isLive = () => state.isTableLive && state.mayWorkAhead;
const duringGame = () => (isLive() && !state.table.result ? {} : null);
const afterGame = () => (isLive() && state.table.result ? {} : null);
const history = () => [state.table.id, state.table.coached, state.historyChanges, state.today];

/**
 * A loader keeps its last view until the next has come, and that may be another game's.
 * @template {{game: string}} View
 * @param {{view: View | null}} loaded
 */
const ofThisGame = ({ view }) => (view?.game === state.table.id ? view : null);

const stakes = loader("goals.stakes", duringGame, () => [
  history(),
  state.table.beat,
  state.table.kind,
  state.settings,
]);
const meter = loader(
  "goals.meter",
  () => {
    const goals = ofThisGame(stakes)?.ladder;
    return goals ? { goals } : null;
  },
  () => [state.table.id, state.table.rolls],
);
// Grading needs the coach, so it comes later than the news, which then follows the new grade.
const news = loader("goals.news", afterGame, history);
export const offer = loader("goals.grade", afterGame, () => [history(), state.settings]);
const waiting = loader(
  "daily.waiting",
  () => (isLive() && state.page === "game" ? {} : null),
  history,
);

/** @param {TableView} table */
export function goalMeter(table) {
  const caution = (table.round === 1 && ofThisGame(stakes)?.caution) || meter.refusal?.message;
  if (caution) return html`<p class="caution" data-testid="caution">${say(caution)}</p>`;
  const shown = ofThisGame(meter);
  if (!shown || table.result) return nothing;
  // Its words stay for the moment that a new roll's figure takes, so that it does not flicker.
  const value = meter.isLoading ? nothing : shown.chance.toFixed(12);
  return html`<p class="meter" data-testid=${shown.hook} data-target=${shown.target} data-value=${value}>${say(shown.text)}</p>`;
}

export function goalNews() {
  const { achieved, headline, more, moreLabel, streak } = ofThisGame(news) ?? {};
  const list = more?.map((item) => html`<p>${say(item)}</p>`);
  return html`
    <div class="goal-news" data-testid="goal-news" data-achieved=${achieved ?? nothing}>
      ${headline && html`<p class="greatest">${say(headline)}</p>`}
      ${streak && html`<p data-testid="streak-news">${say(streak)}</p>`}
      ${list?.length ? html`<details><summary data-testid="more-news">${say(moreLabel)}</summary>${list}</details>` : nothing}
    </div>
  `;
}

/** Links to the day's game and to practice, where they wait. */
export function reminders() {
  const steps = ofThisGame(waiting)?.steps.map((step) => stepButton(step, "reminder"));
  return steps?.length ? html`<div class="reminders">${steps}</div>` : nothing;
}

/** Beside the rail's link to the daily game, whatever is on the table. */
export function dailyBadge() {
  const badge = waiting.view?.badge;
  return badge && html`<i class="badge" role="img" aria-label=${say(badge)}></i>`;
}
