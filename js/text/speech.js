// The game put into sentences, for the screen and for screen readers alike.
import { allBoxes, facts } from "../build.js";
import { chanceInWords, seatName, thirdPerson, words } from "./language.js";
import { list, percent } from "./locale.js";

/**
 * What to do now.
 * @param {Table} table
 */
export function prompt(table) {
  const { prompts } = words().game;
  const { seats, seat, joker } = table;
  if (table.result) return outcome(table);
  if (table.computer) return prompts.computer(seatName(seats[seat], seat));
  if (joker) return prompts.joker[joker.rule](words().boxes[joker.box], joker.bonus);
  if (table.isYacht) return prompts.yacht;
  if (table.dice.length) {
    if (!table.canHold) return prompts.choose;
    return table.canRoll ? prompts.hold(matchMedia("(pointer: coarse)").matches) : prompts.allHeld;
  }
  if (seats.length > 1) return prompts.turn(thirdPerson(seats, seat));
  return table.moves ? prompts.next : prompts.begin;
}

/** @param {Table} table */
export function outcome({ seats, result }) {
  const { solo, win, draw } = words().result;
  const winners = result?.winners ?? [];
  if (seats.length === 1) return solo(seats[0].total);
  if (winners.length === 1) return win(thirdPerson(seats, winners[0]), seats[winners[0]].total);
  const names = winners.map((seat) => thirdPerson(seats, seat));
  return draw(names, seats[winners[0]].total);
}

/** @param {Table} table */
export function lastMove({ last, seats }) {
  if (!last) return "";
  const scored = words().game.scored(last.points, words().boxes[last.box], last.bonus);
  return seats.length > 1 ? `${seatName(seats[last.seat], last.seat)}: ${scored}` : scored;
}

/** @param {Table} table */
export const dice = (table) =>
  `${words().game.dice}: ${table.dice.join(", ")}. ${words().game.rollsLeft(table.rollsLeft)}.`;

/** @param {Table} table */
export const held = (table) => words().game.holding(table.dice.filter((_, at) => table.held[at]));

/**
 * Everything about the position, in one go.
 * @param {Table} table
 */
export function position(table) {
  const { game, boxes } = words();
  const { cells, upper } = table.seats[table.seat];
  const free = allBoxes.filter((box) => cells[box].state !== "filled").map((box) => boxes[box]);
  return [
    `${game.roundOf(table.round)}.`,
    ...table.seats.map((seat, at) => `${seatName(seat, at)}: ${game.points(seat.total)}.`),
    table.dice.length ? `${dice(table)} ${held(table)}` : "",
    free.length ? `${game.subtotalOf(upper, facts.upperGoal)}. ${game.free(list(free))}` : "",
    prompt(table),
  ].join(" ");
}

/** @param {Choice} choice */
export function choice({ box, points, keep }) {
  const { coach, boxes } = words();
  return box ? coach.scoreIn(boxes[box], points ?? 0) : coach.keep(keep ?? []);
}

/**
 * Why the coach's first choice is its first.
 * @param {Advice} advice
 */
export function reason({ choices: [best, second], endings }) {
  const { coach, boxes } = words();
  if (!second) return coach.onlyChoice;
  if (!endings.length) return coach.leadsTo(best.expected);
  const shares = endings.map(({ box, chance }) => `${boxes[box]} (${percent(chance)})`);
  return coach.endsIn(list(shares, "disjunction"));
}

/**
 * @param {Choice} option
 * @param {number} target
 */
export const figures = (option, target) =>
  words().coach.figures(target, chanceInWords(option.chance ?? 0), option.expected);

/** @param {Advice} given */
export const advice = (given) => `${choice(given.choices[0])}. ${reason(given)}`;
