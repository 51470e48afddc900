// The rules page, one rule set at a time. It needs no engine.
import { html, nothing } from "lit-html";
import { whenOpened } from "../../actions/navigation.js";
import { facts, release } from "../../build.js";
import { ownState, state } from "../../state.js";
import { boxExplanation, boxName, rulesText } from "../../text/boxes.js";
import { words } from "../../text/language.js";
import { percent } from "../../text/locale.js";
import { dataTable } from "../../widgets/charts.js";
import { faces } from "../../widgets/dice.js";
import { rulesChoice } from "../../widgets/rules-choice.js";

// Until another is chosen, the rules are those of the game on the table.
const [own, change] = ownState({ chosen: /** @type {RulesId | null} */ (null) });
whenOpened("rules", () => change({ chosen: null }));

export function helpPage() {
  const rules = own.chosen ?? state.table.layout.rules;
  const game = facts.ruleSets[rules];
  const text = words().help(game, boxName(rules, "yacht"));
  const { particulars, tips } = text.games[rules];
  const chances = Object.entries(game.inATurn).map(([box, chance]) => [
    boxName(rules, /** @type {Box} */ (box)),
    percent(chance, 1),
  ]);
  return html`
    ${rulesChoice(rules, (chosen) => change({ chosen }))}
    <p data-testid="differs">${rulesText(rules).differs}</p>
    <ol class="sheet steps">
      ${text.steps.map(([name, how]) => html`<li><b>${name}</b>${how}</li>`)}
    </ol>
    <section class="sheet">
      <h2>${text.boxes}</h2>
      <ul class="rows box-list">${[...game.upper, ...game.lower].map((box) => boxRow(game, box))}</ul>
    </section>
    <section class="sheet">
      ${particulars.map(([title, ...parts]) => html`<h2>${title}</h2>${parts.map(passage)}`)}
    </section>
    <section class="sheet">
      <h2>${text.oddsTitle}</h2>
      <ul class="odds">${text.odds.map(([figure, of]) => html`<li><b>${figure}</b> ${of}</li>`)}</ul>
      ${dataTable([words().game.category, text.inATurn], chances)}
      <h2>${text.tipsTitle}</h2>
      ${[...tips, text.orange].map(([tip, why]) => html`<p><b>${tip}</b> ${why}</p>`)}
    </section>
    <section class="sheet questions">
      <h2>${text.questions}</h2>
      ${text.answers.map(([question, answer]) => html`<h3>${question}</h3><p>${answer}</p>`)}
      ${release.issues ? html`<a class="button" data-testid="report" href=${release.issues}>${text.report}</a>` : nothing}
    </section>
  `;
}

/** @param {string | string[]} part a paragraph, or steps in order */
const passage = (part) =>
  Array.isArray(part)
    ? html`<ol>${part.map((step) => html`<li>${step}</li>`)}</ol>`
    : html`<p>${part}</p>`;

/**
 * @param {RuleFacts} game
 * @param {Box} box
 */
function boxRow({ rules, examples }, box) {
  const { dice, points } = examples[box];
  return html`
    <li>
      <b>${boxName(rules, box)}</b>
      <span>${faces(dice)} <small>${words().game.points(points)}</small></span>
      <p>${boxExplanation(rules, box)}</p>
    </li>
  `;
}
