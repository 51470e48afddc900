// The house rules in the new-game form, folded away until they are wanted.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { loader } from "../../actions/loader.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { segments, typed } from "../../widgets/controls.js";
import { draft, edit, levels } from "../games/form.js";

const entered = () => draft().house[draft().rules] ?? {};

/** @param {Record<string, string>} values */
const replace = (values) => edit({ house: { ...draft().house, [draft().rules]: values } });

/** @type {typeof replace} */
const enter = (values) => replace({ ...entered(), ...values });

const isOpen = () => state.dialog?.kind === "newGame" && state.isTableLive;
const asked = () =>
  isOpen() ? { rules: draft().rules, typed: entered(), levels: levels() } : null;
const panel = loader("house.panel", asked, undefined, false);

export const summary = () => panel.view?.summary;

export const isValid = () => panel.isLoading || panel.view?.isValid !== false;

/** The engine may not have seen the last key yet, and a bad value must keep the form open. */
export async function check() {
  if (panel.isLoading) await panel.reload();
  return state.dialog?.kind === "newGame" && !panel.isLoading && isValid();
}

export function fold() {
  const { view } = panel;
  const isAmended = view ? view.summary : Object.keys(entered()).length;
  return html`
    <details class="house" data-testid="house" ?data-amended=${isAmended}>
      <summary>${t("house-title")}${isAmended ? html` <b>${t("house-on")}</b>` : nothing}</summary>
      <div class="stack">${view ? contents(view) : html`<p class="note">${t("wait")}</p>`}</div>
    </details>
  `;
}

export function warnings() {
  const text = panel.view?.warnings.map(say).join(" ");
  return html`<div aria-live="polite">${text ? html`<p class="notice" data-testid="house-warning">${text}</p>` : nothing}</div>`;
}

/** @param {HouseView} view */
const contents = ({ swap, presets, fields, differences }) => html`
  <button type="button" class="plain" data-testid="house-reset" data-once aria-disabled=${!swap.typed} @click=${() => swap.typed && replace(swap.typed)}>${say(swap.label)}</button>
  <div class="presets">
    ${presets.map(
      (preset) => html`
        <button type="button" class="button" data-testid=${preset.hook} aria-pressed=${preset.isChosen} @click=${() => enter(preset.typed)}><span>${say(preset.label)}</span></button>
      `,
    )}
  </div>
  ${fields.map(field)}
  <ul class="note" data-testid="differences">${differences.map((line) => html`<li>${say(line)}</li>`)}</ul>
`;

/** @param {HouseField} shown */
function field({ name, label, usual, options, isInvalid }) {
  const value = entered()[name] ?? usual;
  const set = (/** @type {string} */ text) => enter({ [name]: text });
  const choices = options.map(([word, text]) => ({
    label: say(text),
    testId: `house-${name}-${word}`,
    isChosen: word === value,
    choose: () => set(word),
  }));
  if (choices.length) {
    return html`<div class="house-field"><span>${say(label)}</span>${segments(say(label), choices)}</div>`;
  }
  return html`
    <label class="house-field">
      <span>${say(label)}</span>
      <input data-testid="house-${name}" inputmode="numeric" maxlength="3" autocomplete="off" placeholder=${usual} aria-invalid=${isInvalid} .value=${live(value)} @input=${(/** @type {Event} */ event) => set(typed(event))}>
    </label>
  `;
}
