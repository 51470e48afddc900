import { html, nothing } from "lit-html";
import { dismiss } from "../../actions/notices.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { icon } from "../../widgets/icons.js";

export const notices = () =>
  html`<div class="notices" aria-live="polite">${state.notices.map(notice)}</div>`;

/** @param {ShownNotice} shown */
export function notice(shown) {
  const { remedy, isNews, code } = shown;
  const close = html`
    <button class="plain" aria-label=${t("close")} @click=${() => dismiss(shown)}>${icon("close")}</button>
  `;
  return html`
    <div class="notice ${isNews ? "news" : ""}" data-testid=${isNews ? "news" : "notice"} data-code=${code}>
      <p>${say(shown.message)}</p>
      <span>${remedy ? remedyButton(remedy) : nothing}${code === "engine_failed" ? nothing : close}</span>
    </div>
  `;
}

/** @param {NonNullable<ShownNotice["remedy"]>} remedy */
const remedyButton = (remedy) =>
  "run" in remedy
    ? html`<button class="button" data-testid=${remedy.hook} @click=${remedy.run}>${say(remedy.label)}</button>`
    : stepButton(remedy);

/**
 * A refusal inside the form or dialog that it is about.
 * @param {Notice | null} refusal
 */
export const inlineRefusal = (refusal) =>
  refusal
    ? html`<p class="notice" role="alert" data-testid="notice" data-code=${refusal.code}>${say(refusal.message)}</p>`
    : nothing;
