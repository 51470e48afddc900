import { html, nothing } from "lit-html";
import { dismiss } from "../../actions/notices.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { causeInWords, words } from "../../text/language.js";
import { icon } from "../../widgets/icons.js";

export const notices = () =>
  html`<div class="notices" aria-live="polite">${state.notices.map(notice)}</div>`;

/** @param {Notice} shown */
export function notice(shown) {
  const { remedy, isNews, code } = shown;
  const close = html`
    <button class="plain" aria-label=${t("close")} @click=${() => dismiss(shown)}>${icon("close")}</button>
  `;
  return html`
    <div class="notice ${isNews ? "news" : ""}" data-testid=${isNews ? "news" : "notice"} data-code=${code}>
      <p>${causeInWords(shown)}</p>
      ${remedy ? remedyButton(remedy) : nothing}
      ${code === "engine_failed" ? nothing : close}
    </div>
  `;
}

/** @param {NonNullable<Notice["remedy"]>} remedy */
const remedyButton = (remedy) =>
  "run" in remedy
    ? html`<button class="button" @click=${remedy.run}>${typeof remedy.label === "string" ? words().remedies[remedy.label] : say(remedy.label)}</button>`
    : stepButton(remedy);
