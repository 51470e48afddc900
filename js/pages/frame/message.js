// A text for a chat, shown whole, with Copy beside the system's sheet.
import { html, nothing } from "lit-html";
import { offerAction } from "../../actions/steps.js";
import { device } from "../../device.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { dialog } from "../../widgets/dialog.js";

const [own, change] = ownState({
  shown: /** @type {{text: Message, href: string} | null} */ (null),
  /** The text that was last copied, and how that went. */
  copied: "",
  outcome: "",
});

offerAction("shareText", (shown) => change({ shown, copied: "" }));

export function messageDialog() {
  const body = own.shown && message(say(own.shown.text), device().site + own.shown.href);
  return dialog("message", body && { title: t("ending-share"), body }, () =>
    change({ shown: null }),
  );
}

/**
 * @param {string} text
 * @param {string} link
 * @param {boolean} isStale whether it is about to change, and so cannot be passed on yet
 */
export function message(text, link, isStale = false) {
  const whole = `${text}\n${link}`;
  /** @type {(hook: string, style: string, label: string, pass: typeof copy) => unknown} */
  const button = (hook, style, label, pass) =>
    html`<button type="button" class=${style} data-testid=${hook} aria-disabled=${isStale} @click=${() => isStale || pass(whole)}>${label}</button>`;
  return html`
    <div class="buttons">
      ${"share" in navigator ? button("send", "button primary", t("share-send"), send) : nothing}
      ${button("copy", "button", t("share-copy"), copy)}
      <span role="status">${own.copied === whole ? own.outcome : nothing}</span>
    </div>
    <p class="message" data-testid="share-text">${`${text}\n`}<span data-testid="share-link" data-value=${link}>${link}</span></p>
  `;
}

/** @param {string} text which goes to the clipboard if the system's sheet fails */
const send = (text) =>
  navigator
    .share({ text })
    .catch((error) => (error.name === "AbortError" ? undefined : copy(text)));

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    change({ copied: text, outcome: t("share-copied") });
  } catch {
    const shown = document.querySelector(".message");
    if (shown) getSelection()?.selectAllChildren(shown);
    change({ copied: text, outcome: t("share-copy-by-hand") });
  }
}
