// The goals' and the duel's parts of the table, until their own folders take them over.
import { nothing } from "lit-html";
import { offerAction } from "../../actions/steps.js";
import { share, sharePanel } from "../duel/share.js";
import { comparison } from "../duel/view.js";

offerAction("share", ({ id }) => share(id));

/** @param {TableView} table */
export const duelEnding = (table) => [comparison(table), sharePanel(table.id)];

/** @param {TableView} _table */
export const goalMeter = (_table) => nothing;

/** @param {TableView} _table */
export const goalNews = (_table) => nothing;
