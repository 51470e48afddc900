import { facts } from "../build.js";
import { seatName, words } from "./language.js";

/** @returns {SheetWords} what the engine needs to write the CSV in the language spoken */
export function sheetWords() {
  const { csv, kinds, statuses, computers, ruleSets } = words();
  const sets = Object.entries(ruleSets);
  // Boxes of one id share a column, named as in the first rule set that has it.
  const boxes = [...sets].reverse().flatMap(([, set]) => Object.entries(set.boxes));
  /** @type {(entries: [string, {name: string}][]) => any} */
  const names = (entries) => Object.fromEntries(entries.map(([id, { name }]) => [id, name]));
  const seats = Array.from({ length: facts.maxPlayers }, (_, seat) => seatName({ name: "" }, seat));
  return { ...csv, kinds, statuses, computers, seats, boxes: names(boxes), ruleSets: names(sets) };
}
