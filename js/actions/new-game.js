// Starting, resuming and repeating games.
import { state, update } from "../state.js";
import * as games from "../store/games.js";
import { seatName } from "../text/language.js";
import { closeDialog, openDialog } from "./dialogs.js";
import { changeSettings } from "./settings.js";
import { gameFragment, inTurn, transact } from "./table.js";

export function openNewGame() {
  const { mode, players } = state.settings;
  openDialog({ kind: "newGame", isGroup: mode === "group", players, underWay: [] });
  inTurn(async () => {
    /** @type {{games: Table[]}} */
    const { games: underWay } = await transact("under_way", {});
    editNewGame({ underWay: underWay.filter(({ id }) => id !== state.table.id) });
  });
}

/** @param {{isGroup?: boolean, players?: Entrant[], underWay?: Table[]}} changes */
export function editNewGame(changes) {
  if (state.dialog?.kind === "newGame") update({ dialog: { ...state.dialog, ...changes } });
}

export function startFromForm() {
  if (state.dialog?.kind !== "newGame") return;
  const { isGroup, players: entrants } = state.dialog;
  // A default name is stored as none, so that it follows the language.
  const players = entrants.map(({ name, computer }, seat) => {
    const isDefault = name.trim() === seatName({ name: "", computer }, seat);
    return { name: isDefault ? "" : name.trim(), computer };
  });
  closeDialog();
  changeSettings({ players });
  putOnTable("start", { players: isGroup ? players : players.slice(0, 1) });
}

export function rematch() {
  const { id, seats } = state.table;
  const players = seats.map(({ name, computer }) => ({ name, computer }));
  putOnTable("start", { players }, () => state.table.id === id);
}

/** @param {string} id */
export const resume = (id) => putStored("resume", id);

/** @param {string} id */
export const playSameDice = (id) => putStored("replay", id);

/**
 * @param {string} op
 * @param {string} id
 */
function putStored(op, id) {
  closeDialog();
  const game = games.text(id);
  if (game) putOnTable(op, { game }, () => games.text(id) === game);
}

/**
 * @param {string} op
 * @param {object} args
 * @param {() => boolean} [isWanted]
 */
function putOnTable(op, args, isWanted) {
  inTurn(async () => {
    if (!(await transact(op, args, { isWanted }))) return;
    const { kind } = state.table;
    if (kind === "solo" || kind === "group") changeSettings({ mode: kind });
    const fragment = gameFragment();
    if (fragment !== (location.hash || "#")) history.pushState(null, "", fragment);
    update({ page: "game" });
  });
}
