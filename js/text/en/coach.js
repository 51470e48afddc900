// Hints, the analysis page, the review and sharing.
import { facts } from "../../build.js";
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
    /** @type {(faces: number[]) => string} */
    keep: (faces) => (faces.length ? `Hold ${list(faces)}` : "Roll all five"),
    hold: "Hold",
    /** @type {(box: string, amount: number) => string} */
    scoreIn: (box, amount) => `Score ${amount} in ${box}`,
    /** @type {(boxes: string) => string} */
    endsIn: (boxes) => `It most often ends in ${boxes}.`,
    /** @type {(expected: number) => string} */
    leadsTo: (expected) => `From there, best play finishes on ${number(expected, 1)} on average.`,
    onlyChoice: "It is the only move left.",
    nextBest: "Next best",
    /** @type {(target: number, chance: string, expected: number) => string} */
    figures: (target, chance, expected) => `${target}+: ${chance} · average ${number(expected, 1)}`,
    forMean: "For the average",
    aim: "Aim",
    aims: { mean: "Best average", record: "My record", target: "A target" },
    target: "Target total",
  },
  analysis: {
    title: "Coach for real dice",
    intro: "Playing at a table? Enter your card and your roll. Leave the free boxes empty.",
    card: "Your card",
    bonuses: "Yacht bonuses (how many)",
    roll: "Your roll",
    change: "Tap a die to change it.",
    /** @type {(place: number) => string} */
    die: (place) => `Die ${place + 1}`,
    rollsLeft: "Rolls left",
    submit: "What should I do?",
    all: "Every choice, best first",
    choice: "Choice",
    expected: "Average total",
    cost: "Cost",
    chance: "Chance",
  },
  review: {
    title: "Review",
    seats: "Whose game",
    par: "Perfect play",
    luck: "Luck",
    loss: "Mistakes",
    total: "Total",
    heading: "Heading for",
    explained: `Perfect play averages ${number(facts.perfectMean, 1)}. Luck is what the dice added or took away, and mistakes are what the choices cost.`,
    unfinished: "This game was abandoned, so the sum stops at the total it was heading for.",
    /** @type {(total: number) => string} */
    perfect: (total) =>
      `On these same dice, perfect play scores ${total}. That too is one game’s luck: it can even score less than you.`,
    sameDice: "Play these dice again",
    challenge: "Challenge a friend",
    puzzles: "The costliest mistakes",
    flawless: "Not one mistake: a perfect game!",
    /** @type {(round: number, rolls: string) => string} */
    when: (round, rolls) => `Round ${round} · ${rolls}`,
    /** @type {(cost: number) => string} */
    cost: (cost) => `cost ${number(cost, 1)}`,
    tryAgain: "Try it again: hold some dice, or pick a box.",
    tryBox: "Try it again: pick a box.",
    filled: "Already filled",
    holdThese: "Hold these and roll",
    reveal: "Show the answer",
    retry: "Try again",
    right: "That’s it!",
    /** @type {(cost: number) => string} */
    wrong: (cost) => `Not the best: that costs ${number(cost, 1)}. Try another.`,
    best: "Best",
    played: "Played",
    curve: "Where the total was heading",
    curveNote: "The final total to expect with best play, after each round.",
    start: "Start",
    expected: "Expected total",
    /** @type {(target: number) => string} */
    chase: (target) => `The chance of ${target} or more`,
    chaseNote: "The score to beat when this game began, playing for it from each round on.",
    reached: "You made it!",
    /** @type {(round: number, isRoll: boolean, from: string, to: string) => string} */
    fall: (round, isRoll, from, to) =>
      `It slipped most in round ${round}, on ${isRoll ? "a roll" : "a choice"}: ${from} → ${to}.`,
    /** @type {(round: number) => string} */
    lost: (round) => `After round ${round} it was out of reach.`,
    /** @type {(amount: number) => string} */
    decisions: (amount) => `Every decision (${amount})`,
    grades: { best: "Best", good: "Good", slip: "Slip", mistake: "Mistake", blunder: "Blunder" },
    asTable: "See as a table",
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
    body: `The coach will stop you before any choice that costs more than ${points(cost)}. Games played with it are marked as coached.`,
    yes: "Switch it on",
  }),
  think: (/** @type {Cause} */ { cost }) => ({
    title: "There is a better move",
    body: `On average, this one costs ${number(cost, 1)} points.`,
    yes: "Play it anyway",
    no: "Think again",
  }),
};
