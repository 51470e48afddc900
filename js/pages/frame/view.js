// The frame around every page.
import { html, nothing } from "lit-html";
import { gameFragment } from "../../actions/operations.js";
import { release } from "../../build.js";
import { date, t } from "../../i18n.js";
import { state } from "../../state.js";
import { icon } from "../../widgets/icons.js";
import { coachProgress } from "../house/coach.js";
import { gamePage } from "../table/view.js";
import { mainDialog } from "./dialog.js";
import { explanation } from "./explanation.js";
import { header, pageLink } from "./header.js";
import { messageDialog } from "./message.js";
import { notices } from "./notices.js";
import { contents, printedSheet, TITLES } from "./other-pages.js";

/** @type {Page[][]} pages that belong together, each a tap from the others */
const SIBLINGS = [
  ["records", "progress", "history"],
  ["practice", "run"],
];

export const pageTitle = () =>
  state.page === "game" ? t("title") : `${TITLES[state.page]()} · Yacht`;

export function app() {
  const { page: name } = state;
  return html`
    ${printedSheet()}
    <div class="screen ${name === "game" && !state.table.result ? "playing" : ""}">
      ${header()}
      <main class="felt">${notices()}${name === "game" ? gamePage() : page(name)}</main>
    </div>
    ${footer()}${coachProgress()}${mainDialog()}${explanation()}${messageDialog()}
  `;
}

/** @param {Page} name */
function page(name) {
  const group = SIBLINGS.find((pages) => pages.includes(name));
  return html`
    <div class="page" data-page=${state.page}>
      <a class="back" href=${gameFragment()}>${icon("back")}${t("nav-back")}</a>
      <h1 tabindex="-1" class=${group ? "unseen" : ""}>${TITLES[name]()}</h1>
      ${group ? siblings(group) : nothing}
      ${contents(name)}
    </div>
  `;
}

/** @param {Page[]} pages */
const siblings = (pages) =>
  html`<nav class="siblings" aria-label=${TITLES[pages[0]]()}>${pages.map((name) => pageLink(name, TITLES[name]()))}</nav>`;

const footer = () => html`
  <footer>
    <a href="help/${state.language}/index.html">${t("page-help")}</a>
    <a href="notices.txt">${t("footer-licences")}</a>
    <span>${t("footer-version", { version: release.version, day: date(release.date) })}</span>
    ${state.isOfflineReady ? html`<span class="offline">${icon("check")}${t("footer-offline")}</span>` : nothing}
  </footer>
`;
