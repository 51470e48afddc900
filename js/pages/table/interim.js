// The goals' and the duel's parts of the table, until their own folders take them over.
import { offerAction } from "../../actions/steps.js";
import { share, sharePanel } from "../duel/share.js";
import { comparison } from "../duel/view.js";

offerAction("share", ({ id }) => share(id));

/** @param {TableView} table */
export const duelEnding = (table) => [comparison(table), sharePanel(table.id)];
