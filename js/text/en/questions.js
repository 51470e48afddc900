// Questions before a step, by the code of their cause.
import { count, number } from "../locale.js";
import { coachQuestions } from "./coach.js";
import { games } from "./records.js";

/** @param {number} streak */
const withStreak = (streak) =>
  streak ? ` It will break your streak of ${count(streak, "day", "days")}.` : "";

export const text = {
  questions: {
    ...coachQuestions,
    /** @param {Cause} cause */
    abandon: ({ game }) => ({
      title: "Leave the game in progress?",
      body: `${game}. It will be counted as abandoned.`,
      yes: "Abandon it",
      no: "Keep it",
    }),
    /** @param {Cause} cause */
    delete: ({ game, streak }) => ({
      title: "Delete this game?",
      body: `${game}.${withStreak(streak)} This cannot be undone.`,
      yes: "Delete",
    }),
    /** @param {Cause} cause */
    erase: ({ count: amount, streak }) => ({
      title: "Erase your records?",
      body: `This deletes ${games(amount)} for good.${withStreak(streak)} Games in progress stay.`,
      yes: "Erase",
    }),
    clear_card: () => ({
      title: "Clear the card?",
      body: "The points that you typed in will be gone.",
      yes: "Clear",
    }),
    dropUnreadable: () => ({
      title: "Delete the unreadable games?",
      body: "This cannot be undone. A backup made first keeps a copy of them.",
      yes: "Delete",
    }),
    /** @param {Cause} cause */
    importPart: ({ fit, rest }) => ({
      title: "Not all of it fits",
      body: `There is room for ${games(fit)}, and ${number(rest)} would stay only in the file. Games in progress, the best, the daily and the newest go first.`,
      yes: `Import ${number(fit)}`,
    }),
  },
};
