// The felt: what to do now, the dice, and the buttons under the thumb.
import { html, nothing } from "lit-html";
import { skipComputer } from "../../actions/computer.js";
import { hold, mayRoll, pressRoll, undo } from "../../actions/play.js";
import { facts } from "../../build.js";
import { state } from "../../state.js";
import { chanceInWords, words } from "../../text/language.js";
import { lastMove, prompt } from "../../text/speech.js";
import { dieButton } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { hint, mayHint } from "../hint/actions.js";
import { hintPanel } from "../hint/view.js";
import { result } from "./result.js";

/** @param {Table} table */
export function tray(table) {
  const isOver = Boolean(table.result);
  const isWaiting = state.isRollPending && state.engine === "loading";
  const { advice } = state;
  return html`
    <div class="tray ${isOver ? "over" : ""}">
      ${isOver ? result(table) : advice ? hintPanel(advice) : promptLine(table, isWaiting)}
      <div class="dice ${isWaiting ? "tumbling" : ""}" role="group" aria-label=${words().game.dice} ?hidden=${isOver}>
        ${table.held.map((isHeld, place) =>
          dieButton({
            place,
            isHeld,
            pips: table.dice[place],
            isLive: table.canHold && state.isTableLive,
            isAdvised: advice?.places.includes(place),
            testId: `die-${place}`,
            toggle: () => hold(place),
          }),
        )}
      </div>
      ${buttons(table, isOver)}
      <div class="status"><p data-testid="last-move">${lastMove(table)}</p>${meter(table)}</div>
    </div>
  `;
}

/**
 * @param {Table} table
 * @param {boolean} isWaiting
 */
function promptLine(table, isWaiting) {
  const { game } = words();
  const skip = html`<button class="button" data-testid="skip" aria-disabled=${!state.isTableLive} @click=${skipComputer}>${game.skip}</button>`;
  return html`
    <div class="prompt">
      <p class=${table.joker ? "long" : ""} data-testid="prompt">${isWaiting ? game.prompts.loading(state.progress) : prompt(table)}</p>
      ${table.computer ? skip : nothing}
    </div>
  `;
}

/**
 * @param {Table} table
 * @param {boolean} isOver
 */
function buttons(table, isOver) {
  const { game } = words();
  const marks = Array.from(
    { length: facts.rolls },
    (_, roll) => html`<i class=${roll < table.rollsLeft ? "left" : ""}></i>`,
  );
  return html`
    <div class="actions">
      <button class="side" data-testid="undo" aria-disabled=${!table.canUndo || !state.isTableLive} @click=${undo}>
        ${icon("undo")}${game.undo}
      </button>
      <button
        class="roll ${table.canRoll ? "" : "spent"}"
        data-testid="roll"
        data-home
        ?hidden=${isOver}
        aria-disabled=${!mayRoll() || state.isRollResting}
        @click=${pressRoll}
      >
        ${game.roll}
        <small><span class="marks">${marks}</span>${isOver ? nothing : game.rollsLeft(table.rollsLeft)}</small>
      </button>
      <button class="side" data-testid="hint" ?hidden=${isOver} aria-disabled=${!mayHint()} @click=${hint}>
        ${icon("hint")}${state.isHintPending && !state.dialog ? "…" : game.hint}
      </button>
    </div>
  `;
}

/** @param {Table} table */
function meter(table) {
  const shown = state.meter;
  if (!shown || table.result) return nothing;
  const kind = table.beat ? "challenge" : "record";
  // Its words stay for the moment that a new roll's figure takes, so that it does not flicker.
  return html`
    <p
      class="meter"
      data-testid="${kind}-meter"
      data-target=${shown.target}
      data-value=${shown.rolls === table.rolls ? shown.chance.toFixed(12) : nothing}
    >
      ${words().game.meter[kind]}: <b>${chanceInWords(shown.chance)}</b>
    </p>
  `;
}
