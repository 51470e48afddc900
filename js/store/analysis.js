// The analysis page's form, so that a card that was typed in outlives a reload.
import * as documents from "./documents.js";
import * as storage from "./storage.js";

const KEY = "analysis";

export const read = () => documents.read(KEY);

/** @param {object | null} form */
export const save = (form) => storage.write([form ? documents.entry(KEY, form) : [KEY, null]]);
