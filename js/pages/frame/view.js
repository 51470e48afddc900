// The frame around every page.
import { html, nothing } from "lit-html";
import { gameFragment } from "../../actions/table.js";
import { release } from "../../build.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { icon } from "../../widgets/icons.js";
import { gamePage } from "../table/view.js";
import { mainDialog } from "./dialog.js";
import { explanation } from "./explanation.js";
import { header } from "./header.js";
import { notices } from "./notices.js";
import { contents, TITLES } from "./other-pages.js";

export const pageTitle = () =>
  state.page === "game" ? words().title : `${TITLES[state.page]()} · Yacht`;

export function app() {
  const { page: name } = state;
  return html`
    <div class="screen ${name === "game" && !state.table.result ? "playing" : ""}">
      ${header()}
      <main class="felt">${notices()}${name === "game" ? gamePage() : page(name)}</main>
    </div>
    ${footer()}${mainDialog()}${explanation()}
  `;
}

/** @param {Page} name */
function page(name) {
  return html`
    <div class="page" data-page=${state.page}>
      <a class="back" href=${gameFragment()}>${icon("back")}${words().nav.back}</a>
      <h1 tabindex="-1">${TITLES[name]()}</h1>
      ${contents(name)}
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
