// The coach's advice, on the table and on the analysis page.
import { html, nothing } from "lit-html";
import { state } from "../../state.js";
import { chanceInWords, words } from "../../text/language.js";
import { number } from "../../text/locale.js";
import * as speech from "../../text/speech.js";
import { select, typed } from "../../widgets/controls.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { changeAim, closeHint, hinting } from "./actions.js";

const RUNNERS_UP = 3;

/** @param {ChoiceView} option */
export const choice = (option) =>
  option.keep?.length ? html`${words().coach.hold} ${faces(option.keep)}` : speech.choice(option);

/** @param {Advice} advice */
export function hintPanel(advice) {
  const { coach, boxes } = words();
  const runnersUp = advice.choices.slice(1, 1 + RUNNERS_UP).map((option) => {
    const name = option.box
      ? boxes[option.box]
      : option.keep?.length
        ? faces(option.keep)
        : speech.choice(option);
    const isByChance = advice.verdict === "open";
    const figure = isByChance ? chanceInWords(option.chance ?? 0) : `−${number(option.cost, 1)}`;
    return html`<span>${name} <b>${figure}</b></span> `;
  });
  return html`
    <section class="hint" aria-label=${coach.label}>
      ${firstChoice(advice)}
      <button class="plain" data-testid="close-hint" aria-label=${words().close} @click=${closeHint}>${icon("close")}</button>
      ${runnersUp.length ? html`<p class="runners-up" data-testid="runners-up">${coach.nextBest}: ${runnersUp}</p>` : nothing}
      ${aimControl()}
    </section>
  `;
}

/** @param {Advice} advice */
export function firstChoice(advice) {
  const { choices, target, forMean } = advice;
  /** @param {ChoiceView} option */
  const figures = (option) =>
    target ? html`<small>${speech.figures(option, target)}</small>` : nothing;
  return html`
    <div class="advice" data-testid="advice" data-choice=${choices[0].key}>
      <p><strong>${choice(choices[0])}</strong> ${figures(choices[0])}</p>
      <p>${speech.reason(advice)}</p>
      ${
        forMean
          ? html`<p data-testid="for-mean">${words().coach.forMean}: <b>${choice(forMean)}</b> ${figures(forMean)}</p>`
          : nothing
      }
    </div>
  `;
}

export function aimControl() {
  const { coach } = words();
  const { standing } = state;
  const { aim } = hinting;
  const aims = Object.entries(coach.aims).filter(
    ([kind]) => kind !== "record" || standing?.myRecord,
  );
  return html`
    <div class="aim">
      <span aria-hidden="true">${coach.aim}</span>
      ${select({ label: coach.aim, testId: "aim", chosen: aim.kind, choose: (kind) => changeAim({ kind }) }, aims)}
      <input
        data-testid="target"
        aria-label=${coach.target}
        inputmode="numeric"
        maxlength="4"
        ?hidden=${aim.kind !== "target"}
        .value=${aim.target}
        @change=${(/** @type {Event} */ event) => changeAim({ target: typed(event) })}
      >
    </div>
  `;
}
