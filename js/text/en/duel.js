// Duels, sharing and the daily game.
import { count, number } from "../locale.js";

/** @param {number} amount */
const days = (amount) => count(amount, "day", "days");

export const text = {
  duel: {
    unnamed: "Mystery player",
    /** @type {(names: string) => string} */
    against: (names) => `Duel with ${names}`,
    /** @type {(round: number, rounds: number) => string} */
    roundOf: (round, rounds) => `round ${round} of ${rounds}`,
  },
  daily: {
    title: "The daily game",
    /** @type {(number: number) => string} */
    numbered: (dayNumber) => `Daily #${dayNumber}`,
    about: "Everyone gets the same dice. Only your first try on its day counts.",
    practice: "Practice: this one does not count.",
    streak: "Streak",
    longest: "Longest",
    played: "Days played",
    days,
    play: "Play today’s",
    resume: "Continue today’s",
    /** @type {(total: number) => string} */
    see: (total) => `Today: ${total}`,
    /** @type {(hours: number, minutes: number) => string} */
    next: (hours, minutes) => `Next daily game in ${hours ? `${hours} h ` : ""}${minutes} min.`,
    calendar: "Calendar",
    earlier: "Earlier month",
    later: "Later month",
    states: {
      counted: "played",
      playing: "in progress",
      practice: "played for practice",
      open: "not played",
      closed: "not open yet",
    },
    /** @type {(perfect: number, own: number) => string} */
    perfect: (perfect, own) =>
      `Perfect play makes ${perfect} on these dice${own > perfect ? `: you beat it by ${number(own - perfect)}!` : own === perfect ? ", and so did you!" : "."}`,
    rounds: "How well each round was decided",
    marks: /** @type {[string, string, string, string]} */ ([
      "best",
      "close",
      "a mistake",
      "a big mistake",
    ]),
  },
};
