// Keeping the score of real dice.
import { count } from "../locale.js";

export const text = {
  pad: {
    /** @type {(name: string | null) => string} */
    turn: (name) => (name ? `${name}: roll, then pick a box` : "Roll your dice, then pick a box"),
    howItWorks: "You roll, and this card keeps the score.",
    howToCorrect: "Tap any score to correct it.",
    /** @type {(dice: number) => string} */
    dice: (dice) => count(dice, "die", "dice"),
    /** @type {(rules: RulesId) => string} */
    zero: (rules) => (rules === "generala" ? "cross out" : ""),
    asJoker: "With five alike, as a joker",
    /** @type {(box: string) => string} */
    correct: (box) => `Correct ${box}`,
    box: "Box",
    servedWin: "Generala servida",
    servedWins: "Generala servida! Five alike on the first roll win the game.",
    endGame: "End the game",
    ask: "What should I do?",
    willBeCoached: "Once it gives advice, this game is marked as coached.",
    write: "Write it on the card",
    nextRoll: "Enter the next roll",
  },
};
