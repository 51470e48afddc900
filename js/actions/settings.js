import { facts } from "../build.js";
import { state, update } from "../state.js";
import * as settings from "../store/settings.js";
import { confirm, openDialog } from "./dialogs.js";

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

export const openSettings = () => openDialog({ kind: "settings" });

/** @param {boolean} isOn */
export async function setLearning(isOn) {
  const isSure = !isOn || (await confirm({ code: "learning", cost: facts.toleratedCost }));
  if (isSure) changeSettings({ learning: isOn });
}
