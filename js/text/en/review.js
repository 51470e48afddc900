// The review of a game.
import { count, number } from "../locale.js";

export const text = {
  review: {
    title: "Review",
    seats: "Whose game",

    ratings: {
      flawless: "Not one mistake!",
      excellent: "Excellent play",
      good: "Good play",
      fair: "Decent play",
      costly: "Plenty of points to gain",
    },
    abandoned: "An abandoned game",
    served: "Ended by a generala servida",
    nothing: "It ended before there was anything to decide.",
    /** @type {(best: number, all: number) => string} */
    bestOf: (best, all) => `The best move in ${best} of ${count(all, "decision", "decisions")}.`,
    /** @type {(loss: number) => string} */
    lost: (loss) => `Points lost to mistakes: ${number(loss, 1)}.`,
    pointsLost: "Points lost to mistakes:",
    thisGame: "This game",
    usual: "Your usual",
    /** @type {(cost: number) => string} */
    risked: (cost) =>
      `Playing for a target or for the win cost ${number(cost, 1)} points on average: a risk taken, not a mistake.`,

    replay: "The game, move by move",
    previous: "Previous move",
    next: "Next move",
    nextMistake: "Next mistake",
    /** @type {(place: number, all: number) => string} */
    position: (place, all) => `${place} of ${all}`,
    /** @type {(round: number, rolls: string) => string} */
    when: (round, rolls) => `Round ${round}, ${rolls}`,
    theirs: "Their move",
    /** @type {(luck: string) => string} */
    luckOfRoll: (luck) => `This roll’s luck: ${luck} pts`,
    reveal: "Show the answer",
    retry: "Try again",
    right: "That’s it!",

    curve: "Where the total was heading",
    curveNote: "The final total to expect after each move.",
    curveMarks: "The final total to expect after each move. Press a mark to see that move.",
    start: "Start",
    expected: "Expected total",

    sum: "Luck and skill",
    par: "Perfect play’s average",
    luck: "Luck",
    loss: "Mistakes",
    lossAndRisks: "Mistakes and risks",
    total: "Total",
    heading: "Heading for",
    explained: "Luck is what the dice added or took away, and mistakes are what the choices cost.",
    unfinished: "The sum stops at the last decision, on the total that the game was heading for.",
    /** @type {(total: number) => string} */
    perfect: (total) =>
      `On these same dice the coach scores ${total}. One game is mostly luck, so even the coach can be beaten.`,
    sameDice: "Play these dice again",
    challenge: "Challenge a friend",

    chase: {
      /** @type {(total: number) => string} */
      record: (total) => `Chasing the record of ${total}`,
      /** @type {(total: number) => string} */
      coachedRecord: (total) => `Chasing the coached best of ${total}`,
      /** @type {(total: number) => string} */
      challenge: (total) => `Chasing the challenge of ${total}`,
    },
    chaseNote: "The chance of beating it after each round, playing for it from there on.",
    chance: "Chance",
    reached: "You beat it!",
    /** @type {(round: number, from: string, to: string) => string} */
    fall: (round, from, to) => `It slipped most in round ${round}: ${from} → ${to}.`,
    /** @type {(round: number) => string} */
    lostIn: (round) => `After round ${round} it was out of reach.`,
  },
};
