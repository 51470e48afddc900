// A game's card as a plain table, with every player's column.
import { html } from "lit-html";
import { say, t } from "../i18n.js";
import { dataTable } from "./charts.js";

/** @param {{layout: Layout, seats: NamedColumn[], rival: NamedColumn | null}} game */
export function wholeCard({ layout, seats, rival }) {
  const columns = rival ? [...seats, rival] : seats;
  /** @type {(name: string, figure: (column: Column) => unknown) => unknown[]} */
  const row = (name, figure) => [name, ...columns.map(figure)];
  /** @param {Box} box */
  const boxRow = (box) =>
    row(say(layout.rows[box].name), ({ cells }) =>
      cells[box].state === "filled" ? cells[box].points : "",
    );
  /** @param {Column} column */
  const total = (column) =>
    column === rival
      ? html`<span data-testid="rival-total" data-value=${column.total}>${column.total}</span>`
      : column.total;
  const rows = [
    ...layout.upper.map(boxRow),
    ...(layout.upperBonus ? [row(t("card-upper-bonus"), (column) => column.upperBonus)] : []),
    ...layout.lower.map(boxRow),
    ...(layout.yachtBonus ? [row(t("card-yacht-bonus"), (column) => column.yachtBonus)] : []),
    row(t("print-total"), total),
  ];
  return dataTable([t("card-category"), ...columns.map(({ label }) => say(label))], rows);
}
