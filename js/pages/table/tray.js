// The felt: what to do now, the dice, and the buttons under the thumb.
import { html, nothing } from "lit-html";
import { skipComputer } from "../../actions/computer.js";
import { hold, mayRoll, roll, undo } from "../../actions/play.js";
import { changeSettings } from "../../actions/settings.js";
import { facts } from "../../build.js";
import { state } from "../../state.js";
import { chanceInWords, words } from "../../text/language.js";
import { combination, lastMove, prompt } from "../../text/speech.js";
import { diceRow } from "../../widgets/dice.js";
import { compassRose, icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { rivalLine } from "../duel/view.js";
import { hint, hinting, mayHint } from "../hints/actions.js";
import { hintPanel } from "../hints/view.js";
import { legend } from "./legend.js";
import { result } from "./result.js";

/** @param {TableView} table */
export function tray(table) {
  const { advice } = state;
  const isOver = Boolean(table.result);
  const dice = diceRow({
    dice: table.dice,
    held: table.held,
    isLive: table.canHold,
    advised: advice?.places,
    toggle: hold,
  });
  const panel = hintPanel();
  // The dice and Roll stay in the page when the game ends, hidden, like every other hook.
  return html`
    <div class="tray ${isOver ? "over" : ""} ${table.moves ? "" : "fresh"}">
      ${compassRose()}
      ${isOver ? result(table) : panel ? html`<div class="panel">${panel}</div>` : promptLine(table)}
      <div ?hidden=${isOver}>${dice}${buttons(table)}</div>
      <div class="status" ?hidden=${isOver}>
        <p data-testid="last-move" ?hidden=${!table.last || Boolean(table.rival)}>${lastMove(table)}</p>
        ${rivalLine(table)}${practiceNote(table)}
        ${meter(table)}
      </div>
      ${isOver ? nothing : legend()}
    </div>
  `;
}

/** @param {TableView} table */
function promptLine(table) {
  const { game, settings } = words();
  const { seats, seat } = table;
  const { sound } = state.settings;
  const isWaiting = state.isRollPending && state.engine === "loading";
  const made = combination(table);
  return html`
    <div class="prompt">
      <p class=${table.joker ? "long" : ""}>
        ${seats.length > 1 ? seatMark(seats[seat], seat) : nothing}
        ${made ? html`<strong class="combination" data-testid="combination">${made}</strong>` : nothing}
        <span data-testid="prompt">${isWaiting ? game.prompts.loading(state.progress) : prompt(table)}</span>
      </p>
      <button class="mute" data-testid="sound" aria-label=${settings.sound} aria-pressed=${sound} @click=${() => changeSettings({ sound: !sound })}>
        ${icon(sound ? "sound" : "muted")}
      </button>
    </div>
  `;
}

/** @param {TableView} table */
function buttons(table) {
  const { game } = words();
  const marks = Array.from(
    { length: facts.rolls },
    (_, mark) => html`<i class=${mark < table.rollsLeft ? "left" : ""}></i>`,
  );
  const skip = html`
    <button class="side" data-testid="skip" data-once aria-disabled=${!state.isTableLive} @click=${skipComputer}>
      ${icon("skip")}${game.skip}
    </button>
  `;
  return html`
    <div class="actions">
      ${
        table.result
          ? nothing
          : html`<button class="side" data-testid="undo" aria-disabled=${!table.canUndo} @click=${undo}>${icon("undo")}${game.undo}</button>`
      }
      <button
        class="roll ${table.canRoll ? "" : "spent"} ${table.moment ? "outshone" : ""}"
        data-testid="roll"
        data-home
        data-once
        aria-disabled=${!mayRoll()}
        @click=${() => mayRoll() && roll()}
      >
        ${game.roll}
        <small><span class="marks">${marks}</span>${table.result ? nothing : game.rollsLeft(table.rollsLeft)}</small>
      </button>
      <button class="side" data-testid="hint" ?hidden=${Boolean(table.computer)} aria-disabled=${!mayHint()} @click=${hint}>
        ${icon("hint")}${hinting.isPending && !state.dialog ? "…" : game.hint}
      </button>
      ${table.computer ? skip : nothing}
    </div>
  `;
}

/** @param {TableView} table */
const practiceNote = ({ kind, last }) =>
  (state.standing?.kind ?? kind) === "practice" && !last
    ? html`<p class="caution" data-testid="practice-note">${words().daily.practice}</p>`
    : nothing;

/** @param {TableView} table */
function meter(table) {
  const shown = state.meter;
  if (!shown || table.result) return nothing;
  const kind = shown.kind === "challenge" ? "challenge" : "record";
  const isOpen = shown.chance > 0 && shown.chance < 1;
  // Its words stay for the moment that a new roll's figure takes, so that it does not flicker.
  return html`
    <p
      class="meter"
      data-testid="${kind}-meter"
      data-target=${shown.target}
      data-value=${shown.rolls === table.rolls ? shown.chance.toFixed(12) : nothing}
    >
      ${words().game.meter[shown.kind](shown.total)}:
      ${isOpen ? words().game.meter.toBeat(chanceInWords(shown.chance)) : words().game.meter[shown.chance ? "beaten" : "lost"]}
    </p>
  `;
}
