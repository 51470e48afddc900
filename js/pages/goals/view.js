// The goal on the meter during a game, and what the game has achieved at its end.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { say } from "../../i18n.js";
import { state } from "../../state.js";
import { dailyEnding } from "../daily/ending.js";

const QUIET = { isQuiet: true };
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

const stakes = loader(
  "goals.stakes",
  duringGame,
  () => [history(), state.table.beat, state.table.kind, state.settings],
  QUIET,
);
const meter = loader(
  "goals.meter",
  () => {
    const goals = ofThisGame(stakes)?.goals;
    return goals?.length ? { goals } : null;
  },
  () => [state.table.id, state.table.rolls],
  QUIET,
);
// The coach's remarks come later than the news, which then follows the game's new grade.
const news = loader("goals.news", afterGame, history, QUIET);
const remarks = loader("goals.remarks", afterGame, () => [history(), state.table.canUndo], QUIET);

/** @param {TableView} table */
export function goalMeter(table) {
  const caution = table.round === 1 && ofThisGame(stakes)?.caution;
  if (caution) return html`<p class="caution" data-testid="practice-note">${say(caution)}</p>`;
  const shown = ofThisGame(meter);
  if (!shown || table.result) return nothing;
  // Its words stay for the moment that a new roll's figure takes, so that it does not flicker.
  const value = meter.isLoading ? nothing : shown.chance.toFixed(12);
  return html`<p class="meter" data-testid=${shown.hook} data-target=${shown.target} data-value=${value}>${say(shown.text)}</p>`;
}

export function goalNews() {
  const { achieved, headline, details } = ofThisGame(news) ?? {};
  const { skill, daily } = ofThisGame(remarks) ?? {};
  return html`
    <div class="goal-news" data-testid="goal-news" data-achieved=${achieved ?? nothing}>
      ${headline ? html`<p class="greatest">${say(headline)}</p>` : nothing}
      ${details ? html`<p>${say(details)}</p>` : nothing}
      ${skill ? html`<p data-testid="skill-news">${say(skill)}</p>` : nothing}
      ${daily ? dailyEnding(daily) : nothing}
    </div>
  `;
}
