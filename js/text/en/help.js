// The rules page. Its figures come from the engine.
import { facts } from "../../build.js";
import { list, number, percent } from "../locale.js";

/** What sets each game apart, and tips that hold early in it. */
function games() {
  const { yacht13: main, generala, yatzy } = facts.ruleSets;
  const { fixed } = main;
  const jokerPoints = list(
    [fixed.full_house, fixed.small_straight, fixed.large_straight].map(String),
  );
  const servedExtra = generala.served.straight - generala.fixed.straight;
  /** @param {RuleFacts} game */
  const upperBonus = ({ upperBonus: bonus, upperGoal }) => [
    "The upper bonus",
    `${bonus} points as soon as the boxes from Ones to Sixes add up to ${upperGoal}. Three of each face is just enough, and the small number by your subtotal shows how far ahead of that or behind it you are.`,
  ];
  const saveChance = [
    "Save Chance.",
    "It rescues a bad turn late in the game, when few boxes are left.",
  ];
  const cheapBoxes = [
    "Put a bad turn where it costs least.",
    "That is usually Ones or Twos, even for very few points.",
  ];
  return {
    yacht13: {
      particulars: [
        upperBonus(main),
        [
          "The Yacht bonus",
          `${main.yachtBonus} points for every further five alike, provided that your Yacht box holds ${fixed.yacht}. With a 0 there, there is no bonus.`,
        ],
        [
          "The joker",
          `Once your Yacht box is filled, with ${fixed.yacht} or with 0, five alike is a joker. It has to go:`,
          [
            "in the upper box of its face, if that is free;",
            `otherwise in any free lower box, where the full house and the straights pay their ${jokerPoints};`,
            "otherwise in any free upper box, for 0.",
          ],
          "While the Yacht box is free, five alike is an ordinary roll, and is worth 0 as a full house or a straight.",
        ],
      ],
      tips: [
        ["Go for the upper bonus.", "Four of a high face makes up for a poor Ones or Twos."],
        saveChance,
        [
          "Chase open-ended straights early.",
          "With 2, 3, 4 and 5, either a 1 or a 6 completes the large one.",
        ],
        cheapBoxes,
      ],
    },
    generala: {
      particulars: [
        [
          "Served: servida",
          `A straight, a full house or four of a kind that comes on a turn’s first roll is served, and pays ${servedExtra} more if you write it at once. Roll again, and it pays the usual.`,
        ],
        [
          "Generala servida",
          "With several players, five alike on a turn’s first roll wins the game on the spot, whatever the totals. Alone, it is an ordinary generala.",
        ],
        [
          "Crossing out: tachar",
          "If the dice fit no box that you want to use, cross one out. It scores 0 and cannot be used again.",
        ],
        [
          "House rules",
          `Every family has its own. Here 3, 4, 5, 6 and 1 make a straight, and the double pays ${generala.fixed.double_yacht} only once ${generala.fixed.yacht} is written in Generala. There is no bonus and no joker.`,
        ],
      ],
      tips: [
        [
          "With four alike, roll the fifth die.",
          `You give up ${servedExtra} points at most, and it may make a generala.`,
        ],
        ["A high pair is a good start.", "Early on it is worth more than four dice of a straight."],
        cheapBoxes,
      ],
    },
    yacht12: {
      particulars: [
        [
          "What is different",
          "There is no bonus and no joker, and no box for three of a kind. Both straights take all five dice, and five alike is not a full house.",
        ],
      ],
      tips: [
        [
          "Keep Four of a kind for high faces.",
          "It pays only those four dice, so four twos do better in Twos.",
        ],
        [
          "Chase a straight with 2, 3, 4 and 5.",
          "A 1 completes the small one and a 6 the large one.",
        ],
        saveChance,
        cheapBoxes,
      ],
    },
    yatzy: {
      particulars: [
        upperBonus(yatzy),
        [
          "What is different",
          "Pairs, three and four of a kind pay only the dice that make them, and two pairs need two different faces. Both straights take all five dice. A second Yatzy earns no bonus, and is no joker.",
        ],
      ],
      tips: [
        [
          "The upper bonus comes first.",
          "Four alike usually do better in their upper box than in Four of a kind.",
        ],
        [
          "The small straight is a cheap zero.",
          `It pays only ${yatzy.fixed.small_straight}, and is hard to make.`,
        ],
        saveChance,
      ],
    },
  };
}

export const text = {
  helpTitle: "How to play",
  whichGame: "Game",
  /**
   * @param {RuleFacts} game the rule set that is shown
   * @param {string} five its name for five alike
   */
  help: ({ rounds, upperBonus, perfect, inATurn, highest, lowest }, five) => ({
    steps: [
      [
        "Choose how to play",
        `Solo for a record, against the computer, or up to ${facts.maxPlayers} people at one screen. With real dice, the page keeps the score.`,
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
    games: games(),
    oddsTitle: "The odds",
    odds: [
      [`1 in ${number(facts.yachtInARoll)}`, `a ${five} in a single roll`],
      [`1 in ${number(1 / inATurn.yacht)}`, `a ${five} within a turn, if you go for it`],
      [number(perfect.mean, 1), "the average total with perfect strategy"],
      [
        percent(perfect.yacht),
        `of those games score a ${five}${upperBonus ? `, and ${percent(perfect.upperBonus)} earn the upper bonus` : ""}`,
      ],
    ],
    inATurn: "In one turn, going for it",
    tipsTitle: "Tips",
    orange: [
      "Orange is not advice.",
      "It marks the highest number now, which is not always the best move. To see the best, tap Hint.",
    ],
    questions: "Questions",
    answers: [
      [
        "What is Yacht?",
        "A classic game of five dice, where you decide what to keep and where to score. It belongs to the same family as Generala, Yatzy and the game sold under the trademark Yahtzee.",
      ],
      [
        "What is a good score?",
        `Even perfect strategy averages ${number(perfect.mean, 1)} in this game, so anything above that is a fine one. The highest possible total is ${number(highest)} and the lowest is ${lowest}.`,
      ],
      ["Can I pass a turn?", "No. Every turn fills one box, even if that means a 0."],
      [
        "Can I play with my own dice?",
        "Yes. Start a new game and choose Real dice. Tap a box and then its points; tap a filled box to correct it.",
      ],
      [
        "Which games set records?",
        "Finished solo games with fresh dice, each of the four games apart. Those with a hint or the learning mode have records of their own. In the daily game everyone gets the same dice, and your first try of the day counts for your streak.",
      ],
      [
        "Where are my records kept?",
        "In this browser only. Nothing is uploaded, so they are gone if its data is cleared, and Safari may clear it after a week without a visit. Save a backup now and then, under Records.",
      ],
      [
        "How do I move them to the installed app, or a new phone?",
        "With a backup. On an iPhone or iPad the installed app starts empty: it has its own storage, and does not see Safari’s. Before you install it, save a backup under Records. Then open Records in the app, or on the new phone, and import that file.",
      ],
      [
        "How is the game tested?",
        "Automatic tests check every possible roll in every box, compare the coach with an independent solver, and play whole games in real browsers.",
      ],
    ],
    report: "Report a fault",
  }),
};
