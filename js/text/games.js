// A game named in a few words, for a question or a list.
import { isolate, seatName, words } from "./language.js";
import { date, list } from "./locale.js";

/** @param {UnderWay & {totals?: number[]}} game with totals, in place of its round */
export function gameInWords({ kind, rules, day, round, rounds, seats, rivals, totals }) {
  const { kinds, ruleSets, duel, game } = words();
  return [
    rivals.length ? duel.against(list(rivals.map(rivalName))) : kinds[kind],
    rules !== "yacht13" && ruleSets[rules].name,
    seats.length > 1 && list(seats.map(seatName)),
    date(day),
    totals
      ? totals.length > 1
        ? totals.join("–")
        : game.points(totals[0])
      : duel.roundOf(round, rounds),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {string} name */
export const rivalName = (name) => isolate(name) || words().duel.unnamed;
