// The rule sets and their boxes. Fixed points are not written here: they come from the engine.
import { box } from "../box.js";
import { points } from "./game.js";

/** @type {(name: string, face: number) => ReturnType<typeof box>} */
const upper = (name, face) =>
  box(
    name,
    `add up the ${face}s`,
    "",
    `Add up the dice that show a ${face}. The rest do not count.`,
  );

const UPPER = {
  ones: upper("Ones", 1),
  twos: upper("Twos", 2),
  threes: upper("Threes", 3),
  fours: upper("Fours", 4),
  fives: upper("Fives", 5),
  sixes: upper("Sixes", 6),
};
const FULL = "Three dice of one number and two of another.";
const FIVE = "All five dice show the same number.";
const ALL = "Add up all five dice.";
const chance = box("Chance", "any dice", "sum", `Any roll will do. ${ALL}`);
const yacht = box("Yacht", "5 alike", "", FIVE);
// As classic Yacht and Yatzy both have them.
const NARROW = {
  four_kind: box(
    "Four of a kind",
    "4 alike",
    "sum of 4",
    "At least four dice alike. Add up four of them.",
  ),
  full_house: box("Full house", "3 + 2 alike", "sum", `${FULL} ${ALL}`),
  small_straight: box("Small straight", "1 to 5", "", "Exactly 1, 2, 3, 4 and 5, in any order."),
  large_straight: box("Large straight", "2 to 6", "", "Exactly 2, 3, 4, 5 and 6, in any order."),
  chance,
};

export const text = {
  ruleSets: {
    yacht13: {
      name: "Yacht",
      differs: "The usual game: 13 boxes, two bonuses and a joker.",
      boxes: {
        ...UPPER,
        three_kind: box("Three of a kind", "3 alike", "sum", `At least three dice alike. ${ALL}`),
        four_kind: box("Four of a kind", "4 alike", "sum", `At least four dice alike. ${ALL}`),
        full_house: box("Full house", "3 + 2 alike", "", FULL),
        small_straight: box(
          "Small straight",
          "4 in a row",
          "",
          "Four numbers in a row, in any order.",
        ),
        large_straight: box(
          "Large straight",
          "5 in a row",
          "",
          "Five numbers in a row, in any order.",
        ),
        yacht,
        chance,
      },
    },
    generala: {
      name: "Generala",
      differs: "From Latin America: 11 boxes, and a servida, made in one roll, pays more.",
      boxes: {
        ...UPPER,
        straight: box(
          "Escalera",
          "5 in a row",
          "",
          "A straight: 1 to 5, 2 to 6, or 3, 4, 5, 6 and 1.",
        ),
        full_house: box("Full", "3 + 2 alike", "", FULL),
        four_kind: box("Póker", "4 alike", "", "At least four dice alike."),
        yacht: box(
          "Generala",
          "5 alike",
          "",
          `${FIVE} With several players, a generala servida, made on a turn’s first roll, wins at once.`,
        ),
        double_yacht: box(
          "Generala doble",
          "5 alike again",
          "",
          "Five alike once more. It pays only if you have scored the Generala, and not crossed it out.",
        ),
      },
    },
    yacht12: {
      name: "Classic Yacht",
      differs: "The original: 12 boxes, no bonuses, and both straights take five dice.",
      boxes: { ...UPPER, ...NARROW, yacht },
    },
    yatzy: {
      name: "Yatzy",
      differs: "From Scandinavia: 15 boxes, with pairs and a bigger upper bonus.",
      boxes: {
        ...UPPER,
        ...NARROW,
        one_pair: box(
          "One pair",
          "2 alike",
          "sum of 2",
          "Two dice alike. Add up your highest pair.",
        ),
        two_pairs: box(
          "Two pairs",
          "2 + 2",
          "sum of 4",
          "Pairs of two different numbers. Add up those four dice.",
        ),
        three_kind: box(
          "Three of a kind",
          "3 alike",
          "sum of 3",
          "At least three dice alike. Add up three of them.",
        ),
        yacht: { ...yacht, name: "Yatzy" },
      },
    },
  },
  explanation: {
    example: "For example",
    /** @type {(amount: number) => string} */
    worth: (amount) => `It is worth ${points(amount)}.`,
    /** @type {(amount: number) => string} */
    served: (amount) => `Servida, on a turn’s first roll, it is worth ${amount}.`,
    /** @type {(bonus: number, goal: number) => string} */
    upperBonus: (bonus, goal) =>
      `${points(bonus)} more once the boxes from Ones to Sixes add up to ${goal}. Three dice of each number are enough: the small figure says how far ahead of that pace you are, or behind it.`,
    /** @type {(bonus: number) => string} */
    yachtBonus: (bonus) =>
      `${points(bonus)} more for each Yacht after the one in your Yacht box. A 0 in that box earns no bonus.`,
    understood: "Got it",
  },
};
