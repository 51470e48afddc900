// The rules page.
import { facts } from "../../build.js";
import { list, number, percent } from "../locale.js";

const { fixed, upperGoal, upperBonus, yachtBonus, rounds } = facts.ruleSets.yacht13;
const jokerPoints = () =>
  list([fixed.full_house, fixed.small_straight, fixed.large_straight].map(String));

export const text = {
  help: () => ({
    title: "How to play",
    steps: [
      [
        "Choose a mode",
        `Play solo for a record, or with up to ${facts.maxPlayers} players at one screen. Any of the others can be a bot.`,
      ],
      ["Roll", `Roll the five dice. You have up to ${facts.rolls} rolls in a turn.`],
      ["Hold", "Tap the dice you want to keep and roll the rest. Tap one again to release it."],
      [
        "Score",
        "Write the dice in one free box, for 0 if they do not fit. You can undo that until the next roll.",
      ],
      [
        `Finish ${rounds} rounds`,
        "Each box is used once. The highest total wins, and equal totals are a draw.",
      ],
    ],
    boxes: "The boxes",
    example: "Example",
    /** @type {(face: number) => string} */
    upperNeeds: (face) => `The sum of the ${face}s`,
    /** @type {Partial<Record<Box, string>>} */
    needs: {
      three_kind: "Three or more alike: the sum of all five",
      four_kind: "Four or more alike: the sum of all five",
      full_house: `Three of one face and two of another: ${fixed.full_house}`,
      small_straight: `Four faces in a row: ${fixed.small_straight}`,
      large_straight: `Five faces in a row: ${fixed.large_straight}`,
      yacht: `Five alike: ${fixed.yacht}`,
      chance: "Any dice: the sum of all five",
    },
    bonuses: "The two bonuses",
    upperBonus: `${upperBonus} points as soon as the boxes from Ones to Sixes add up to ${upperGoal}. Three of each face is just enough, and the small number by your subtotal shows how far ahead of that or behind it you are.`,
    yachtBonus: `${yachtBonus} points for every further five alike, provided that your Yacht box holds ${fixed.yacht}. With a 0 there, there is no bonus.`,
    joker: "The joker",
    jokerIntro: `Once your Yacht box is filled, with ${fixed.yacht} or with 0, five alike is a joker. It has to go:`,
    jokerRules: [
      "in the upper box of its face, if that is free;",
      `otherwise in any free lower box, where the full house and the straights pay their ${jokerPoints()};`,
      "otherwise in any free upper box, for 0.",
    ],
    jokerOutro:
      "While the Yacht box is free, five alike is an ordinary roll, and is worth 0 as a full house or a straight.",
    tips: "Odds and tips",
    odds: [
      [`1 in ${number(facts.yachtInARoll)}`, "a Yacht in a single roll"],
      [
        percent(facts.yachtInATurn, 1),
        `a Yacht within a turn if you go for it: one turn in ${number(1 / facts.yachtInATurn)}`,
      ],
      [number(facts.perfectMean, 1), "the average total with perfect play"],
      [
        percent(facts.perfectUpperBonus),
        `of perfect games earn the upper bonus, and ${percent(facts.perfectYacht)} score a Yacht`,
      ],
    ],
    advice: [
      ["Go for the upper bonus.", "Four of a high face makes up for a poor Ones or Twos."],
      ["Save Chance.", "It rescues a bad turn late in the game, when few boxes are left."],
      [
        "Chase open-ended straights early.",
        "With 2, 3, 4 and 5, either a 1 or a 6 completes the large one.",
      ],
      ["Put zeros where they cost least.", "That is usually Ones, and late in the game Yacht."],
      [
        "Orange is not advice.",
        "It marks the highest number now, which is not always the best move. Hint knows the best.",
      ],
    ],
    questions: "Questions",
    answers: [
      [
        "What is Yacht?",
        `A classic game of five dice and ${rounds} boxes, where you decide what to keep and where to score. It belongs to the same family as Generala and the game sold under the trademark Yahtzee.`,
      ],
      [
        "How do I earn the upper bonus?",
        `Reach ${upperGoal} in the six upper boxes, and ${upperBonus} points are added at once.`,
      ],
      [
        "How do the lower boxes work?",
        "Each asks for a pattern, such as three alike or a straight, and the order of the dice does not matter. Without the pattern the box scores 0. Chance takes anything.",
      ],
      [
        "What if I roll a second Yacht?",
        `It is a joker, and if your Yacht box holds ${fixed.yacht} it also earns ${yachtBonus} extra points.`,
      ],
      [
        "What is a good score?",
        `Most casual games end between 150 and 250. The highest possible total is ${number(facts.ruleSets.yacht13.highest)} and the lowest is ${facts.ruleSets.yacht13.lowest}.`,
      ],
      ["Can I pass a turn?", "No. Every turn fills one box, even if that means a 0."],
      [
        "Which games set records?",
        "Finished solo games with fresh dice. Those with a hint or the learning mode have records of their own. In the daily game everyone gets the same dice, and your first try of the day counts for your streak.",
      ],
      [
        "Where are my records kept?",
        "In this browser only. Nothing is uploaded, so they are gone if its data is cleared, and Safari may clear it after a week without a visit unless you install the game. You can download a backup under Records.",
      ],
      [
        "How is the game tested?",
        "Automatic tests check every possible roll in every box, compare the coach with an independent solver, and play whole games in real browsers.",
      ],
    ],
    report: "Report a fault",
  }),
};
