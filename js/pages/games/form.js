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

/** @param {Draft["way"]} way */
export function chooseWay(way) {
  const { names, withBots } = draft();
  const { fewest, most } = facts.form.ways[way];
  const everyone = Array(Math.min(most, Math.max(fewest, names.length))).fill(null);
  if (way !== draft().way) edit({ way, levels: way === "computer" ? withBots : everyone });
}

/** @param {Draft["levels"]} levels */
export function setLevels(levels, names = draft().names) {
  const length = Math.max(names.length, people(levels));
  edit({
    levels,
    names: Array.from({ length }, (_, person) => names[person] ?? null),
    ...(draft().way === "computer" && { withBots: levels }),
  });
}

/** @param {number} seat */
export function removeSeat(seat) {
  const { levels, names } = draft();
  setLevels(levels.toSpliced(seat, 1), levels[seat] ? names : names.toSpliced(personAt(seat), 1));
}

/** @param {number} seat */
export const nameAt = (seat) => draft().names[personAt(seat)] ?? defaultName(seat);

/** @type {(seat: number, name: string) => void} */
export const setName = (seat, name) =>
  edit({ names: Object.assign([...draft().names], { [personAt(seat)]: name }) });

/** @param {number} seat */
export function defaultName(seat) {
  const level = draft().levels[seat];
  return say(level ? facts.form.levels[level].name : facts.form.defaultNames[seat]);
}

export async function startFromForm() {
  const args = { draft: draft(), defaults: draft().levels.map((_, seat) => defaultName(seat)) };
  closeDialog();
  stopEarlyPlay();
  if (await transact("games.start_from_form", args)) change({ edited: null });
}

/** @param {Draft["levels"]} levels */
const people = (levels) => levels.filter((level) => !level).length;

/** @param {number} seat */
const personAt = (seat) => people(draft().levels.slice(0, seat));
