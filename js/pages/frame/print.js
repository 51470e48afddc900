// The game on paper: every player's column on one page. It is drawn only while printing.
import { html, nothing } from "lit-html";
import { offerAction } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";

const printing = matchMedia("print");
const [own, change] = ownState({ isPrinting: printing.matches });
addEventListener("beforeprint", () => change({ isPrinting: true }));
addEventListener("afterprint", () => change({ isPrinting: printing.matches }));
// Safari has only this.
printing.addEventListener("change", () => change({ isPrinting: printing.matches }));
offerAction("print", () => print());

export function printedSheet() {
  if (!own.isPrinting || state.page !== "game") return nothing;
  const { layout, seats, rival, title, tags, result } = state.table;
  const columns = rival ? [...seats, rival] : seats;
  /** @type {(name: string, figure: (column: Column) => unknown, style?: string) => unknown} */
  const row = (name, figure, style = "") =>
    html`<tr class=${style}><th>${name}</th>${columns.map((column) => html`<td>${figure(column)}</td>`)}</tr>`;
  /** @param {Box} box */
  const boxRow = (box) =>
    row(say(layout.rows[box].name), ({ cells }) =>
      cells[box].state === "filled" ? cells[box].points : "",
    );
  return html`
    <div class="printed" data-testid="printed">
      <h1>${say(title)} <small>${tags.map(say).join(" · ")}</small></h1>
      <table>
        <tr><td></td>${columns.map(({ label }) => html`<th>${say(label)}</th>`)}</tr>
        ${layout.upper.map(boxRow)}
        ${layout.upperBonus ? row(t("card-upper-bonus"), ({ upperBonus }) => upperBonus, "sum") : nothing}
        ${layout.lower.map(boxRow)}
        ${layout.yachtBonus ? row(t("card-yacht-bonus"), ({ yachtBonus }) => yachtBonus, "sum") : nothing}
        ${row(t("print-total"), ({ total }) => total, "sum")}
      </table>
      <p>${say(result?.outcome)}</p>
    </div>
  `;
}
