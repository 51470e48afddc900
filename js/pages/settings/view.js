import { html, nothing } from "lit-html";
import { changeSettings, openSettings, setLearning } from "../../actions/settings.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { percent } from "../../text/locale.js";
import { segments } from "../../widgets/controls.js";

const THEMES = /** @type {const} */ (["system", "light", "dark"]);
const TEXT_SIZES = [100, 125, 150, 200];

export function settings() {
  const text = words().settings;
  const { theme, textSize } = state.settings;
  const themes = THEMES.map((name) => ({
    label: text.themes[name],
    testId: `theme-${name}`,
    isChosen: name === theme,
    choose: () => changeSettings({ theme: name }),
  }));
  const sizes = TEXT_SIZES.map((size) => ({
    label: percent(size / 100),
    testId: `text-${size}`,
    isChosen: size === textSize,
    choose: () => changeSettings({ textSize: size }),
  }));
  return html`
    <h3>${text.theme}</h3>
    ${segments(text.theme, themes)}
    <h3>${text.textSize}</h3>
    ${segments(text.textSize, sizes)}
    <div>
      ${toggle("sound")}${toggle("meter")}${toggle("learning", switchLearning, text.learningNote)}
      ${toggle("shortcuts")}
    </div>
  `;
}

/**
 * @param {"sound" | "shortcuts" | "meter" | "learning"} name
 * @param {(isOn: boolean) => void} set
 */
const toggle = (name, set = (isOn) => changeSettings({ [name]: isOn }), note = "") => html`
  <button
    class="switch"
    role="switch"
    data-testid="setting-${name}"
    aria-checked=${state.settings[name]}
    @click=${() => set(!state.settings[name])}
  >
    <span>${words().settings[name]}${note ? html`<small>${note}</small>` : nothing}</span>
  </button>
`;

/**
 * Its question takes the settings' place, so they come back after either answer.
 * @param {boolean} isOn
 */
async function switchLearning(isOn) {
  const { page } = state;
  await setLearning(isOn);
  if (state.dialog || state.page !== page) return;
  openSettings();
  /** @type {HTMLElement} */ (document.querySelector("[data-testid=setting-learning]")).focus();
}
