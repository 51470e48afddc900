// The dialog, with a question, the settings, the new-game form or a text to copy.
import { html, nothing } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { changeSettings, setLearning } from "../../actions/settings.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { newGameForm } from "../new-game/view.js";

export function dialog() {
  const shown = state.dialog;
  // Escape closes the element first. If it is open again by now, that was an earlier dialog.
  const onClose = (/** @type {Event} */ { target }) => {
    if (!(/** @type {HTMLDialogElement} */ (target).open)) closeDialog();
  };
  return html`
    <dialog
      aria-labelledby=${shown ? "dialog-title" : nothing}
      aria-describedby=${shown?.kind === "question" ? "dialog-body" : nothing}
      @cancel=${closeDialog}
      @close=${onClose}
    >
      ${shown ? contents(shown) : nothing}
    </dialog>
  `;
}

/** @param {import("../../state.js").Dialog} shown */
function contents(shown) {
  switch (shown.kind) {
    case "question":
      return question(shown);
    case "newGame":
      return newGameForm(shown);
    case "settings":
      return settings();
    case "copy":
      return html`
        <h2 id="dialog-title">${words().share.copy}</h2>
        <textarea readonly rows="6" data-home aria-labelledby="dialog-title" .value=${shown.text}></textarea>
        ${closeButton()}
      `;
  }
}

/** @param {{question: Coded, answer: (yes: boolean) => void}} shown */
function question({ question: asked, answer }) {
  const { title, body, yes, no } = words().questions[asked.code](asked);
  return html`
    <h2 id="dialog-title">${title}</h2>
    <p id="dialog-body">${body}</p>
    <div class="buttons end">
      <button class="button" data-testid="decline" data-home @click=${closeDialog}>${no ?? words().cancel}</button>
      <button class="button primary" data-testid="confirm" @click=${() => answer(true)}>${yes}</button>
    </div>
  `;
}

function settings() {
  const text = words().settings;
  /**
   * @param {"sound" | "shortcuts" | "meter" | "learning"} name
   * @param {(isOn: boolean) => void} set
   */
  const toggle = (name, set = (isOn) => changeSettings({ [name]: isOn }), note = "") => html`
    <button
      class="switch"
      role="switch"
      data-testid="setting-${name}"
      aria-checked=${state.settings[name]}
      @click=${() => set(!state.settings[name])}
    >
      <span>${text[name]}${note ? html`<small>${note}</small>` : nothing}</span>
    </button>
  `;
  return html`
    <h2 id="dialog-title" tabindex="-1">${words().nav.settings}</h2>
    <div>
      ${toggle("sound")}${toggle("meter")}${toggle("shortcuts")}
      ${toggle("learning", setLearning, text.learningNote)}
    </div>
    ${closeButton()}
  `;
}

const closeButton = () => html`
  <div class="buttons end">
    <button class="button" data-testid="close" @click=${closeDialog}>${words().close}</button>
  </div>
`;
