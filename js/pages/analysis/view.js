// Advice on any position, typed in from a paper card.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { facts } from "../../build.js";
import { boxName } from "../../text/boxes.js";
import { causeInWords, chanceInWords, words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import { aimControl, choice, firstChoice } from "../../widgets/advice.js";
import { dataTable } from "../../widgets/charts.js";
import { onSubmit, typed } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { rollEntry } from "../../widgets/roll-entry.js";
import { rulesChoice } from "../../widgets/rules-choice.js";
import { analyse, changeAim, editForm, own, startAfresh } from "./actions.js";
import { hasCard } from "./form.js";

export function analysisPage() {
  const text = words().analysis;
  const { form, aim, fault, advice } = own;
  const isRefused = fault?.code === "bad_target";
  return html`
    <p>${text.intro}</p>
    ${rulesChoice(form.rules, (rules) => rules === form.rules || startAfresh(rules))}
    <form class="stack" @submit=${onSubmit(analyse)}>
      ${card()}
      <section class="sheet">
        <h2>${text.roll}</h2>
        ${rollEntry(form, editForm)}
        ${aimControl({ aim, marks: [], isRefused, change: changeAim })}
        <button class="button primary" data-testid="analyse">${words().pad.ask}</button>
        <div aria-live="polite">
          ${fault ? html`<p id="fault" class="notice" data-testid="notice" data-code=${fault.code}>${faultInWords(fault)}</p>` : nothing}
          ${advice ? firstChoice(advice) : nothing}
        </div>
      </section>
    </form>
    ${advice ? ranking(advice) : nothing}
  `;
}

/** @param {Cause} fault */
function faultInWords(fault) {
  const text = words().analysis;
  const name = (/** @type {unknown} */ box) => boxName(own.form.rules, /** @type {Box} */ (box));
  if (fault.needs) return text.needs(name(fault.box), name(fault.needs));
  return { bad_dice: text.fewDice, game_over: text.fullCard }[fault.code] ?? causeInWords(fault);
}

function card() {
  const text = words().analysis;
  const { form, fault } = own;
  const { upper, lower, yachtBonus } = facts.ruleSets[form.rules];
  const boxField = (/** @type {Box} */ box) =>
    field(boxName(form.rules, box), box, form.boxes[box] ?? "", fault?.box === box, (value) =>
      editForm({ boxes: { ...own.form.boxes, [box]: value } }),
    );
  const isAtFault = fault?.code === "bad_bonuses";
  const bonuses = field(text.bonuses, "bonuses", form.bonuses, isAtFault, (value) =>
    editForm({ bonuses: value }),
  );
  const isUsed = hasCard(form) || form.dice.length > 0;
  return html`
    <section class="sheet">
      <div class="row">
        <h2>${text.card}</h2>
        <button type="button" class="plain" data-testid="clear" aria-disabled=${!isUsed} @click=${() => isUsed && startAfresh(form.rules)}>
          ${icon("bin")}${text.clear}
        </button>
      </div>
      <div class="fields">
        <div>${upper.map(boxField)}${yachtBonus ? bonuses : nothing}</div>
        <div>${lower.map(boxField)}</div>
      </div>
    </section>
  `;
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
      .value=${live(value)}
      @input=${(/** @type {Event} */ event) => edit(typed(event))}
    >
  </label>
`;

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
