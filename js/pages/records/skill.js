// What the player's decisions are worth, and the three habits that cost them most.
import { html, nothing } from "lit-html";
import { boxName } from "../../text/boxes.js";
import { habitInWords } from "../../text/habits.js";
import { words } from "../../text/language.js";
import { date, number, percent } from "../../text/locale.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { practiseRules } from "../practice/actions.js";
import { reviewFragment } from "../review/fragment.js";
import { own } from "./actions.js";
import { foldedOnPhones } from "./fold.js";
import { progression } from "./progression.js";

/** @param {RuleSetRecords} records */
export function skillAndHabits({ rules, skill, habits, awaited }) {
  const text = words().skill;
  const isPending = own.isGrading && awaited.length > 0;
  const pending = html`<p class="note" role="status" data-testid="grading">${text.grading(awaited.length)}</p>`;
  if (!skill) {
    return isPending
      ? html`<section class="sheet"><h2>${text.title}</h2>${pending}</section>`
      : nothing;
  }
  /** @param {number} value */
  const known = (value) => (isPending ? nothing : value);
  const { trend, runs } = skill.history;
  const games = runs[runs.length - 1].last;
  return html`
    <section class="sheet skill">
      <div class="stack">
        <h2>${text.title}</h2>
        <p class="worth">
          <b data-testid="skill" data-value=${known(skill.value)}>${number(skill.value)}</b>
          ${skill.margin === null ? nothing : html`<span data-testid="margin" data-value=${known(skill.margin)}>± ${number(Math.ceil(skill.margin))}</span>`}
          ${text.unit}
        </p>
        <p>${text.meaning(skill)}</p>
        <p class=${["behind", "note", "ahead"][(trend?.sign ?? 0) + 1]} data-testid="trend" data-value=${trend ? known(trend.sign) : nothing}>
          ${trend ? text.trend(trend, games) : skill.margin === null ? text.noMargin : text.noTrend}
        </p>
        ${isPending ? pending : nothing}
      </div>
      ${progression("skill", text.title, skill.history, skill.perfect)}
    </section>
    <section class="habits">
      <div class="row">
        <h2>${habits.length ? text.habits(habits.length) : isPending ? text.habits(2) : text.noHabits}</h2>
        <a class="button primary" href="#practice" data-testid="practise" @click=${() => practiseRules(rules)}>${icon("practice")}${text.practise}</a>
      </div>
      <ol>${habits.map((habit, place) => card(habit, place, known(habit.price)))}</ol>
    </section>
  `;
}

/**
 * @param {HabitView} view
 * @param {number} place
 * @param {unknown} value
 */
function card({ habit, price, slips, chances, course, example }, place, value) {
  const text = words().skill;
  const { name, rule } = habitInWords(habit);
  const evidence = html`
    ${example ? slip(habit.rules, example) : nothing}
    <p class="note">
      ${text.rate(slips, chances)}
      ${course ? text.course(percent(course.before), percent(course.now)) : text.noCourse}
    </p>
  `;
  return html`
    <li class="sheet habit" data-testid="habit-${place}" data-habit=${habit.id} data-value=${value}>
      <h3>${name}</h3>
      <p>
        <b class="behind">${text.price(price)}</b>
        ${course ? html`<span class="tag" data-course=${course.verdict}>${text.courses[course.verdict]}</span>` : nothing}
      </p>
      <p class="rule">${rule}</p>
      ${place === 0 ? evidence : foldedOnPhones(text.evidence, evidence)}
    </li>
  `;
}

/**
 * @param {RulesId} rules
 * @param {Slip} example
 */
function slip(rules, { game, day, decision, round, dice, rollsLeft, played, better }) {
  const { skill: text, game: gameText } = words();
  const move = (/** @type {PlainMove} */ option) =>
    option.box ? boxName(rules, option.box) : faces(option.keep ?? []);
  return html`
    <a class="own-slip" data-testid="example" href="${reviewFragment(game)}&decision=${decision}">
      <small>${date(day)} · ${text.round(round)} · ${gameText.rollsLeft(rollsLeft)}</small>
      <span class="rolled">${faces(dice)}${icon("next")}</span>
      <span>${text.played}: ${move(played)}</span>
      <span>${text.better}: <b>${move(better)}</b></span>
    </a>
  `;
}
