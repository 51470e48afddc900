// The people who play on this device. Each has a space in storage, and a tab stays in one.
import * as documents from "./documents.js";
import { PROFILES } from "./storage.js";

/** @returns {Record<string, string>} by id, oldest first. It is empty until a second one is added. */
export const names = () => ({ ...documents.read(PROFILES).names });

/** Whose tab this is. With one profile there is no need to say. */
export function whose() {
  const all = names();
  return Object.keys(all).length > 1 ? String(all[PROFILE] ?? "") : "";
}
