// The new-game form: a way to play, which game, and who plays.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { resume } from "../../actions/new-game.js";
import { facts } from "../../build.js";
import { rulesName, rulesText } from "../../text/boxes.js";
import { gameInWords } from "../../text/games.js";
import { seatName, words } from "../../text/language.js";
import { onSubmit, segments, typed } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { pasteLink } from "../duel/paste.js";
import { change, chooseWay, form, players, setPlayers, startFromForm } from "./form.js";

/** @typedef {import("./form.js").Seated} Seated */

export function newGameForm() {
  const text = words().newGame;
  const ruleSets = Object.values(facts.ruleSets).map(({ rules }) => ({
    label: rulesName(rules),
    testId: `rules-${rules}`,
    isChosen: rules === form.rules,
    choose: () => change({ rules }),
  }));
  return html`
    <form class="stack new-game" @submit=${onSubmit(startFromForm)}>
      <div class="ways" role="group" aria-label=${text.mode}>
        ${way("solo", "person", text.solo, text.soloNote)}
        ${way("computer", "bot", text.computer, text.computerNote)}
        ${way("two", "people", text.group(Math.max(2, form.company.length + 1)), text.groupNote(facts.maxPlayers))}
        ${way("pad", "pad", text.pad, text.padNote)}
      </div>
      ${segments(text.rules, ruleSets)}
      <p class="note differs" aria-live="polite">${rulesText(form.rules).differs}</p>
      ${players().map(playerRow)}${adding()}
      <div class="start"><button class="button primary" data-testid="start">${text.start}</button></div>
    </form>
    ${form.underWay.length ? html`<h3>${text.underWay}</h3>${form.underWay.map(gameUnderWay)}` : nothing}
    <div class="elsewhere">
      ${pasteLink()}
      <a class="plain" href="#calendar">${icon("daily")}${text.calendar}</a>
    </div>
  `;
}

/** @type {(name: import("./form.js").Way, picture: string, label: string, note: string) => unknown} */
const way = (name, picture, label, note) => html`
  <button type="button" data-testid="mode-${name}" data-note=${note} aria-pressed=${name === form.way} @click=${() => chooseWay(name)}>
    ${icon(picture)}${label}
  </button>
`;

function adding() {
  const text = words().newGame;
  if (form.way === "solo" || players().length === facts.maxPlayers) return nothing;
  /** @type {(hook: string, label: string, player: Seated) => unknown} */
  const add = (hook, label, player) => html`
    <button type="button" class="plain" data-testid=${hook} aria-label=${text.add(label)} @click=${() => setPlayers([...players(), player])}>
      ${icon("add")}${label}
    </button>
  `;
  return html`
    <div class="adding">
      ${add("add-player", text.person, { name: "" })}
      ${form.way === "pad" ? nothing : add("add-computer", words().bot, { name: "", computer: "good" })}
    </div>
  `;
}

/**
 * @param {Seated} player
 * @param {number} seat
 * @param {Seated[]} all
 */
function playerRow(player, seat, all) {
  const text = words().newGame;
  /** @param {Seated} edited */
  const edit = (edited) => setPlayers(all.with(seat, edited));
  const fewest = form.way === "pad" ? 1 : 2;
  const remove = html`
    <button type="button" class="plain" data-testid="remove-${seat}" data-once aria-label=${text.remove(seat)} @click=${() => setPlayers(all.toSpliced(seat, 1))}>
      ${icon("close")}
    </button>
  `;
  return html`
    <div class="player-row" data-colour=${seat} ?hidden=${seat > 0 && form.way === "solo"}>
      ${player.computer ? levels(player, seat, edit) : nameField(player, seat, edit)}
      ${seat > 0 && all.length > fewest ? remove : nothing}
    </div>
  `;
}

/** @type {(player: Seated, seat: number, edit: (edited: Seated) => void) => unknown} */
const levels = (player, seat, edit) =>
  segments(
    words().newGame.level(seat),
    facts.levels.map((computer) => ({
      label: html`${seatMark({ computer }, seat)} ${words().levels[computer]}`,
      testId: `level-${seat}-${computer}`,
      isChosen: computer === player.computer,
      choose: () => edit({ name: "", computer }),
    })),
  );

/** @type {typeof levels} */
function nameField(player, seat, edit) {
  const usual = seatName({ name: "" }, seat);
  return html`
    ${seatMark(player, seat)}
    <input
      data-testid="name-${seat}"
      aria-label=${words().newGame.name(seat)}
      maxlength=${facts.maxName}
      autocomplete="off"
      placeholder=${usual}
      .value=${live(player.isEdited ? player.name : player.name || usual)}
      @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}
      @input=${(/** @type {Event} */ event) => edit({ name: typed(event), isEdited: true })}
    >
  `;
}

/** @param {UnderWay} game */
const gameUnderWay = (game) =>
  html`<button class="button" data-testid="resume-${game.kind}" @click=${() => resume(game.id)}>${gameInWords(game)}</button>`;
