// What has been chosen and typed in the new-game form. It stays until a game is started from it.
import { closeDialog } from "../../actions/dialogs.js";
import { transact } from "../../actions/operations.js";
import { stopEarlyPlay } from "../../actions/play.js";
import { facts } from "../../build.js";
import { say } from "../../i18n.js";
import { ownState, state } from "../../state.js";

const [own, change] = ownState({ edited: /** @type {Draft | null} */ (null) });

export const draft = () => own.edited ?? state.setup;

/** @param {Partial<Draft>} changes */
export const edit = (changes) => change({ edited: { ...draft(), ...changes } });

/** @typedef {(Level | null)[]} Levels */

export const levels = () => draft().levels[draft().way];

/**
 * Each way keeps its computers. Those that are for people seat everyone who has been named.
 * @param {Draft["way"]} way
 */
export function chooseWay(way) {
  const { names, levels: all } = draft();
  const { fewest, most } = facts.form.ways[way];
  const bots = all[way].filter(Boolean);
  const wanted = Math.min(most - bots.length, Math.max(fewest - bots.length, names.length));
  const isAsLeft = way === draft().way || way === "computer" || people(all[way]) === wanted;
  const seats = isAsLeft ? all[way] : [...Array(wanted).fill(null), ...bots];
  edit({ way, levels: { ...all, [way]: seats } });
}

/** @param {Levels} seats */
export function setLevels(seats, names = draft().names) {
  const { way, levels: all } = draft();
  const length = Math.max(names.length, people(seats));
  edit({
    levels: { ...all, ...(seats.some(Boolean) && { computer: seats }), [way]: seats },
    names: Array.from({ length }, (_, person) => names[person] ?? null),
  });
}

/** @param {number} seat */
export function removeSeat(seat) {
  const [seats, { names }] = [levels(), draft()];
  setLevels(seats.toSpliced(seat, 1), seats[seat] ? names : names.toSpliced(personAt(seat), 1));
}

/** @param {number} seat */
export const nameAt = (seat) => draft().names[personAt(seat)] ?? defaultName(seat);

/** @type {(seat: number, name: string) => void} */
export const setName = (seat, name) =>
  edit({ names: Object.assign([...draft().names], { [personAt(seat)]: name }) });

/** @param {number} seat */
export function defaultName(seat) {
  const level = levels()[seat];
  return say(level ? facts.form.levels[level].name : facts.form.defaultNames[seat]);
}

export async function startFromForm() {
  const args = { draft: draft(), defaults: levels().map((_, seat) => defaultName(seat)) };
  closeDialog();
  stopEarlyPlay();
  if (await transact("games.start_from_form", args)) change({ edited: null });
}

/** @param {Levels} seats */
const people = (seats) => seats.filter((level) => !level).length;

/** @param {number} seat */
const personAt = (seat) => people(levels().slice(0, seat));
