// The dialog, with a question, the settings, the new-game form or a text to copy.
import { html, nothing } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { whyView } from "../../widgets/advice.js";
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
      return { title: t("nav-new-game"), body: newGameForm(), grows: true };
    case "settings":
      return { title: t("nav-settings"), body: settings(), grows: true };
  }
}

/** @param {{question: any, answer: (yes: boolean) => void}} shown */
function question({ question: asked, answer }) {
  const { title, body, yes, no } = asked.title ? inWords(asked) : legacy(asked);
  const [noStyle, yesStyle] = asked.prefersNo ? ["primary", ""] : ["", "primary"];
  const contents = html`
    <div id="dialog-body" class="stack" data-code=${asked.code}>${body.map((/** @type {string} */ text) => html`<p>${text}</p>`)}${asked.why ? whyView(asked.why) : nothing}</div>
    <div class="buttons end">
      <button class="button ${noStyle}" data-testid="decline" data-home @click=${closeDialog}>${no || t("cancel")}</button>
      ${asked.offer ? stepButton(asked.offer) : nothing}
      <button class="button ${yesStyle}" data-testid="confirm" @click=${() => answer(true)}>${yes}</button>
    </div>
  `;
  return { title, body: contents, describedBy: "dialog-body" };
}

/** @param {Question} asked */
const inWords = ({ title, body, yes, no }) => ({
  title: say(title),
  body: body.map(say),
  yes: say(yes),
  no: say(no),
});

/** @param {Cause} asked */
function legacy(asked) {
  const old = /** @type {any} */ (words().questions)[asked.code](asked);
  return { ...old, body: [old.body] };
}
