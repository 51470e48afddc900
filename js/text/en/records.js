// The records page and its files.
import { count, number } from "../locale.js";

/** @param {number} amount */
export const games = (amount) => count(amount, "game", "games");

export const text = {
  kinds: {
    solo: "Solo",
    group: "Group",
    daily: "Daily",
    pad: "Real dice",
    link: "Shared dice",
    practice: "Practice",
  },
  statuses: {
    playing: "In progress",
    finished: "Finished",
    closed: "Finished",
    abandoned: "Abandoned",
  },
  charts: { asTable: "See the figures" },
  records: {
    title: "Records",
    which: "Which games",
    uncoached: "On your own",
    coached: "Coached",
    games: "Solo games",
    best: "Best",
    average: "Average",
    /** @type {(amount: number) => string} */
    abandoned: (amount) => `${number(amount)} abandoned`,
    none: "No games here yet. Finish a solo game and it will be your first record.",
    policy: "Daily games and shared dice set no records, since their dice can be known beforehand.",
    top: "Your best games",
    game: "Game",
    /** @type {(first: number, last: number) => string} */
    run: (first, last) => (first === last ? number(first) : `${number(first)}–${number(last)}`),
    scores: "Scores over time",
    losses: "Points lost to mistakes",
    lossesNote: "Luck plays no part here, so this shows you improving long before the scores do.",
    /** @type {(size: number) => string} */
    averaged: (size) => `Each point is the average of ${games(size)}.`,
    spread: "How your scores are spread",
    you: "You",
    perfect: "Perfect play",
    boxes: "Average in each box",
    withUpperBonus: "Games with the upper bonus",
    withYacht: "Games with a Yacht",
    daily: "Daily game",
    /** @type {(streak: number, days: number) => string} */
    dailyTally: (streak, days) =>
      `Streak: ${count(streak, "day", "days")}. Played on ${count(days, "day", "days")} in all.`,
    playToday: "Play today’s",
    /** @type {(total: number) => string} */
    seeToday: (total) => `Today: ${total}`,
    earlierDay: "An earlier day, for practice",
    play: "Play",
    rivalries: "Head to head",
    /** @type {(draws: number) => string} */
    draws: (draws) => count(draws, "draw", "draws"),
    history: "History",
    more: "Show more",
    resume: "Continue",
    /** @type {(game: string) => string} */
    delete: (game) => `Delete: ${game}`,
    /** @type {(amount: number) => string} */
    unreadable: (amount) =>
      `${games(amount)} cannot be read, being damaged or from a newer version. Nothing was changed.`,
    dropUnreadable: "Delete",
  },
  fairness: {
    title: "Are the dice fair?",
    /** @type {(dice: number, even: number) => string} */
    rolled: (dice, even) =>
      `You have rolled ${count(dice, "die", "dice")} in past games, daily and shared ones aside. An even share is ${number(even)} of each face.`,
    face: "Face",
    times: "Times",
    /** @type {Record<string, (chance: string, oneIn: string) => string>} */
    verdicts: {
      too_few: () => "That is too few to tell. Come back after a few games.",
      fair: (chance) => `Nothing odd: fair dice are at least this uneven ${chance} of the time.`,
      unusual: (_, oneIn) =>
        `A little unusual: fair dice are this uneven for about 1 player in ${oneIn}. If it is chance, it will fade as you play on.`,
      suspect: () =>
        "Very unusual: fair dice are this uneven for fewer than 1 player in 1,000. If it lasts, please report it.",
    },
  },
};
