// The frame around every page.
import { html, nothing } from "lit-html";
import { openNewGame } from "../../actions/new-game.js";
import { changeSettings, openSettings } from "../../actions/settings.js";
import { gameFragment } from "../../actions/table.js";
import { release } from "../../build.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { language } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { analysisPage } from "../analysis/view.js";
import { legend } from "../game/legend.js";
import { gamePage } from "../game/view.js";
import { helpPage } from "../help/view.js";
import { recordsPage } from "../records/view.js";
import { reviewPage } from "../review/view.js";
import { dialog } from "./dialog.js";
import { notices } from "./notices.js";

const PAGES = {
  records: { title: () => words().records.title, view: recordsPage },
  rules: { title: () => words().help().title, view: helpPage },
  review: { title: () => words().review.title, view: reviewPage },
  analysis: { title: () => words().analysis.title, view: analysisPage },
};

export const pageTitle = () =>
  state.page === "game" ? words().title : `${PAGES[state.page].title()} · Yacht`;

export function app() {
  return html`
    <div class="screen">
      ${header()}
      <main>${notices()}${state.page === "game" ? gamePage() : page(PAGES[state.page])}</main>
    </div>
    ${footer()}${dialog()}
  `;
}

/** @param {{title: () => string, view: () => unknown}} shown */
function page({ title, view }) {
  return html`
    <div class="page">
      <a class="back" href=${gameFragment()}>${icon("back")}${words().nav.back}</a>
      <h1 tabindex="-1">${title()}</h1>
      ${view()}
    </div>
  `;
}

function header() {
  const { nav } = words();
  const other = language() === "es" ? "en" : "es";
  /** @param {"daily" | "records" | "rules"} name */
  const link = (name) => html`
    <a href="#${name}" aria-current=${state.page === name ? "page" : nothing}>
      ${icon(name)}${nav[name]}
    </a>
  `;
  return html`
    <header>
      ${
        state.engine === "loading"
          ? html`<progress class="download" aria-label=${nav.loading} value=${state.progress}></progress>`
          : nothing
      }
      <a class="logo" href="#">Yacht</a>
      <nav aria-label=${nav.label}>
        <button data-testid="new-game" aria-label=${nav.newGameInFull} @click=${openNewGame}>
          ${icon("add")}${nav.newGame}
        </button>
        ${link("daily")}${link("records")}${link("rules")}
        <button data-testid="settings" @click=${openSettings}>${icon("settings")}${nav.settings}</button>
        <button data-testid="language" lang=${other} @click=${() => changeSettings({ language: other })}>
          ${icon("language")}${nav.otherLanguage}
        </button>
      </nav>
    </header>
  `;
}

function footer() {
  const text = words().footer;
  return html`
    <footer>
      ${state.page === "game" ? legend() : nothing}
      <p>
        <a href="#analysis">${text.analysis}</a>
        <a href="notices.txt">${text.licences}</a>
        <span>${text.version(release.version, release.date)}</span>
      </p>
      <p class="offline">${state.isOfflineReady ? html`${icon("check")}${text.offline}` : nothing}</p>
    </footer>
  `;
}
