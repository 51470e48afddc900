// Progress: skill and rank, the costliest habits, the way to practise, and one chart.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { stepButton } from "../../actions/steps.js";
import { number, say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { lineChart } from "../../widgets/charts.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";

const [own, change] = ownState({ rules: /** @type {RulesId | null} */ (null) });
const page = pageLoader("progress", "progress.page", () => ({ rules: own.rules }));

export function progressPage() {
  const { view } = page;
  if (!view) return page.refusal ? nothing : html`<p role="status">${t("wait")}</p>`;
  const { skill, status, bonus, habitsTitle, habits, steps, history } = view;
  /** @param {number} value */
  const ifFinal = (value) => (view.isFinal ? value : nothing);
  return html`
    <div class="progress stack" data-part>
      ${ruleSetTabs("progress", view.ruleSets, (rules) => change({ rules }))}
      ${skill ? skillSheet(skill, ifFinal(skill.value)) : nothing}
      ${status ? html`<p class="sheet" aria-live="polite" data-testid="progress-status">${say(status)}</p>` : nothing}
      ${bonus ? html`<section class="sheet" data-testid="bonus-gap" data-value=${bonus.share}><h2>${say(bonus.title)}</h2><p>${say(bonus.text)}</p></section>` : nothing}
      <div class="row habits-head">
        ${habitsTitle ? html`<h2>${say(habitsTitle)}</h2>` : nothing}
        ${steps.map((step, place) => stepButton(step, place ? "button" : "button primary"))}
      </div>
      <ol class="habits">${habits.map((habit, place) => habitSheet(habit, place, ifFinal(habit.price)))}</ol>
      ${history ? historySheet(history) : nothing}
    </div>
  `;
}

/**
 * @param {SkillView} skill
 * @param {unknown} value
 */
const skillSheet = (skill, value) => html`
  <section class="sheet skill">
    <div class="row">
      <h2 data-testid="rank" data-rank=${skill.rank}>${say(skill.rankName)}</h2>
      <span class="note">${say(skill.place)}</span>
    </div>
    <p class="worth">
      ${t("skill-title")} <b data-testid="skill" data-value=${value}>${number(skill.value)}</b>
      ${skill.margin ? html`<span data-testid="margin">± ${number(skill.margin)}</span>` : nothing}
      ${t("skill-unit")}
    </p>
    <div class="ladder" aria-hidden="true">
      ${skill.ladder.map((share) => html`<svg><rect width="${share * 100}%" height="100%" /></svg>`)}
    </div>
    <p data-testid="next-rank"><b>${say(skill.distance)}</b></p>
    <p class="note">${say(skill.meaning)}</p>
  </section>
`;

/**
 * @param {HabitView} habit
 * @param {number} place
 * @param {unknown} value
 */
const habitSheet = ({ id, name, cost, rule, example, rate, course }, place, value) => html`
  <li class="sheet habit" data-testid="habit-${place}" data-habit=${id} data-value=${value}>
    <h3>${say(name)}</h3>
    <p>
      <b class="behind">${say(cost)}</b>
      ${course ? html`<span class="tag" data-course=${course.verdict}>${say(course.label)}</span>` : nothing}
    </p>
    ${rule ? html`<p class="rule">${say(rule)}</p>` : nothing}
    ${example ? exampleLink(example) : nothing}
    <p class="note">${say(rate)} ${course ? say(course.figures) : nothing}</p>
  </li>
`;

/** @param {OwnMistake} example */
const exampleLink = ({ href, when, dice, played, better }) => html`
  <a class="own-slip" data-testid="example" href=${href}>
    <small>${say(when)}</small>
    <span class="rolled">${faces(dice)}${icon("next")}</span>
    <span>${say(played)}</span>
    ${better ? html`<b>${say(better)}</b>` : nothing}
  </a>
`;

/** @param {SkillHistory} history */
const historySheet = ({ chart, caption, gain }) => html`
  <section class="sheet" data-testid="skill-chart">
    <h2>${say(chart.title)}</h2>
    <p data-testid="trend" data-value=${gain}>${say(caption)}</p>
    <p class="note legend-line">${t("progress-perfect")}</p>
    ${lineChart(chart)}
  </section>
`;
