// The felt: what to do now, the dice, and the buttons under the thumb.
import { html, nothing } from "lit-html";
import { skipComputer } from "../../actions/computer.js";
import { heldAsPressed, hold, isHoldPending, mayRoll, roll, undo } from "../../actions/play.js";
import { changeSettings } from "../../actions/settings.js";
import { facts } from "../../build.js";
import { loadingWords } from "../../early/words.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { diceRow } from "../../widgets/dice.js";
import { compassRose, icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { goalMeter, reminders } from "../goals/view.js";
import { hint, hinting, mayHint } from "../hints/actions.js";
import { hintPanel } from "../hints/view.js";
import { onToolbarKey } from "./keys.js";
import { result } from "./result.js";

/** @param {TableView} table */
export function tray(table) {
  const { dice, canHold, lastMove, duelLine } = table;
  const isOver = Boolean(table.result);
  const loading = loadingWords(table);
  const panel = hintPanel();
  // The dice and Roll stay in the page when the game ends, hidden, like every other hook.
  // In a toolbar, a screen reader hands the single-key shortcuts to the page.
  return html`
    <div class="tray ${isOver ? "over" : ""} ${table.moves ? "" : "fresh"}">
      ${compassRose()}
      ${isOver ? result(table) : panel ? html`<div class="panel">${panel}</div>` : promptLine(table, loading.prompt)}
      <div role="toolbar" aria-label=${t("table-controls")} ?hidden=${isOver} ?data-unconfirmed=${isHoldPending()} @keydown=${onToolbarKey}>
        ${diceRow({ dice, held: heldAsPressed(), isLive: canHold, advised: state.advice?.places, toggle: hold })}
        ${buttons(table)}
      </div>
      <div class="status" ?hidden=${isOver}>
        <p class="last-move" data-testid="last-move" ?hidden=${!lastMove}>${lastMove && say(lastMove)}</p>
        ${duelLine && html`<p class="rival-line" data-testid="rival-line" aria-live="polite">${say(duelLine)}</p>`}
        ${loading.note && html`<p class="caution" data-testid="loading">${loading.note}</p>`}
        ${goalMeter(table)}
      </div>
      ${isOver ? nothing : legend()}
    </div>
  `;
}

/**
 * @param {TableView} table
 * @param {string} [loading] what to say instead, while the engine loads
 */
function promptLine({ seats, seat, prompt, moves }, loading) {
  const { sound } = state.settings;
  return html`
    <div class="prompt">
      <p class=${prompt.isLong && !loading ? "long" : ""}>
        ${seats.length > 1 ? seatMark(seats[seat], seat) : nothing}
        ${prompt.cry && html`<strong class="combination" data-testid="combination">${say(prompt.cry)}</strong>`}
        <span data-testid="prompt">${loading ?? say(prompt.text)}</span>
      </p>
      ${moves ? nothing : reminders()}
      <button class="mute" data-testid="sound" aria-label=${t("table-sound")} aria-pressed=${sound} @click=${() => changeSettings({ sound: !sound })}>
        ${icon(sound ? "sound" : "muted")}
      </button>
    </div>
  `;
}

/** @param {TableView} table */
function buttons(table) {
  const { rollsLeft, result: isOver, computer } = table;
  const marks = Array.from(
    { length: facts.rolls },
    (_, mark) => html`<i class=${mark < rollsLeft ? "left" : ""}></i>`,
  );
  return html`
    <div class="actions">
      ${isOver ? nothing : html`<button class="side" data-testid="undo" aria-disabled=${!table.canUndo} @click=${undo}>${icon("undo")}${t("table-undo")}</button>`}
      <button
        class="roll ${table.canRoll ? "" : "spent"} ${table.hasFiveAlike ? "outshone" : ""}"
        data-testid="roll"
        data-home
        data-once
        aria-disabled=${!mayRoll()}
        @click=${() => mayRoll() && roll()}
      >
        ${t("table-roll")}
        <small><span class="marks">${marks}</span>${isOver ? nothing : t("table-rolls-left", { rolls: rollsLeft })}</small>
      </button>
      <button class="side ${table.hasCoach ? "" : "absent"}" data-testid="hint" ?hidden=${Boolean(computer)} aria-disabled=${!mayHint()} @click=${hint}>
        ${icon("hint")}${hinting.isPending && !state.dialog ? "…" : t("table-hint")}
      </button>
      ${computer && html`<button class="side" data-testid="skip" data-once aria-disabled=${!state.isTableLive} @click=${skipComputer}>${icon("skip")}${t("table-skip")}</button>`}
    </div>
  `;
}

/** The keys. The style sheet shows them only where there is a mouse, and room. */
const legend = () => html`
  <p class="legend" data-testid="legend" ?hidden=${!state.settings.shortcuts}>
    <span><kbd>1</kbd>–<kbd>${facts.dice}</kbd> ${t("table-key-hold")}</span>
    <span><kbd>R</kbd> ${t("table-key-roll")}</span>
    <span><kbd>H</kbd> ${t("table-key-hint")}</span>
    <span><kbd>U</kbd> ${t("table-key-undo")}</span>
  </p>
`;
