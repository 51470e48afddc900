// Sending a finished solo game as a duel: a short text and its link, to copy or hand to the system.
import { html, nothing } from "lit-html";
import { leaveGame, transact } from "../../actions/table.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { ownState } from "../../state.js";
import * as games from "../../store/games.js";
import { isolate, words } from "../../text/language.js";
import { typed } from "../../widgets/controls.js";

// By how well a round was decided.
export const SQUARES = ["🟩", "🟨", "🟧", "🟥"];

const [own, change] = ownState({
  id: "",
  shared: /** @type {Shared | null} */ (null),
  headline: /** @type {Headline | null} */ (null),
  /** As it is being typed, before the engine tidies it. */
  name: "",
  copying: /** @type {"copied" | "copyByHand" | null} */ (null),
});

/**
 * Open the panel. With `atOnce`, the system's sheet too, where there is one.
 * @param {string} id
 */
export async function share(id, atOnce = false) {
  // The text tells what was lost to mistakes, so the last box can no longer be undone.
  await leaveGame();
  const done = await transact("ending.share", { id, name: null });
  if (!done) return;
  change({ id, shared: done.answer, name: done.answer.name, headline: null, copying: null });
  document.querySelector(".share")?.scrollIntoView({ block: "nearest" });
  // Without the coach's table the text goes without its figures.
  const headline = await engine
    .ask("ending.headline", { game: games.text(id) ?? "" }, { isSlow: true })
    .catch(() => null);
  if (own.id === id) change({ headline });
  if (atOnce && "share" in navigator) send();
}

/** @param {string} id the game whose panel this is, if it is open */
export function sharePanel(id) {
  const { shared, copying } = own;
  if (own.id !== id || !shared) return nothing;
  const text = words().share;
  return html`
    <section class="share stack" aria-label=${text.title}>
      <label class="stack">
        ${text.name}
        <input data-testid="sender" maxlength=${facts.maxName} autocomplete="nickname" .value=${own.name} @input=${rename}>
      </label>
      <p class="message" data-testid="share-text">${lines(shared).join("\n")}${"\n"}<span data-testid="share-link" data-value=${address(shared)}>${address(shared)}</span></p>
      <div class="buttons">
        ${"share" in navigator ? html`<button class="button primary" data-testid="send" @click=${send}>${text.send}</button>` : nothing}
        <button class="button" data-testid="copy" @click=${copy}>${text.copy}</button>
        <span role="status">${copying ? text[copying] : nothing}</span>
      </div>
    </section>
  `;
}

/** @param {Event} event */
async function rename(event) {
  const { id } = own;
  change({ name: typed(event), copying: null });
  const done = await transact("ending.share", { id, name: own.name });
  if (done && own.id === id) change({ shared: done.answer });
}

/** @param {Shared} shared */
const address = ({ fragment }) => `${location.origin}${location.pathname}#${fragment}`;

/** @param {Shared} shared */
function lines(shared) {
  const { share: text, ruleSets } = words();
  const { headline } = own;
  const { outcome, total } = shared;
  return [
    text.heading(ruleSets[shared.rules].name, shared),
    ...(headline
      ? [headline.rounds.map((mark) => SQUARES[mark]).join(""), text.figures(headline)]
      : []),
    outcome
      ? text.outcome(outcome.winner, isolate(outcome.rival) || text.you, total, outcome.total)
      : text.dare,
  ];
}

const message = () => (own.shared ? [...lines(own.shared), address(own.shared)].join("\n") : "");

// Neither may ask the engine first: by its answer the press would no longer count as one.
const send = () => navigator.share({ text: message() }).catch(() => {});

async function copy() {
  try {
    await navigator.clipboard.writeText(message());
    change({ copying: "copied" });
  } catch {
    getSelection()?.selectAllChildren(
      /** @type {Node} */ (document.querySelector(".share .message")),
    );
    change({ copying: "copyByHand" });
  }
}
