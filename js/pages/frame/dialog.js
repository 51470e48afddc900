// The dialog, with a question, the settings or the new-game form.
import { html, nothing } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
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

/** @param {{question: Question, answer: (yes: boolean) => void}} shown */
function question({ question: asked, answer }) {
  const { code, title, body, why, yes, no, offer, prefersNo } = asked;
  const [noStyle, yesStyle] = prefersNo ? ["primary", ""] : ["", "primary"];
  const contents = html`
    <div id="dialog-body" class="stack" data-code=${code}>
      ${body.map((text) => html`<p>${say(text)}</p>`)}${why ? whyView(why) : nothing}
    </div>
    <div class="buttons end">
      <button class="button ${noStyle}" data-testid="decline" data-home @click=${closeDialog}>${say(no) || t("cancel")}</button>
      ${offer ? stepButton(offer) : nothing}
      <button class="button ${yesStyle}" data-testid="confirm" @click=${() => answer(true)}>${say(yes)}</button>
    </div>
  `;
  return { title: say(title), body: contents, describedBy: "dialog-body" };
}
