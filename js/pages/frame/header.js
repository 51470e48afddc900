// The wooden rail at the top. On a narrow screen all but two of its links fold into a menu.
import { html, nothing } from "lit-html";
import { changeSettings, openSettings } from "../../actions/settings.js";
import { ownState, state } from "../../state.js";
import { languages, words } from "../../text/language.js";
import { language } from "../../text/locale.js";
import { boat, icon } from "../../widgets/icons.js";
import { openNewGame } from "../games/form.js";

const [menu, changeMenu] = ownState({ isOpen: false });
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

export function header() {
  const { nav } = words();
  const other =
    languages[(languages.findIndex(({ code }) => code === language()) + 1) % languages.length];
  /** @param {"daily" | "records" | "rules"} name */
  const link = (name) =>
    html`<a href="#${name}" aria-current=${state.page === name ? "page" : nothing}>${icon(name)}${nav[name]}</a>`;
  return html`
    <header class="rail">
      ${
        state.engine === "loading"
          ? html`<progress class="download" aria-label=${nav.loading} value=${state.progress}></progress>`
          : nothing
      }
      <a class="logo" href="#">${boat()}Yacht</a>
      <nav aria-label=${nav.label}>
        <button data-testid="new-game" aria-label=${nav.newGameInFull} @click=${openNewGame}>${icon("add")}${nav.newGame}</button>
        ${link("daily")}
        <button
          class="opener"
          data-testid="menu"
          aria-label=${nav.label}
          aria-expanded=${menu.isOpen}
          data-once
          @click=${() => changeMenu({ isOpen: !menu.isOpen })}
        >${icon("menu")}</button>
        <div class="menu">
          ${link("records")}${link("rules")}
          <button data-testid="settings" @click=${openSettings}>${icon("settings")}${nav.settings}</button>
          <button data-testid="language" lang=${other.code} @click=${() => changeSettings({ language: other.code })}>
            ${icon("language")}${other.name}
          </button>
        </div>
      </nav>
    </header>
  `;
}
