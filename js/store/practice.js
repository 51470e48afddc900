// The progress of practice, as a text that only the engine reads.
import * as storage from "./storage.js";

const KEY = "practice";

export const text = () => storage.read(KEY);

/** @param {string | null} progress */
export const save = (progress) => storage.write([[KEY, progress]]);
