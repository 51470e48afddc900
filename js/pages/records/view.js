// The records page: the record and the top ten, the other bests, the logbook, people and the backup.
import { html, nothing } from "lit-html";
import { pageLoader, whenLoaded } from "../../actions/loader.js";
import { whenOpened } from "../../actions/navigation.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { dataTable } from "../../widgets/charts.js";
import { icon } from "../../widgets/icons.js";
import { ruleSetTabs } from "../../widgets/rule-set-tabs.js";
import { backupBar, backupSection } from "../backup/view.js";
import { tiles } from "./tiles.js";

const [chosen, choose] = ownState({ rules: /** @type {RulesId | null} */ (null) });
const page = pageLoader("records", "records.page", () => chosen);
whenOpened("records", () => choose({ rules: null }));

export const recordsPage = () => [backupBar(), whenLoaded(page, records)];

/** @param {Records} view */
function records(view) {
  return html`
    ${ruleSetTabs("records", view.tabs, (rules) => choose({ rules }))}
    ${view.arePeopleFirst ? people(view.people) : nothing}
    <section class="sheet scores">
      <h2 class=${view.tabs.length ? "unseen" : ""}>${say(view.title)}</h2>
      ${view.uncoached ? scores(view.uncoached, "top") : invitation(view)}
    </section>
    ${otherBests(view.bests)}${view.coached ? coached(view.coached, !view.uncoached) : nothing}
    ${logbook(view.logbook)}${view.arePeopleFirst ? nothing : people(view.people)}
    ${backupSection()}
  `;
}

/** @type {(shown: Scores, hook: string) => unknown} */
const scores = ({ tiles: figures, top }, hook) => html`
  ${tiles(figures)}
  <ol class="rows top" data-testid=${hook} aria-label=${t("records-top")}>
    ${top.map(({ total, day, href }) => html`<li><a href=${href}><b>${total}</b> <small>${say(day)}</small></a></li>`)}
  </ol>
`;

/**
 * The hooks stay in the page, without the values that are not known yet.
 * @param {Records} view
 */
const invitation = (view) => html`
  <p data-testid="games" data-value="0">${say(view.invitation)}</p>
  <span hidden data-testid="best"></span><span hidden data-testid="average"></span>
`;

/** @type {(shown: Scores, isOpen: boolean) => unknown} */
const coached = (shown, isOpen) => html`
  <details class="sheet scores" ?open=${isOpen}>
    <summary data-testid="show-coached">${t("records-coached")}</summary>
    ${scores(shown, "coached-top")}
  </details>
`;

/** @param {BestRow[]} rows */
function otherBests(rows) {
  if (!rows.length) return nothing;
  /** @param {BestRow} best */
  const row = ({ hook, label, note, value, shown, href }) =>
    html`<li><a href=${href} data-testid=${hook} data-value=${value}><span>${say(label)} <small>${say(note)}</small></span> <b>${say(shown)}</b></a></li>`;
  return html`
    <section class="sheet">
      <h2>${t("records-bests")}</h2>
      <ul class="rows bests">${rows.map(row)}</ul>
    </section>
  `;
}

/** @param {Logbook} shown */
const logbook = ({ progress, about, feats, others }) => html`
  <section class="sheet logbook" data-testid="logbook">
    <h2>${t("records-logbook")} <small>${say(progress)}</small></h2>
    <ul class="rows bests">${feats.map(feat)}</ul>
    <details>
      <summary data-testid="all-feats">${t("records-logbook-others")}</summary>
      <p class="note">${say(about)}</p>
      <ul class="rows bests">${others.map(feat)}</ul>
    </details>
  </section>
`;

/** @param {FeatRow} row */
function feat({ id, name, rarity, first, times, href }) {
  const words = html`<span>${say(name)} <small>${say(rarity)}</small></span>`;
  const when = html`<small class="achieved">${say(first)}<br>${say(times)}</small>`;
  return href
    ? html`<li data-feat=${id}><a href=${href}><i class="medal">${icon("check")}</i>${words} ${when}</a></li>`
    : html`<li data-feat=${id}><p><i class="medal" role="img" aria-label=${t("records-not-yet")}></i>${words}</p></li>`;
}

/** @param {Person[]} persons */
function people(persons) {
  if (!persons.length) return nothing;
  const rows = persons.map(({ name, results, best, average }) => [
    html`${say(name)} <small>${say(results)}</small>`,
    say(best),
    say(average),
  ]);
  return html`
    <section class="sheet people" data-testid="people">
      <h2>${t("records-people")}</h2>
      ${dataTable([t("records-player"), t("records-highest"), t("records-average")], rows)}
    </section>
  `;
}
