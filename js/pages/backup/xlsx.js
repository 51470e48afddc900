// Writing a spreadsheet. This script and its library are loaded only when one is asked for.
import { writeXlsx } from "hucre/xlsx";

const DATE_COLUMN = { numFmt: "yyyy-mm-dd hh:mm", width: 17 };

/** @param {(string | number | Date | null)[][]} rows the headings first */
export async function xlsx(rows) {
  const columns = (rows.at(-1) ?? []).map((cell) =>
    cell instanceof Date ? DATE_COLUMN : { autoWidth: true },
  );
  // The library would store a name such as "#N/A" as an error, unless it is given as rich text.
  const cells = new Map();
  for (const [y, row] of rows.entries())
    for (const [x, text] of row.entries())
      if (typeof text === "string" && text[0] === "#")
        cells.set(`${y},${x}`, { richText: [{ text }] });
  const sheet = { name: "Yacht", rows, columns, cells, freezePane: { rows: 1 } };
  return /** @type {Uint8Array<ArrayBuffer>} */ (await writeXlsx({ sheets: [sheet] }));
}
