// Keeping the score of real dice.
import { count } from "../locale.js";

export const text = {
  pad: {
    /** @type {(name: string | null) => string} */
    turn: (name) =>
      name ? `${name}: tira y elige una casilla` : "Tira tus dados y elige una casilla",
    howItWorks: "Tú tiras los dados y la hoja lleva la cuenta.",
    howToCorrect: "Toca un número para corregirlo.",
    /** @type {(dice: number) => string} */
    dice: (dice) => count(dice, "dado", "dados"),
    /** @type {(rules: RulesId) => string} */
    zero: (rules) => (rules === "generala" ? "tachar" : ""),
    asJoker: "Con cinco iguales, como comodín",
    /** @type {(box: string) => string} */
    correct: (box) => `Corregir ${box}`,
    box: "Casilla",
    servedWin: "Generala servida",
    servedWins: "¡Generala servida! Cinco iguales en la primera tirada ganan la partida.",
    endGame: "Terminar la partida",
    ask: "¿Qué hago?",
    willBeCoached: "Si pides consejo, la partida queda marcada como «con ayuda».",
    write: "Anotarlo en la hoja",
    nextRoll: "Indicar la siguiente tirada",
  },
};
