// The dialog, with a question, the settings, the new-game form or a text to copy.
import { html } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { reasonInWords } from "../../text/reasons.js";
import { dialog } from "../../widgets/dialog.js";
import { newGameForm } from "../games/view.js";
import { settings } from "../settings/view.js";

export const mainDialog = () =>
  dialog("dialog", state.dialog && contents(state.dialog), closeDialog);

/** @param {import("../../state.js").Dialog} shown */
function contents(shown) {
  switch (shown.kind) {
    case "question":
      return question(shown);
    case "newGame":
      return { title: words().nav.newGameInFull, body: newGameForm(), grows: true };
    case "settings":
      return { title: words().nav.settings, body: settings(), grows: true };
  }
}

/** @param {{question: Cause, answer: (yes: boolean) => void}} shown */
function question({ question: asked, answer }) {
  /** @type {Record<string, (cause: Cause) => {title: string, body: string, yes: string, no?: string}>} */
  const wordings = words().questions;
  const { title, body, yes, no } = wordings[asked.code](asked);
  const contents = html`
    <p id="dialog-body">${body} ${asked.why ? reasonInWords(asked.why) : ""}</p>
    <div class="buttons end">
      <button class="button" data-testid="decline" data-home @click=${closeDialog}>${no ?? words().cancel}</button>
      <button class="button primary" data-testid="confirm" @click=${() => answer(true)}>${yes}</button>
    </div>
  `;
  return { title, body: contents, describedBy: "dialog-body" };
}
