// The tray of a game with real dice: whose turn it is, and what can be done besides writing.
import { html, nothing } from "lit-html";
import { undo } from "../../actions/play.js";
import { say, t } from "../../i18n.js";
import { dialog } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { onToolbarKey } from "../table/keys.js";
import { result } from "../table/result.js";
import { ask, close, declareServed, own, redo, tray } from "./actions.js";
import { pointsDialog } from "./points.js";
import { questionDialog } from "./question.js";

/** @param {TableView} table */
export function padTray(table) {
  const { picked, isAsking } = own;
  const shown = picked ? pointsDialog(picked) : isAsking ? questionDialog(table) : null;
  return html`
    <div class="tray pad ${table.result ? "over" : ""}">
      ${table.result ? result(table, redoButton("plain")) : turn(table)}
      <div class="status">
        <p data-testid="last-move">${say(tray.view?.change)}</p>
        <p>${say(tray.view?.tip)}</p>
      </div>
    </div>
    ${dialog("pad", shown, close)}
  `;
}

/** @param {string} style */
const redoButton = (style) =>
  html`<button class="redo ${style}" data-testid="redo" data-once aria-disabled=${!tray.view?.canRedo} @click=${() => tray.view?.canRedo && redo()}>${icon("redo")}${t("pad-redo")}</button>`;

/** @param {TableView} table */
function turn({ seats, seat, prompt, canUndo, hasCoach }) {
  const served = html`<button class="plain served" data-testid="served" data-once @click=${declareServed}>${icon("yacht")}${t("pad-served")}</button>`;
  return html`
    <div class="prompt">
      <p>${seats.length > 1 ? seatMark(seats[seat], seat) : nothing}<span data-testid="prompt">${say(prompt.text)}</span></p>
    </div>
    <div class="actions" role="toolbar" aria-label=${t("games-pad")} @keydown=${onToolbarKey}>
      <button class="side" data-testid="undo" data-once aria-disabled=${!canUndo} @click=${undo}>${icon("undo")}${t("table-undo")}</button>
      <button class="button" data-testid="hint" data-home ?hidden=${!hasCoach} @click=${ask}>${icon("hint")}${t("pad-ask")}</button>
      ${redoButton("side")}
    </div>
    ${tray.view?.canServe ? served : nothing}
  `;
}
