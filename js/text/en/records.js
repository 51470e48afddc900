// The records page.
import { count, number, percent } from "../locale.js";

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
    whichRules: "Which game",
    /** @type {(name: string) => string} */
    ofRules: (name) => `Game: ${name}`,
    scores: "Your scores",
    coachedScores: "Your coached scores",
    which: "Which games",
    uncoached: "On your own",
    coached: "Coached",
    games: "Games",
    best: "Record",
    coachedBest: "Coached best",
    average: "Average",
    /** @type {(amount: number) => string} */
    abandoned: (amount) => `${number(amount)} abandoned`,
    first: "Finish a solo game and it will be your first record.",
    firstUncoached:
      "Finish a solo game without hints to set a record of your own and see your skill.",
    meanwhile: "Or warm up with ten practice positions.",
    policy: "Daily games and shared dice set no records, since their dice can be known beforehand.",
    monthsBest: "This month’s best",
    monthIsOpen: "Your next game sets it",
    cleanest: "Cleanest game, in points lost",
    overTime: "Game by game",
    top: "Your best games",
    game: "Game",
    total: "Total",
    /** @type {(first: number, last: number) => string} */
    run: (first, last) => (first === last ? number(first) : `${number(first)}–${number(last)}`),
    trend: "Trend",
    /** @type {(size: number) => string} */
    averaged: (size) => `Each point is the average of ${games(size)}.`,
    besidePerfect: "You beside perfect play",
    spread: "How your scores are spread",
    you: "You",
    perfect: "Perfect play",
    boxes: "Average in each box",
    withUpperBonus: "Games with the upper bonus",
    /** @type {(box: string) => string} */
    withBox: (box) => `Games with a ${box}`,
    people: "Who plays here",
    peopleNote: "From group games, real dice and duels.",
    player: "Player",
    wins: "Wins",
    highest: "Best",
    averageInShort: "Average",
    byLink: "by link",
    history: "History",
    draw: "A draw",
    /** @type {(name: string | null) => string} */
    won: (name) => `${name ?? "You"} won`,
    /** @type {(winner: "player" | "rival" | "even", name: string, total: number) => string} */
    duel: (winner, name, total) =>
      `${{ player: "You beat", rival: "You lost to", even: "You drew with" }[winner]} ${name} (${total})`,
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
    /** @type {Record<Fairness["verdict"], (chance: number) => string>} */
    verdicts: {
      too_few: () => "That is too few to tell. Come back after a few games.",
      fair: (chance) =>
        `Nothing odd: fair dice are at least this uneven ${percent(chance)} of the time.`,
      unusual: (chance) =>
        `A little unusual: fair dice are this uneven for about 1 player in ${number(1 / chance)}. If it is chance, it will fade as you play on.`,
      suspect: () =>
        "Very unusual: fair dice are this uneven for fewer than 1 player in 1,000. If it lasts, please report it.",
    },
  },
};
