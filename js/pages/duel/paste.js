// A field for a link, since an app installed on iOS is not handed the links of a chat.

import { html } from "lit-html";
import { closeDialog } from "../../actions/dialogs.js";
import { explain } from "../../actions/notices.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { onSubmit } from "../../widgets/controls.js";
import { inlineRefusal } from "../frame/notices.js";

// More than any message with a link. The engine would not look further.
const MOST_PASTED = 8000;

const [own, change] = ownState({ fault: /** @type {Notice | null} */ (null) });

export function pasteLink() {
  return html`
    <details class="paste" data-testid="paste" @toggle=${() => change({ fault: null })}>
      <summary>${t("paste-title")}</summary>
      <form class="stack" @submit=${onSubmit(open)}>
        <textarea name="text" rows="2" required maxlength=${MOST_PASTED} data-testid="pasted" aria-label=${t("paste-label")} placeholder=${t("paste-label")}></textarea>
        <div aria-live="polite">
          ${inlineRefusal(own.fault)}
        </div>
        <button class="button" data-testid="open-pasted">${t("paste-open")}</button>
      </form>
    </details>
  `;
}

/** @param {HTMLFormElement} form */
async function open(form) {
  try {
    const text = String(new FormData(form).get("text"));
    const fragment = await engine.ask("duel.pasted", { text, today: today() });
    closeDialog();
    // The same address again would be no change, and open nothing.
    if (location.hash === `#${fragment}`) history.replaceState(null, "", "#");
    location.hash = fragment;
  } catch (error) {
    explain(error, (fault) => change({ fault }));
  }
}
