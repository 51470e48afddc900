import { facts } from "../build.js";
import { loadLanguage, message } from "../i18n.js";
import { state, update } from "../state.js";
import * as settings from "../store/settings.js";
import { closeDialog, confirm, openDialog } from "./dialogs.js";
import { topic } from "./notices.js";

/** @param {Partial<settings.Settings>} changes */
export function changeSettings(changes) {
  const current = /** @type {Record<string, unknown>} */ (state.settings);
  if (Object.entries(changes).every(([name, value]) => current[name] === value)) return;
  settings.save(changes);
}

export function reloadSettings() {
  const loaded = settings.load();
  if (JSON.stringify(loaded) !== JSON.stringify(state.settings)) update({ settings: loaded });
}

/**
 * The setting is stored only once its language has arrived, so that the next start can speak it.
 * @param {string} language
 */
export const chooseLanguage = (language) =>
  loadLanguage(language).then(
    () => changeSettings({ language: state.language }),
    () => {
      // The settings would hide the notice.
      closeDialog();
      tellOfMissingLanguage();
    },
  );

const tell = topic(() => [state.page, state.language]);
const tellOfMissingLanguage = () => tell({ message: message("notice-language_missing") });

/**
 * Called after every change, since another tab or a backup may change the setting.
 * @param {typeof state} before
 */
export function followLanguage({ settings: before }) {
  const { language: chosen } = state.settings;
  const language = Object.hasOwn(LANGUAGES.all, chosen) ? chosen : LANGUAGES.usual;
  if (chosen !== before.language && language !== state.language)
    loadLanguage(language).catch(tellOfMissingLanguage);
}

export const openSettings = () => openDialog({ kind: "settings" });

/** @param {boolean} isOn */
export async function setLearning(isOn) {
  const question = {
    code: "learning",
    title: message("learning-title"),
    body: [message("learning-body", { points: facts.toleratedCost })],
    yes: message("learning-yes"),
  };
  if (!isOn || (await confirm(question))) changeSettings({ learning: isOn });
}
