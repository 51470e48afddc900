// Every game, filtered and sorted; or one game, with its card and what can be done with it.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { loader, pageLoader } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import { dataTable } from "../../widgets/charts.js";
import { select } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { sharePanel } from "../duel/share.js";
import { comparison } from "../duel/view.js";
import "./packing.js";

const [query, choose] = ownState({ kind: "", rules: "", order: "", pages: 1 });
const page = pageLoader("history", "history.page", (fragment) => ({ fragment, query }));
const duel = loader(
  "duel.compare",
  () => (page.view?.game ? { id: page.view.game.row.id } : null),
  () => state.historyChanges,
  { isQuiet: true },
);
/** The game that was opened last, to come back to its row. */
let lastOpened = "";

export function historyPage() {
  const { game, list } = page.view ?? {};
  if (game) return gamePage(game);
  return list ? listPage(list) : html`<p>${t("wait")}</p>`;
}

/** @param {HistoryList} list */
const listPage = ({ count, pickers, rows, hasMore, unreadable }) => html`
  ${unreadable && unreadableNotice(unreadable)}
  <section class="sheet history" data-part ${ref(comeBack)}>
    <div class="pickers">${pickers.map(picker)}</div>
    <p class="count" aria-live="polite" data-testid="history-count" tabindex="-1" data-home>${say(count)}</p>
    <ol class="rows" data-testid="history" aria-busy=${page.isLoading}>
      ${rows.map((row) => html`<li data-id=${row.id}><a class="summary" href=${row.href}>${summary(row)}</a></li>`)}
    </ol>
    ${hasMore ? html`<button class="button" data-testid="more" @click=${() => choose({ pages: query.pages + 1 })}>${t("history-more")}</button>` : nothing}
  </section>
`;

/** @param {Picker} picker */
const picker = ({ field, label, chosen, options }) =>
  select(
    {
      label: say(label),
      testId: `history-${field}`,
      chosen,
      choose: (value) => choose({ [field]: value, pages: 1 }),
    },
    options.map(([value, name]) => [value, say(name)]),
  );

/** @param {HistoryRow} row */
const summary = ({ lead, outcome, about, loss }) => html`
  <span><b>${say(lead)}</b> <span>${say(outcome)}</span> <small>${say(about)}</small></span>
  ${loss ? html`<span class="loss">${say(loss)} <small>${t("history-loss")}</small></span>` : nothing}
`;

/** @param {GamePage} game */
function gamePage({ row, notes, steps, columns, sheet, rivalTotal, delete: deletion }) {
  lastOpened = row.id;
  /** @type {unknown[][]} */
  const rows = sheet.map(({ name, points }) => [say(name), ...points.map(say)]);
  const hooked = html`<span data-testid="rival-total" data-value=${rivalTotal}>${say(rivalTotal)}</span>`;
  if (rivalTotal !== null) rows.at(-1)?.splice(-1, 1, hooked);
  return html`
    <section class="sheet past-game" data-testid="past-game" data-id=${row.id} ${ref(enter)}>
      <a class="plain" href="#history">${icon("back")}${t("history-all")}</a>
      <h2 class="summary" tabindex="-1">${summary(row)}</h2>
      ${notes.length ? html`<p>${notes.map(say).join(" ")}</p>` : nothing}
      <div class="buttons">${steps.map((step, place) => stepButton(step, place ? "button" : "button primary"))}</div>
      ${sharePanel(row.id)}${comparison(duel.view, row.id)}
      ${rows.length ? html`<div class="whole-card" role="region" tabindex="0" aria-label=${t("history-card")}>${dataTable([t("history-box"), ...columns.map(say)], rows)}</div>` : nothing}
      ${deletion && stepButton(deletion)}
    </section>
  `;
}

/** @param {Message} said */
function unreadableNotice(said) {
  return html`
    <div class="notice" data-testid="notice" data-code="unreadable">
      <p>${say(said)}</p>
      <button class="button" @click=${() => transact("history.drop_unreadable", {}, { isSlow: true })}>${t("history-delete-yes")}</button>
    </div>
  `;
}

/** @param {Element} [game] just made, and not yet in the page */
function enter(game) {
  if (!game) return;
  requestAnimationFrame(() => {
    scrollTo(0, 0);
    game.querySelector("h2")?.focus({ preventScroll: true });
  });
}

/** @param {Element} [list] */
function comeBack(list) {
  if (!list) return;
  const selector = `[data-id="${lastOpened}"] a`;
  lastOpened = "";
  requestAnimationFrame(() =>
    /** @type {HTMLElement | null} */ (list.querySelector(selector))?.focus(),
  );
}
