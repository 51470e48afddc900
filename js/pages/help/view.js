// The rules page, which needs no engine.
import { html, nothing } from "lit-html";
import { facts, release } from "../../build.js";
import { words } from "../../text/language.js";
import { dataTable } from "../../widgets/charts.js";
import { faces } from "../../widgets/dice.js";

export function helpPage() {
  const { game, boxes } = words();
  const text = words().help();
  const rows = [...facts.ruleSets.yacht13.upper, ...facts.ruleSets.yacht13.lower].map(
    (box, index) => {
      const { dice, points } = facts.ruleSets.yacht13.examples[box];
      return [
        html`<b>${boxes[box]}</b><small>${text.needs[box] ?? text.upperNeeds(facts.faces[index])}</small>`,
        html`${faces(dice)}<small>${game.points(points)}</small>`,
      ];
    },
  );
  return html`
    <ol class="sheet steps">
      ${text.steps.map(([name, how]) => html`<li><b>${name}</b>${how}</li>`)}
    </ol>
    <section class="sheet">
      <h2>${text.boxes}</h2>
      ${dataTable([game.category, text.example], rows)}
    </section>
    <section class="sheet">
      <h2>${text.bonuses}</h2>
      <p><b>${game.upperBonus}:</b> ${text.upperBonus}</p>
      <p><b>${game.yachtBonus}:</b> ${text.yachtBonus}</p>
      <h2>${text.joker}</h2>
      <p>${text.jokerIntro}</p>
      <ol>${text.jokerRules.map((rule) => html`<li>${rule}</li>`)}</ol>
      <p>${text.jokerOutro}</p>
    </section>
    <section class="sheet">
      <h2>${text.tips}</h2>
      <ul class="odds">${text.odds.map(([figure, of]) => html`<li><b>${figure}</b> ${of}</li>`)}</ul>
      ${text.advice.map(([tip, why]) => html`<p><b>${tip}</b> ${why}</p>`)}
    </section>
    <section class="sheet questions">
      <h2>${text.questions}</h2>
      ${text.answers.map(([question, answer]) => html`<h3>${question}</h3><p>${answer}</p>`)}
      ${release.issues ? html`<a class="button" data-testid="report" href=${release.issues}>${text.report}</a>` : nothing}
    </section>
  `;
}
