// The frame around every page.
import { html, nothing } from "lit-html";
import { gameFragment } from "../../actions/table.js";
import { release } from "../../build.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { icon } from "../../widgets/icons.js";
import { analysisPage } from "../analysis/view.js";
import { calendarPage } from "../daily/calendar.js";
import { gamePage } from "../game/view.js";
import { helpPage } from "../help/view.js";
import { practicePage } from "../practice/view.js";
import { recordsPage } from "../records/view.js";
import { reviewPage } from "../review/view.js";
import { mainDialog } from "./dialog.js";
import { explanation } from "./explanation.js";
import { header } from "./header.js";
import { notices } from "./notices.js";

const PAGES = {
  practice: { title: () => words().practice.title, view: practicePage },
  calendar: { title: () => words().daily.title, view: calendarPage },
  records: { title: () => words().records.title, view: recordsPage },
  rules: { title: () => words().helpTitle, view: helpPage },
  review: { title: () => words().review.title, view: reviewPage },
  analysis: { title: () => words().analysis.title, view: analysisPage },
};

export const pageTitle = () =>
  state.page === "game" ? words().title : `${PAGES[state.page].title()} · Yacht`;

export function app() {
  const { page: name } = state;
  return html`
    <div class="screen ${name === "game" && !state.table.result ? "playing" : ""}">
      ${header()}
      <main class="felt">${notices()}${name === "game" ? gamePage() : page(PAGES[name])}</main>
    </div>
    ${footer()}${mainDialog()}${explanation()}
  `;
}

/** @param {{title: () => string, view: () => unknown}} shown */
function page({ title, view }) {
  return html`
    <div class="page" data-page=${state.page}>
      <a class="back" href=${gameFragment()}>${icon("back")}${words().nav.back}</a>
      <h1 tabindex="-1">${title()}</h1>
      ${view()}
    </div>
  `;
}

function footer() {
  const text = words().footer;
  return html`
    <footer>
      <a href="#practice">${text.practice}</a>
      <a href="#analysis">${text.analysis}</a>
      <a href="notices.txt">${text.licences}</a>
      <span>${text.version(release.version, release.date)}</span>
      ${state.isOfflineReady ? html`<span class="offline">${icon("check")}${text.offline}</span>` : nothing}
    </footer>
  `;
}
