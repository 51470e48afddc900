// Progress: skill and rank, the playbook's lessons, and one chart.
import { html, nothing } from "lit-html";
import { pageLoader, whenLoaded } from "../../actions/loader.js";
import { stepButtons } from "../../actions/steps.js";
import { number, say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { lineChart } from "../../widgets/charts.js";
import { icon } from "../../widgets/icons.js";
import { lessonView } from "../../widgets/lesson.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";

const [own, change] = ownState({ rules: /** @type {RulesId | null} */ (null) });
const page = pageLoader("progress", "progress.page", () => ({ rules: own.rules }));

export const progressPage = () => whenLoaded(page, progress);

/** @param {ProgressPage} view */
function progress(view) {
  const { skill, status, course, steps, history } = view;
  /** @param {number} value */
  const ifFinal = (value) => (view.isFinal ? value : nothing);
  return html`
    <div class="progress stack" data-part>
      ${ruleSetTabs("progress", view.ruleSets, (rules) => change({ rules }))}
      ${skill ? skillSheet(skill, ifFinal(skill.value)) : nothing}
      ${status ? html`<p class="sheet" aria-live="polite" data-testid="progress-status">${say(status)}</p>` : nothing}
      <section class="sheet course">
        <h2>${t("progress-lessons")}</h2>
        <ol class="rows">${course.lessons.map((row, place) => lessonRow(row, place, ifFinal(row.cost)))}</ol>
        <p class="note">${say(course.note)}</p>
      </section>
      <section class="sheet" data-testid="fine-points" data-value=${ifFinal(course.finePoints)}>
        <h2>${t("progress-beyond")}</h2>
        <p>${say(course.beyond)}</p>
        ${stepButtons(steps)}
      </section>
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
 * @param {LessonRow} row
 * @param {number} place
 * @param {unknown} value
 */
const lessonRow = ({ lesson, state, worth, standing, gain, steps }, place, value) => html`
  <li data-testid="lesson-${place}" data-lesson=${lesson.id} data-state=${state} data-value=${value}>
    <details ?open=${state === "next"}>
      <summary>
        <i aria-hidden="true">${state === "kept" ? icon("check") : number(place + 1)}</i>
        <b>${say(lesson.name)} ${state === "next" ? html`<span class="tag">${t("progress-next")}</span>` : nothing}</b>
        <small>${say(worth)}</small>
        <small class="standing">${say(standing)}</small>
        ${gain ? html`<small class="gain" data-testid="gain-${place}">${say(gain)}</small>` : nothing}
      </summary>
      ${lessonView(lesson)}${stepButtons(steps)}
    </details>
  </li>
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
