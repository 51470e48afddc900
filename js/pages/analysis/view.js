// Advice for a game played with real dice.
import { html, nothing } from "lit-html";
import { facts } from "../../build.js";
import { causeInWords, chanceInWords, words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import { aimControl, choice, firstChoice } from "../../widgets/advice.js";
import { dataTable } from "../../widgets/charts.js";
import { onSubmit, segments, select, typed } from "../../widgets/controls.js";
import { face } from "../../widgets/dice.js";
import { marks } from "../hint/actions.js";
import { analyse, change, editForm, own } from "./actions.js";

export function analysisPage() {
  const text = words().analysis;
  const { form, formFault, analysis } = own;
  const rolls = Array.from({ length: facts.rolls }, (_, rollsLeft) => ({
    label: rollsLeft,
    testId: `rolls-left-${rollsLeft}`,
    isChosen: rollsLeft === form.rollsLeft,
    choose: () => editForm({ rollsLeft }),
  }));
  const bonuses = field(
    text.bonuses,
    "bonuses",
    form.bonuses,
    formFault?.code === "bad_bonuses",
    (value) => editForm({ bonuses: value }),
  );
  return html`
    <p>${text.intro}</p>
    <form class="stack" @submit=${onSubmit(analyse)}>
      <section class="sheet">
        <h2>${text.card}</h2>
        <div class="fields"><div>${facts.ruleSets.yacht13.upper.map(boxField)}${bonuses}</div><div>${facts.ruleSets.yacht13.lower.map(boxField)}</div></div>
      </section>
      <section class="sheet">
        <h2>${text.roll}</h2>
        <p class="note">${text.change}</p>
        <div class="dice">${form.dice.map(diePicker)}</div>
        <div class="row"><span aria-hidden="true">${text.rollsLeft}</span>${segments(text.rollsLeft, rolls.reverse())}</div>
        ${aimControl({ aim: own.aim, marks: marks(), change: (aim) => change({ aim, analysis: null }) })}
        <button class="button primary" data-testid="analyse">${text.submit}</button>
        <div aria-live="polite">
          ${formFault ? html`<p id="fault" class="notice" data-testid="notice" data-code=${formFault.code}>${causeInWords(formFault)}</p>` : nothing}
          ${analysis ? firstChoice(analysis) : nothing}
        </div>
      </section>
    </form>
    ${analysis ? ranking(analysis) : nothing}
  `;
}

/** @param {Box} box */
function boxField(box) {
  const { form, formFault } = own;
  return field(words().boxes[box], box, form.boxes[box] ?? "", formFault?.box === box, (value) =>
    editForm({ boxes: { ...own.form.boxes, [box]: value } }),
  );
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 * @param {boolean} isAtFault
 * @param {(value: string) => void} edit
 */
const field = (label, name, value, isAtFault, edit) => html`
  <label>
    ${label}
    <input
      data-testid="field-${name}"
      inputmode="numeric"
      maxlength="3"
      autocomplete="off"
      aria-invalid=${isAtFault}
      aria-describedby=${isAtFault ? "fault" : nothing}
      .value=${value}
      @input=${(/** @type {Event} */ event) => edit(typed(event))}
    >
  </label>
`;

/**
 * @param {number} pips
 * @param {number} place
 */
function diePicker(pips, place) {
  const control = {
    label: words().analysis.die(place),
    testId: `pick-${place}`,
    chosen: String(pips),
    choose: (/** @type {string} */ value) =>
      editForm({ dice: own.form.dice.with(place, Number(value)) }),
  };
  const options = facts.faces.map(
    (value) => /** @type {[string, string]} */ ([`${value}`, `${value}`]),
  );
  return html`<div class="die picker" data-face=${pips}>${face(pips)}${select(control, options)}</div>`;
}

/** @param {Advice} advice */
function ranking({ rules, choices, target }) {
  const text = words().analysis;
  const rows = choices.map((option) => [
    choice(rules, option),
    target ? chanceInWords(option.chance ?? 0) : number(option.cost, 1),
    number(option.expected, 1),
  ]);
  return html`
    <section class="sheet" data-testid="ranking">
      <h2>${text.all}</h2>
      ${dataTable([text.choice, target ? text.chance : text.cost, text.expected], rows)}
    </section>
  `;
}
