// Hints, the learning mode, and the board that the review and practice share.
import { list, number } from "../locale.js";
import { points } from "./game.js";

export const text = {
  chances: {
    certain: "certain",
    outOfReach: "out of reach",
    /** @type {(share: string) => string} */
    under: (share) => `under ${share}`,
    /** @type {(share: string) => string} */
    over: (share) => `over ${share}`,
  },
  coach: {
    label: "The coach’s advice",
    thinking: "The coach is working it out…",
    /** @type {(faces: number[]) => string} */
    keep: (faces) => (faces.length ? `Hold ${list(faces)}` : "Roll all five"),
    hold: "Hold",
    /** @type {(box: string, amount: number, rules: RulesId) => string} */
    scoreIn: (box, amount, rules) =>
      amount || rules !== "generala" ? `Score ${amount} in ${box}` : `Cross out ${box}`,
    nextBest: "Next",
    /** @type {(cost: number) => string} */
    behind: (cost) => (cost ? `−${number(cost, 1)} pts` : "as good"),
    /** @type {(cost: number) => string} */
    forMean: (cost) => `For ${number(cost, 1)} points more on average:`,
    targets: {
      /** @type {(target: number, chance: string) => string} */
      open: (target, chance) => `${target} or more: ${chance}`,
      /** @type {(target: number) => string} */
      certain: (target) => `${target} is certain`,
      /** @type {(target: number) => string} */
      out_of_reach: (target) => `${target} is out of reach`,
    },
    aim: "Aim",
    aims: {
      mean: "Best average",
      /** @type {(total: number) => string} */
      record: (total) => `My record (${total})`,
      /** @type {(total: number) => string} */
      coachedRecord: (total) => `My coached best (${total})`,
      /** @type {(total: number) => string} */
      challenge: (total) => `The challenge (${total})`,
      target: "A target",
    },
    target: "Target total",
  },
  board: {
    choose: "What would you do? Hold some dice, or pick a box.",
    chooseBox: "What would you do? Pick a box.",
    holdThese: "Hold these and roll",
    /** @type {(cost: number) => string} */
    wrong: (cost) => `that costs ${number(cost, 1)} points on average. Try another move.`,
    yours: "Your move",
    best: "Best",
    /** @type {(cost: number) => string} */
    cost: (cost) => `−${number(cost, 1)} points`,
    grades: {
      best: "Best",
      good: "Good",
      slip: "Slip",
      mistake: "Mistake",
      blunder: "Blunder",
      risk: "Risk taken",
    },
  },
};

export const coachQuestions = {
  coach: () => ({
    title: "Ask the coach?",
    body: "This game will be marked as coached for good. Coached games have records of their own.",
    yes: "Show the hint",
  }),
  coach_same: () => ({
    title: "That is your game in progress",
    body: "Seeing this advice marks it as coached for good.",
    yes: "Show the advice",
  }),
  learning: (/** @type {Cause} */ { cost }) => ({
    title: "Switch on learning mode?",
    body: `The coach will stop you before any choice that costs more than ${points(cost)}, and say why. Games played with it are marked as coached.`,
    yes: "Switch it on",
  }),
  think: (/** @type {Cause} */ { cost }) => ({
    title: "There is a better move",
    body: `Your move costs ${number(cost, 1)} points on average.`,
    yes: "Play it anyway",
    no: "Think again",
  }),
};
