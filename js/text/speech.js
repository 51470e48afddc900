// The game put into sentences, for the screen and for screen readers alike.
import { facts } from "../build.js";
import { boxName, ruleFacts } from "./boxes.js";
import { seatName, thirdPerson, words } from "./language.js";
import { list } from "./locale.js";

// For so long the prompt says how to hold a die, where it has the room.
const TEACHING_ROUNDS = 3;

/**
 * Whether a box of Generala is "servida" and not "servido".
 * @param {Box} box
 */
export const isFeminine = (box) => box === "straight" || box === "yacht";

/**
 * What to do now. With several players it always says who.
 * @param {TableView} table
 */
export function prompt(table) {
  const { prompts } = words().game;
  const { seats, seat } = table;
  if (table.result) return outcome(table);
  if (table.computer) return prompts.computer[table.computer](seatName(seats[seat], seat));
  const name = seats.length > 1 ? thirdPerson(seats, seat) : null;
  if (table.kind === "pad") return words().pad.turn(name);
  if (table.dice.length) return name ? prompts.named(name, choosing(table)) : choosing(table);
  if (seats.length > 1) return prompts.turn(name);
  return table.moves ? prompts.next : prompts.begin;
}

/** @param {TableView} table */
function choosing({ joker, layout, moment, rollsLeft, canRoll, round, combination: made }) {
  const { prompts } = words().game;
  if (joker) {
    const rule = prompts.joker[joker.rule](boxName(layout.rules, joker.box));
    return `${rule} ${joker.bonus ? prompts.jokerBonus(joker.bonus) : prompts.noJokerBonus}`;
  }
  if (moment || !rollsLeft) return prompts.choose;
  if (!canRoll) return prompts.allHeld;
  if (made || round > TEACHING_ROUNDS) return prompts.holdBriefly;
  return prompts.hold(matchMedia("(pointer: coarse)").matches);
}

/**
 * The cry for what the dice make, if anything.
 * @param {TableView} table
 */
export function combination({ combination: box, joker, layout, rollsLeft }) {
  const { made, joker: wild } = words().game;
  if (joker) return made(wild);
  if (!box) return "";
  const { served, fixed } = ruleFacts(layout.rules);
  const isServed = rollsLeft === facts.rolls - 1 && served[box] > fixed[box];
  const name = boxName(layout.rules, box);
  return made(isServed ? words().game.served(name, isFeminine(box)) : name);
}

/** @param {TableView} table */
export function fiveAlike({ layout, result, combination: box }) {
  const { made, served } = words().game;
  if (result) return made(served(boxName(layout.rules, "yacht"), true));
  return made(boxName(layout.rules, box === "double_yacht" ? box : "yacht"));
}

/**
 * @param {TableView} table
 * @param {number} total the winner's, or a step on the way to it
 */
export function outcome({ seats, result }, total = seats[result?.winners[0] ?? 0].total) {
  const { solo, win, served, draw } = words().result;
  const names = (result?.winners ?? []).map((seat) => thirdPerson(seats, seat));
  if (seats.length === 1) return solo(total);
  if (typeof result?.servedBy === "number") return served(names[0]);
  return names.length === 1 ? win(names[0], total) : draw(names, total);
}

/** @param {TableView} table */
export function lastMove({ last, seats, layout }) {
  if (!last) return "";
  const { scored, crossedOut } = words().game;
  const box = boxName(layout.rules, last.box);
  const isCrossedOut = layout.rules === "generala" && !last.points;
  const move = isCrossedOut
    ? crossedOut(box)
    : scored(last.points, box, last.upperBonus + last.yachtBonus);
  return seats.length > 1 ? `${seatName(seats[last.seat], last.seat)}: ${move}` : move;
}

/** @param {TableView} table */
export const dice = (table) =>
  `${words().game.dice}: ${table.dice.join(", ")}. ${words().game.rollsLeft(table.rollsLeft)}.`;

/** @param {TableView} table */
export const held = (table) => words().game.holding(table.dice.filter((_, at) => table.held[at]));

/**
 * Everything about the position, in one go.
 * @param {TableView} table
 */
export function position(table) {
  const { game } = words();
  const { rules, rounds, upperGoal } = table.layout;
  const { cells, upper } = table.seats[table.seat];
  const free = Object.entries(cells).flatMap(([box, { state }]) =>
    state === "filled" ? [] : boxName(rules, box),
  );
  return [
    `${game.roundOf(table.round, rounds)}.`,
    ...table.seats.map((seat, at) => `${seatName(seat, at)}: ${game.points(seat.total)}.`),
    table.dice.length ? `${dice(table)} ${held(table)}` : "",
    upperGoal ? `${game.subtotalOf(upper, upperGoal)}.` : "",
    free.length ? game.free(list(free)) : "",
    prompt(table),
  ].join(" ");
}
