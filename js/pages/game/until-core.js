import { ruleFacts } from "../../text/boxes.js";
/** @type {(table: any) => TableView} */
export const upgraded = (table) =>
  Object.assign(table, { layout: ruleFacts("yacht13"), moment: table.isYacht ? "yacht" : null });
