// The panel that sends a finished game: the sender's name, a short text and its link.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { loader } from "../../actions/loader.js";
import { offerAction, stepButton } from "../../actions/steps.js";
import { facts } from "../../build.js";
import { say, t } from "../../i18n.js";
import { onChange, ownState, state } from "../../state.js";
import { typed } from "../../widgets/controls.js";
import { message } from "../frame/message.js";

const CLOSED = {
  /** The game to send, and the one under which the panel is drawn. */
  id: "",
  panel: "",
  /** As it is being typed. Null for the name used last. */
  name: /** @type {string | null} */ (null),
};

const [own, change] = ownState({ ...CLOSED });
const shared = loader(
  "duel.share",
  () => (own.id ? { id: own.id, name: own.name } : null),
  () => [state.table.rival?.label, state.historyChanges],
  false,
);
// Only after `duel.share` has made the game final: until then its last round has no square.
const figures = loader("duel.figures", () => (own.id && shared.view ? { id: own.id } : null));

onChange(({ page, table }) => {
  if (own.id && (page !== state.page || table.id !== state.table.id)) change(CLOSED);
});

/** @param {string} id */
export function share(id, panel = id) {
  // Closing first clears the other game's text, and brings an open panel into view again.
  change(CLOSED);
  change({ id, panel });
}

offerAction("share", ({ id, panel }) => share(id, panel));

/** @param {string} id the game whose panel this is, if it is open */
export function sharePanel(id) {
  const { view, isLoading } = shared;
  if (own.panel !== id || !view) return nothing;
  const text = [view.heading, ...(figures.view ?? []), view.closing].map(say).join("\n");
  return html`
    <section class="share stack" aria-label=${t("share-title")} ${ref(reveal)}>
      ${view.note ? html`<p data-testid="share-note">${say(view.note)}</p>` : nameField(view)}
      ${view.instead ? stepButton(view.instead) : nothing}
      ${message(text, view.link, isLoading)}
    </section>
  `;
}

/** @param {Shared} view */
const nameField = (view) => html`
  <label class="stack">
    ${t("share-name")}
    <input data-testid="sender" maxlength=${facts.maxName} autocomplete="nickname" .value=${own.name ?? view.name} @input=${rename}>
  </label>
`;

/** @param {Event} event */
const rename = (event) => change({ name: typed(event) });

/** @param {Element} [panel] just made, and not yet in the page */
function reveal(panel) {
  if (!panel) return;
  requestAnimationFrame(() => {
    panel.scrollIntoView({ block: "nearest" });
    const name = panel.querySelector("input");
    (name && !name.value ? name : panel.querySelector("button"))?.focus({ preventScroll: true });
  });
}
