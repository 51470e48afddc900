// Form controls that several pages use.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * A form's submit handler. The page itself never navigates.
 * @param {(form: HTMLFormElement) => unknown} action
 */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action(/** @type {HTMLFormElement} */ (event.target));
};

/**
 * One of a few choices. They are buttons, not radios, so that Tab and Enter are enough.
 * @param {string} label
 * @param {{label: unknown, isChosen: boolean, choose: () => void, testId?: string}[]} choices
 */
export const segments = (label, choices) => html`
  <div class="segments" role="group" aria-label=${label}>
    ${choices.map(
      (choice) => html`
        <button
          type="button"
          data-testid=${choice.testId ?? nothing}
          aria-pressed=${choice.isChosen}
          @click=${choice.choose}
        >${choice.label}</button>
      `,
    )}
  </div>
`;

/**
 * @param {{label: string, testId: string, chosen: string, choose: (value: any) => void}} control
 * @param {[value: string, label: string][]} options
 */
export const select = ({ label, testId, chosen, choose }, options) => html`
  <select aria-label=${label} data-testid=${testId} @change=${(/** @type {Event} */ event) => choose(typed(event))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>
`;
