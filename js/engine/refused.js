import { message } from "../i18n.js";

/** The engine's no, with the notice that says why. */
export class Refused extends Error {
  /** @param {Notice} notice */
  constructor(notice) {
    super(notice.code);
    this.reason = notice;
  }
}

// The faults that reach the page as a bare code, from the worker or the index.
const FAULTS = {
  engine_fault: message("notice-engine_fault"),
  table_damaged: message("notice-table_damaged"),
  storage_short: message("notice-storage_short"),
  damaged_data: message("notice-damaged_data"),
  newer_data: message("notice-newer_data"),
};

/** @type {(code: string) => Notice} */
export const noticeOf = (code) => ({
  code,
  message: FAULTS[/** @type {keyof typeof FAULTS} */ (code)],
});

/** @type {(need: Need, fault: string) => Refused} for a table that cannot be had */
export const lackOf = ({ without }, fault) =>
  new Refused((fault === without?.code && without) || noticeOf(fault));
