// Skill, the habits and practice. Each rule of thumb says what the engine's catalogue checks.
import { count, list, number } from "../locale.js";
import { points } from "./game.js";
import { games } from "./records.js";

/** @typedef {(facts: import("../habits.js").HabitFacts) => {name: string, rule: string}} HabitText */

/** @type {Record<Advised["id"], HabitText>} */
const habits = {
  two_pairs: ({ has }) => ({
    name: "Holding two pairs",
    rule: `With two pairs${has("two_pairs") ? " that make under 18" : ""}, keep just one face: one whose upper box is free, the higher the better.`,
  }),
  low_pair: () => ({
    name: "Keeping the low pair",
    rule: "Of two pairs, keep the higher one while its upper box is free.",
  }),
  filled_face: () => ({
    name: "Collecting a face you have scored",
    rule: "Check the card first. Unless you have three alike, keep a face whose upper box is free, even a single die.",
  }),
  stray_die: () => ({
    name: "Holding a stray die",
    rule: "Hold only the matching dice. Roll the odd one again, even if it is a 6.",
  }),
  free_roll: () => ({
    name: "Settling for the small straight",
    rule: "With four in a row and the large straight free, roll the fifth die. You risk nothing.",
  }),
  early_chance: ({ name }) => ({
    name: `Spending ${name("chance")} early`,
    rule: `Save ${name("chance")} for the last rounds. Use your rolls, write three alike in a box of their own, and put a roll under 20 in ${name("ones")} or ${name("twos")}.`,
  }),
  stops_early: () => ({
    name: "Stopping with rolls left",
    rule: "Before you score matching dice, hold them and roll the others. They may well improve.",
  }),
  early_full_house: () => ({
    name: "Grabbing an early full house",
    rule: "Given a full house on the first roll, keep only the trio if you need it for the upper bonus, unless it is of 1s.",
  }),
  lower_first: () => ({
    name: "Neglecting the upper bonus",
    rule: "While the bonus is in reach, three or four alike go in their upper box. Only a trio worth 25 or more goes below.",
  }),
  short_upper: ({ name }) => ({
    name: "Too little in a high box",
    rule: `${list(["fours", "fives", "sixes"].map(name))} want three dice. Put a bad roll in ${name("ones")} or ${name("twos")}, even for 0.`,
  }),
  saves_long_shot: ({ longShots, hasPoorStraights }) => ({
    name: hasPoorStraights ? "Clinging to the straights" : `Waiting too long for ${longShots[0]}`,
    rule: hasPoorStraights
      ? `Before you spoil an upper box, write a 0 in ${longShots[0]}. Next comes ${longShots[1]}, and late in the game ${longShots[2]}.`
      : `In the second half of the game, write a 0 in ${longShots.join(", then in ")} before you spoil a box that you can still make.`,
  }),
  costly_zero: ({ name, longShots }) => ({
    name: "A zero in the wrong box",
    rule: `Zeros belong in ${list([...longShots.slice(0, -1), name("ones"), name("yacht")], "disjunction")}. The other boxes are made too often to give up.`,
  }),
  breaks_set: () => ({
    name: "Chasing a far-off straight",
    rule: "Keep a trio whose upper box is free, and such a pair unless one die would make a straight. The 1s are the exception.",
  }),
  passes_straight: ({ has, hasBonus }) => ({
    name: "Passing up a straight",
    rule: `With no pair for a free upper box, go for the straight when ${hasBonus || has("straight") ? "either of two faces" : "one die"} would complete it.`,
  }),
};

export const text = {
  habits,
  skill: {
    title: "Your skill",
    unit: "points a game",
    /** @type {(skill: Skill) => string} */
    meaning: ({ games: amount, perfect }) =>
      `What your decisions are worth with luck taken out, from your last ${amount === 1 ? "game" : games(amount)} without hints. Perfect play is worth ${number(perfect)}.`,
    /** @type {(trend: Trend, amount: number) => string} */
    trend: ({ sign, rise }, amount) =>
      sign
        ? `${sign > 0 ? "Up" : "Down"} ${points(Math.round(Math.abs(rise)))} over ${games(amount)}.`
        : `No clear change over ${games(amount)}.`,
    noMargin: "This is a first impression: a few more games will show how sure it is.",
    noTrend: "A few more games will show your trend.",
    /** @type {(amount: number) => string} */
    grading: (amount) => `Grading ${games(amount)}… You can play meanwhile.`,
    /** @type {(amount: number) => string} */
    habits: (amount) => (amount === 1 ? "Your costliest habit" : "Your costliest habits"),
    noHabits: "No bad habit in sight",
    practise: "Practise",
    /** @type {(price: number) => string} */
    price: (price) =>
      `Costs ${price < 0.1 ? `under ${number(0.1, 1)}` : number(price, 1)} points a game`,
    courses: { fading: "Fading", steady: "Steady", growing: "Growing" },
    /** @type {(slips: number, chances: number) => string} */
    rate: (slips, chances) =>
      `It happened ${count(slips, "time", "times")} out of ${number(chances)}.`,
    /** @type {(before: string, now: string) => string} */
    course: (before, now) => `Earlier ${before}, lately ${now}.`,
    noCourse: "It is too soon to tell if it is fading.",
    /** @type {(round: number) => string} */
    round: (round) => `Round ${round}`,
    evidence: "See it in your games",
    played: "You",
    better: "Better",
  },
  practice: {
    title: "Practice",
    dealing: "Choosing your positions…",
    grading: "Looking through your latest games…",
    retry: "Try again",
    /** @type {(place: number, amount: number) => string} */
    position: (place, amount) => `${place} of ${amount}`,
    personal: "These are your own mistakes, and new positions of your costliest habits.",
    common:
      "These are the commonest mistakes. Play solo without hints, and your own will appear here.",
    nearEnough: "A move within half a point of the best is right.",
    /** @type {(day: string) => string} */
    fromGame: (day) => `From your game of ${day}.`,
    again: "You have met this one before.",
    right: "Right!",
    wrong: "Not this time.",
    solved: "Solved for good.",
    /** @type {(days: number) => string} */
    returns: (days) =>
      `It comes back ${["in another round", "tomorrow"][days] ?? `in ${count(days, "day", "days")}`}.`,
    rule: "Rule of thumb",
    next: "Next",
    finish: "See how you did",
    /** @type {(right: number, amount: number) => string} */
    score: (right, amount) => `${right} of ${amount} right${right === amount ? "!" : ""}`,
    remember: "To remember",
    headway: { due: "To repeat", waiting: "For another day", solved: "Solved" },
    another: "Another round",
    play: "Play a game",
  },
};
