// Duels, sharing and the daily game.
import { count, date, number, signed } from "../locale.js";
import { points } from "./game.js";

/** @param {number} amount */
const days = (amount) => count(amount, "day", "days");

export const text = {
  duel: {
    unnamed: "Mystery player",
    /** @type {(names: string) => string} */
    against: (names) => `Duel with ${names}`,
    /** @type {(round: number, rounds: number) => string} */
    roundOf: (round, rounds) => `round ${round} of ${rounds}`,
    /** @type {(name: string) => string} */
    invitation: (name) =>
      `${name} challenges you: same dice, and you see their box after each of yours.`,
    /** @type {(name: string, amount: number, box: string) => string} */
    wrote: (name, amount, box) => `${name}: ${amount} in ${box}`,
    coached: "with hints",
    table: "Everyone on these dice",
    you: "You",
    columns: { player: "Player", total: "Total", luck: "Luck", loss: "Mistakes" },
    /** @type {(winner: Side, name: string, own: number, theirs: number) => string} */
    winner: (winner, name, own, theirs) =>
      ({
        player: `You beat ${name}, ${own} to ${theirs}!`,
        rival: `${name} beats you, ${theirs} to ${own}.`,
        even: `You draw with ${name} at ${own}!`,
      })[winner],
    /** @type {(side: Side, name: string) => string} */
    luckier: (side, name) =>
      ({ player: "You were luckier.", rival: `${name} was luckier.`, even: "Luck was even." })[
        side
      ],
    /** @type {(side: Side, name: string) => string} */
    decidedBetter: (side, name) =>
      ({
        player: "You decided better.",
        rival: `${name} decided better.`,
        even: "Your decisions were as good as each other’s.",
      })[side],
    /** @type {(parting: Parting, name: string) => string} */
    parting: ({ round, player, rival }, name) =>
      `The lead was taken for good in round ${round}: you made ${player} and ${name} made ${rival}.`,
    answer: "Send the result",
    rematch: "Rematch on new dice",
    sameDice: "Play these dice again",
  },
  share: {
    title: "Send this game",
    name: "Your name (optional)",
    link: "Link",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Select the text and copy it.",
    send: "Send…",
    /** @type {(game: string, shared: Shared) => string} */
    heading: (game, { kind, day, dayNumber, total, coached }) => {
      const daily = day ? ` ${dayNumber ? `#${dayNumber}` : date(day)}` : "";
      const notes = [kind === "practice" && "practice", coached && "with hints"].filter(Boolean);
      return `🎲 ${game}${daily}: ${points(total)}${notes.length ? ` (${notes.join(", ")})` : ""}`;
    },
    /** @type {(headline: Headline) => string} */
    figures: ({ luck, loss }) => `🍀 Luck ${signed(luck)} · 🧠 Mistakes ${signed(-loss)}`,
    dare: "Can you beat me on the same dice?",
    /** @type {(winner: Side, name: string, own: number, theirs: number) => string} */
    outcome: (winner, name, own, theirs) =>
      ({
        player: `I beat ${name}, ${own} to ${theirs}!`,
        rival: `${name} beat me, ${theirs} to ${own}.`,
        even: `${name} and I drew at ${own}!`,
      })[winner],
    you: "my rival",
  },
  paste: {
    title: "Open a friend’s link",
    label: "Paste the link or the whole message",
    open: "Open",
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
