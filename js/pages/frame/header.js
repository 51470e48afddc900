// The wooden rail at the top. The menu leads to every page, and the rail repeats what fits.
import { html, nothing } from "lit-html";
import { openDialog } from "../../actions/dialogs.js";
import { openSettings } from "../../actions/settings.js";
import { t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import * as profiles from "../../store/profiles.js";
import { boat, icon } from "../../widgets/icons.js";
import { dailyBadge } from "../goals/view.js";

const [menu, changeMenu] = ownState({ isOpen: false });
const openNewGame = () => openDialog({ kind: "newGame" });
const opener = () => /** @type {HTMLElement} */ (document.querySelector(".opener"));

function closeMenu() {
  if (!menu.isOpen) return;
  // What is about to be hidden cannot keep the focus, nor get it back from a dialog.
  if (document.activeElement?.closest(".menu")) opener().focus();
  changeMenu({ isOpen: false });
}

/** @param {Event} click */
function onAnyClick(click) {
  const target = /** @type {Element} */ (click.target);
  if (!menu.isOpen || target.closest(".opener")) return;
  // A press outside the open menu only closes it: there may be a box to score under the finger.
  if (!target.closest(".rail")) click.stopPropagation();
  closeMenu();
}

document.addEventListener("click", onAnyClick, true);
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());

/**
 * @param {string} name its fragment
 * @param {unknown} label
 */
export const pageLink = (name, label) =>
  html`<a href="#${name}" aria-current=${state.page === name ? "page" : nothing}>${label}</a>`;

/** @type {(name: string, label: string, picture?: string) => unknown} */
const link = (name, label, picture = name) => pageLink(name, html`${icon(picture)}${label}`);

export const openProfiles = () => openDialog({ kind: "profiles" });

/** @param {string} whose the profile's name, which takes the game's place where there are several */
const logo = (whose) =>
  whose
    ? html`<button class="logo" data-testid="profile" aria-haspopup="dialog" @click=${openProfiles}>${boat()}<span>${whose}</span></button>`
    : html`<a class="logo" href="#">${boat()}Yacht</a>`;

export function header() {
  const yourGames = link("records", t("nav-your-games"));
  return html`
    <header class="rail">
      ${
        state.engine === "loading"
          ? html`<progress class="download" aria-label=${t("nav-loading")} value=${state.progress}></progress>`
          : nothing
      }
      ${logo(profiles.whose())}
      <nav aria-label=${t("nav-menu")}>
        <button data-testid="new-game" aria-label=${t("nav-new-game")} @click=${openNewGame}>${icon("add")}${t("nav-new")}</button>
        ${pageLink("daily", html`${icon("daily")}${t("nav-daily")}${dailyBadge()}`)}
        <span class="if-wide">${yourGames}${link("rules", t("nav-help"))}</span>
        <button
          class="opener"
          data-testid="menu"
          aria-label=${t("nav-menu")}
          aria-expanded=${menu.isOpen}
          data-once
          @click=${() => changeMenu({ isOpen: !menu.isOpen })}
        >${icon("menu")}</button>
        <div class="menu">
          ${yourGames}${link("practice", t("nav-practice"))}
          ${link("analysis", t("nav-analysis"), "hint")}${link("rules", t("nav-help"))}
          <button data-testid="settings" @click=${openSettings}>${icon("settings")}${t("nav-settings")}</button>
        </div>
      </nav>
    </header>
  `;
}
