// Every game, filtered and sorted; or one game, with its card and what can be done with it.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { loader, pageLoader, whenLoaded } from "../../actions/loader.js";
import { stepButton, stepButtons } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import { select } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { wholeCard } from "../../widgets/whole-card.js";
import { sharePanel } from "../duel/share.js";
import { comparison } from "../duel/view.js";

const [query, choose] = ownState({ kind: "", rules: "", order: "", pages: 1 });
const page = pageLoader("history", "history.page", (fragment) => ({ fragment, query }));
const duel = loader(
  "duel.compare",
  () => (page.view?.game ? { id: page.view.game.row.id } : null),
  () => state.historyChanges,
);
/** The game that was opened last, to come back to its row. */
let lastOpened = "";

export const historyPage = () =>
  whenLoaded(page, ({ game, list }) => (game ? gamePage(game) : list && listPage(list)));

/** @param {HistoryList} list */
const listPage = ({ count, pickers, rows, hasMore }) => html`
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
function gamePage(game) {
  const { row, notes, steps, delete: deletion } = game;
  lastOpened = row.id;
  return html`
    <section class="sheet past-game" data-testid="past-game" data-id=${row.id} ${ref(enter)}>
      <a class="plain" href="#history">${icon("back")}${t("history-all")}</a>
      <h2 class="summary" tabindex="-1">${summary(row)}</h2>
      ${notes.length ? html`<p>${notes.map(say).join(" ")}</p>` : nothing}
      ${stepButtons(steps)}
      ${sharePanel(row.id)}${comparison(duel.view, row.id)}
      <div class="whole-card" role="region" tabindex="0" aria-label=${t("history-card")}>${wholeCard(game)}</div>
      ${deletion && stepButton(deletion)}
    </section>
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
