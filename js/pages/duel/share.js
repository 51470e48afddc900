// Sending a finished solo game as a duel: a short text and its link, to copy or hand to the system.
import { html, nothing } from "lit-html";
import { leaveGame, transact } from "../../actions/table.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { onChange, ownState, state } from "../../state.js";
import * as games from "../../store/games.js";
import { isolate, words } from "../../text/language.js";
import { typed } from "../../widgets/controls.js";
import { message, pass } from "../../widgets/message.js";

// By how well a round was decided.
const SQUARES = ["🟩", "🟨", "🟧", "🟥"];

const [own, change] = ownState({
  id: "",
  shared: /** @type {Shared | null} */ (null),
  headline: /** @type {Headline | null} */ (null),
  /** As it is being typed, before the engine tidies it. */
  name: "",
  copying: /** @type {import("../../widgets/message.js").Copying} */ (null),
});

onChange(({ page, table }) => {
  const hasLeft =
    page !== state.page || table.id !== state.table.id || table.rivals !== state.table.rivals;
  if (own.id && hasLeft) change({ id: "" });
});

/**
 * Open the panel. With `atOnce`, pass the message on too.
 * @param {string} id
 */
export async function share(id, atOnce = false) {
  // The text tells what was lost to mistakes, so the last box can no longer be undone.
  await leaveGame();
  const done = await transact("duel.share", { id, name: null });
  if (!done) return;
  change({ id, shared: done.answer, name: done.answer.name, headline: null, copying: null });
  // Without the coach's table the text goes without its figures.
  const isWhole =
    state.table.id === id && state.headline?.rounds.length === state.table.layout.rounds;
  const known = isWhole ? state.headline : null;
  const game = games.text(id) ?? "";
  const headline =
    known ?? (await engine.ask("duel.headline", { game }, { isSlow: true }).catch(() => null));
  if (own.id !== id) return;
  change({ headline });
  document.querySelector(".share")?.scrollIntoView({ block: "nearest" });
  if (atOnce) pass(`${lines(done.answer).join("\n")}\n${address(done.answer)}`, onCopy);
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
      ${message({ text: lines(shared).join("\n"), link: address(shared), copying, onCopy })}
    </section>
  `;
}

/** @param {Event} event */
async function rename(event) {
  const { id } = own;
  change({ name: typed(event), copying: null });
  const done = await transact("duel.share", { id, name: own.name });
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

/** @param {import("../../widgets/message.js").Copying} copying */
const onCopy = (copying) => change({ copying });
