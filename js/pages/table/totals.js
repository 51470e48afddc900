// The head of the card: the round, what kind of game this is, and every player's total.
import { html } from "lit-html";
import { say, t } from "../../i18n.js";
import { icon } from "../../widgets/icons.js";
import { fittedName, seatMark } from "../../widgets/seats.js";
import { explainRow } from "../frame/explanation.js";
import { isOtherCardOpen, openCard, seatInView } from "./in-view.js";

const HELP_ICONS = { learning: "learning", coached: "hint" };

/** @param {TableView} table */
export function totals(table) {
  const { seats, rival } = table;
  if (seats.length === 1) {
    return html`
      <div class="totals">
        <div class="strip ${rival ? "duel" : ""}">
          ${heading(table)}
          <div class="sums">
            <p class="sum-total">${rival ? seatMark(seats[0], 0) : t("table-total")} ${total(seats[0], "total-0")}</p>
            ${rival && html`<p class="rival-total">${seatMark({}, 1)}<span class="label">${say(rival.label)}</span> ${total(rival, "rival-total")}</p>`}
          </div>
        </div>
      </div>
    `;
  }
  const { cardTitle, shortLabel } = seats[seatInView(table)];
  return html`
    <div class="totals">
      <div class="tabs" role="group" aria-label=${t("table-cards")}>${seats.map((_, seat) => tab(table, seat))}</div>
      <div class="strip">
        ${isOtherCardOpen(table) ? wayBack(table) : heading(table)}
        <p class="whose" data-testid="whose">${fittedName({ label: cardTitle, shortLabel })}</p>
      </div>
    </div>
  `;
}

/** @type {(column: Column, hook: string) => unknown} */
const total = ({ total }, hook) => html`<b data-testid=${hook} data-value=${total}>${total}</b>`;

/** @param {TableView} table */
const heading = ({ round, layout, rulesTag, tags, helpTag }) => html`
  <p class="round">${t("table-round")} <b>${round}</b>/${layout.rounds}</p>
  <p class="tags">
    ${rulesTag && html`<button class="tag" data-testid="explain-rules" @click=${() => explainRow(layout.rules, "rules")}>${say(rulesTag)}</button>`}
    ${tags.map((tag) => html`<span class="tag">${say(tag)}</span>`)}
    ${helpTag && html`<span class="tag coached" data-testid=${helpTag.kind}>${icon(HELP_ICONS[helpTag.kind])}<span>${say(helpTag.label)}</span></span>`}
  </p>
`;

/** @param {TableView} table */
function wayBack(table) {
  function goBack() {
    /** @type {HTMLElement} */ (document.querySelectorAll(".tab")[table.seatInView]).focus();
    openCard(null);
  }
  return html`<button class="button" data-testid="card-back" @click=${goBack}>${icon("back")}${t("table-card-back")}</button>`;
}

/** @type {(table: TableView, seat: number) => unknown} */
function tab(table, seat) {
  const player = table.seats[seat];
  const isToMove = seat === table.seat && !table.result;
  return html`
    <button
      class="tab ${isToMove ? "to-move" : ""}"
      data-testid="tab-${seat}"
      data-colour=${seat}
      aria-label="${t("table-spoken-total", { name: player.label, total: player.total })} ${isToMove ? t("table-to-move") : ""}"
      aria-pressed=${seat === seatInView(table)}
      @click=${() => openCard(seat === table.seatInView && !table.computer ? null : seat)}
    >
      ${seatMark(player, seat)}${total(player, `total-${seat}`)}${fittedName(player)}
    </button>
  `;
}
