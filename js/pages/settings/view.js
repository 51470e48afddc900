import { html } from "lit-html";
import {
  changeSettings,
  chooseLanguage,
  openSettings,
  setLearning,
} from "../../actions/settings.js";
import { percent, t } from "../../i18n.js";
import { state } from "../../state.js";
import { segments } from "../../widgets/controls.js";

const TEXT_SIZES = [100, 125, 150, 200];

export function settings() {
  const { theme, textSize } = state.settings;
  const languages = Object.entries(LANGUAGES.all).map(([code, { name }]) => ({
    label: html`<span lang=${code}>${name}</span>`,
    testId: `language-${code}`,
    isChosen: code === state.language,
    choose: () => chooseLanguage(code),
  }));
  const themeNames = {
    system: t("settings-theme-system"),
    light: t("settings-theme-light"),
    dark: t("settings-theme-dark"),
  };
  const themes = Object.entries(themeNames).map(([name, label]) => ({
    label,
    testId: `theme-${name}`,
    isChosen: name === theme,
    choose: () => changeSettings({ theme: /** @type {typeof theme} */ (name) }),
  }));
  const sizes = TEXT_SIZES.map((size) => ({
    label: percent(size / 100),
    testId: `text-${size}`,
    isChosen: size === textSize,
    choose: () => changeSettings({ textSize: size }),
  }));
  const learning = html`${t("settings-learning")}<small>${t("settings-learning-note")}</small>`;
  return html`
    ${group(t("nav-language"), languages)}${group(t("settings-theme"), themes)}
    ${group(t("settings-text-size"), sizes)}
    <div>
      ${toggle("sound", t("settings-sound"))}${toggle("meter", t("settings-meter"))}
      ${toggle("learning", learning, switchLearning)}${toggle("shortcuts", t("settings-shortcuts"))}
    </div>
  `;
}

/** @type {(...group: Parameters<typeof segments>) => unknown} */
const group = (label, choices) => html`<h3>${label}</h3>${segments(label, choices)}`;

/**
 * @param {"sound" | "shortcuts" | "meter" | "learning"} name
 * @param {unknown} label
 * @param {(isOn: boolean) => void} set
 */
const toggle = (name, label, set = (isOn) => changeSettings({ [name]: isOn })) => html`
  <button
    class="switch ${name}"
    role="switch"
    data-testid="setting-${name}"
    aria-checked=${state.settings[name]}
    @click=${() => set(!state.settings[name])}
  ><span>${label}</span></button>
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
