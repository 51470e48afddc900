// What has been chosen in the new-game form, and starting a game from it.
import { openDialog } from "../../actions/dialogs.js";
import { start, underWay } from "../../actions/new-game.js";
import { ownState, state } from "../../state.js";
import { seatName } from "../../text/language.js";

/**
 * @typedef {"solo" | "computer" | "two" | "pad"} Way
 * @typedef {Entrant & {isEdited?: boolean}} Seated one whose name was not edited shows the default
 */

export const [form, change] = ownState({
  way: /** @type {Way} */ ("solo"),
  rules: state.setup.rules,
  first: /** @type {Seated} */ ({ name: "" }),
  // Those after the first. Each list outlasts a look at another way to play.
  opponents: /** @type {Seated[]} */ ([]),
  company: /** @type {Seated[]} */ ([]),
  underWay: /** @type {UnderWay[]} */ ([]),
});

export async function openNewGame() {
  const { mode, rules, players } = state.setup;
  const [first, ...others] = players;
  const hasComputer = others.some(({ computer }) => computer);
  change({
    way: mode === "group" ? (hasComputer ? "computer" : "two") : mode,
    rules,
    first,
    opponents: hasComputer ? others : [{ name: "", computer: "good" }],
    company: hasComputer || (!others.length && mode !== "pad") ? [{ name: "" }] : others,
    underWay: [],
  });
  openDialog({ kind: "newGame" });
  change({ underWay: await underWay() });
}

/** @param {Way} way */
export function chooseWay(way) {
  const company = way === "pad" ? form.company.filter(({ computer }) => !computer) : form.company;
  change({ way, company: way === "two" && !company.length ? [{ name: "" }] : company });
}

const list = () => (form.way === "computer" ? "opponents" : "company");

/** In a solo game the others stay, unseen, so that their names are remembered. */
export const players = () => [form.first, ...form[list()]];

/** @param {Seated[]} all */
export const setPlayers = ([first, ...others]) => change({ first, [list()]: others });

export function startFromForm() {
  const { way, rules } = form;
  // A default name is stored as none, so that it follows the language.
  const entrants = players().map(({ name, computer }, seat) => ({
    name: name.trim() === seatName({ name: "", computer }, seat) ? "" : name,
    computer,
  }));
  start({ mode: way === "solo" || way === "pad" ? way : "group", rules, players: entrants });
}
