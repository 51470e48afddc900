// The dialog, with a question, the settings or the new-game form.
import { html, nothing } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { whyView } from "../../widgets/advice.js";
import { dialog } from "../../widgets/dialog.js";
import { contents } from "./other-pages.js";

export const mainDialog = () => dialog("dialog", state.dialog && sheet(state.dialog), closeDialog);

/** @param {import("../../state.js").Dialog} shown */
function sheet(shown) {
  if (shown.kind === "question") return question(shown);
  const titles = {
    newGame: t("nav-new-game"),
    settings: t("nav-settings"),
    profiles: t("profiles-title"),
    backupText: t("backup-as-text"),
  };
  const body = contents(shown.kind);
  return body === nothing ? null : { title: titles[shown.kind], body, grows: true };
}

/** @param {{question: Question, answer: (yes: boolean) => void}} shown */
function question({ question: asked, answer }) {
  const { code, title, body, why, yes, no, offer, prefersNo } = asked;
  const [noStyle, yesStyle] = prefersNo ? ["primary", ""] : ["", "primary"];
  const asking = html`
    <div id="dialog-body" class="stack" data-code=${code}>
      ${body.map((text) => html`<p>${say(text)}</p>`)}${why ? whyView(why) : nothing}
    </div>
    <div class="buttons end">
      <button class="button ${noStyle}" data-testid="decline" data-home @click=${closeDialog}>${say(no) || t("cancel")}</button>
      ${offer ? stepButton(offer) : nothing}
      <button class="button ${yesStyle}" data-testid="confirm" @click=${() => answer(true)}>${say(yes)}</button>
    </div>
  `;
  return { title: say(title), body: asking, describedBy: "dialog-body" };
}
