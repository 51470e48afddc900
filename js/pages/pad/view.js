// The tray of a game with real dice: whose turn it is, and what can be done besides writing.
import { html, nothing } from "lit-html";
import { undo } from "../../actions/play.js";
import { say } from "../../i18n.js";
import { words } from "../../text/language.js";
import { dialog } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { result } from "../table/result.js";
import { ask, close, declareServed, own } from "./actions.js";
import { pointsDialog } from "./points.js";
import { questionDialog } from "./question.js";

/** @param {TableView} table */
export function padTray(table) {
  const { picked, isAsking } = own;
  const shown = picked ? pointsDialog(table, picked) : isAsking ? questionDialog(table) : null;
  return html`
    <div class="tray pad ${table.result ? "over" : ""}">${table.result ? result(table) : turn(table)}</div>
    ${dialog("pad", shown, close)}
  `;
}

/** @param {TableView} table */
function turn(table) {
  const { game, pad } = words();
  const { seats, seat } = table;
  const served = html`<button class="side" data-testid="served" data-once @click=${declareServed}>${icon("yacht")}${pad.servedWin}</button>`;
  return html`
    <div class="prompt">
      <p>${seats.length > 1 ? seatMark(seats[seat], seat) : nothing}<span data-testid="prompt">${say(table.prompt.text)}</span></p>
    </div>
    <div class="actions">
      <button class="side" data-testid="undo" aria-disabled=${!table.canUndo} @click=${undo}>${icon("undo")}${game.undo}</button>
      <button class="button" data-testid="hint" data-home @click=${ask}>${icon("hint")}${pad.ask}</button>
      ${table.canServe ? served : nothing}
    </div>
    <div class="status">
      <p data-testid="last-move" ?hidden=${!table.lastMove}>${say(table.lastMove)}</p>
      <p>${table.lastMove ? pad.howToCorrect : pad.howItWorks}</p>
    </div>
  `;
}
