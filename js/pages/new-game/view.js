import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { closeDialog, openDialog } from "../../actions/dialogs.js";
import { underWay as listUnderWay, resume, start } from "../../actions/new-game.js";
import { facts } from "../../build.js";
import { ownState, state } from "../../state.js";
import { seatName, words } from "../../text/language.js";
import { onSubmit, segments, select, typed } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";

/** @typedef {Entrant & {isEdited?: boolean}} Edited */
const [form, editNewGame] = ownState({
  isGroup: false,
  players: /** @type {Edited[]} */ ([]),
  underWay: /** @type {UnderWay[]} */ ([]),
});

export async function openNewGame() {
  editNewGame({ isGroup: state.setup.mode === "group", players: state.setup.players });
  openDialog({ kind: "newGame" });
  editNewGame({ underWay: await listUnderWay() });
}

const startFromForm = () =>
  start({
    mode: form.isGroup ? "group" : "solo",
    rules: state.setup.rules,
    players: form.players.map(({ name, computer }) => ({ name, computer })),
  });

export function newGameForm() {
  const { isGroup, players, underWay } = form;
  const text = words().newGame;
  /**
   * @param {string} testId
   * @param {string} label
   * @param {boolean} group
   */
  const mode = (testId, label, group) => ({
    testId,
    label,
    isChosen: group === isGroup,
    choose: () => editNewGame({ isGroup: group }),
  });
  const add = html`
    <button type="button" class="plain" data-testid="add-player" @click=${() => editNewGame({ players: [...players, { name: "" }] })}>
      ${icon("add")}${text.add}
    </button>
  `;
  return html`
    <form class="stack" @submit=${onSubmit(startFromForm)}>
      ${segments(text.mode, [mode("mode-solo", text.solo, false), mode("mode-two", text.group(players.length), true)])}
      ${players.map((_, seat) => playerRow(players, seat, seat > 0 && !isGroup))}
      ${isGroup && players.length < facts.maxPlayers ? add : nothing}
      <div class="buttons end">
        <button class="button primary" data-testid="start">${text.start}</button>
      </div>
    </form>
    ${underWay.length ? html`<h3>${text.underWay}</h3>${underWay.map(gameUnderWay)}` : nothing}
    <a class="plain note" href="#analysis" @click=${closeDialog}>${words().footer.analysis}</a>
  `;
}

/**
 * @param {Edited[]} players
 * @param {number} seat
 * @param {boolean} isHidden
 */
function playerRow(players, seat, isHidden) {
  const text = words().newGame;
  const player = players[seat];
  const usual = seatName({ ...player, name: "" }, seat);
  /** @param {Partial<Edited>} changes */
  const edit = (changes) => editNewGame({ players: players.with(seat, { ...player, ...changes }) });
  const who = select(
    {
      label: text.who(seat),
      testId: `who-${seat}`,
      chosen: player.computer ?? "",
      // A name remembered from another game belongs to whoever sat here then.
      choose: (level) =>
        edit({ computer: level || undefined, name: player.isEdited ? player.name : "" }),
    },
    [["", text.person], ...Object.entries(words().computers)],
  );
  const remove = html`
    <button type="button" class="plain" aria-label=${text.remove(seat)} @click=${() => editNewGame({ players: players.toSpliced(seat, 1) })}>
      ${icon("close")}
    </button>
  `;
  return html`
    <div class="player-row" ?hidden=${isHidden}>
      <input
        data-testid="name-${seat}"
        aria-label=${text.name(seat)}
        maxlength=${facts.maxName}
        autocomplete="off"
        placeholder=${usual}
        .value=${live(player.isEdited ? player.name : player.name || usual)}
        @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}
        @input=${(/** @type {Event} */ event) => edit({ name: typed(event), isEdited: true })}
      >
      ${seat > 0 ? who : nothing}${seat > 0 && players.length > 2 ? remove : nothing}
    </div>
  `;
}

/** @param {UnderWay} table */
function gameUnderWay({ id, kind, round, seats }) {
  const what = kind === "group" ? seats.map(seatName).join(", ") : words().kinds[kind];
  return html`
    <button class="button" data-testid="resume-${kind}" @click=${() => resume(id)}>
      ${what} · ${words().game.roundOf(round)}
    </button>
  `;
}
