// Duels, sharing and the daily game.
import { count, number } from "../locale.js";

/** @param {number} amount */
const days = (amount) => count(amount, "día", "días");

/** @type {typeof import("../en/duel.js").text} */
export const text = {
  duel: {
    unnamed: "Incógnito",
    against: (names) => `Duelo con ${names}`,
    roundOf: (round, rounds) => `ronda ${round} de ${rounds}`,
  },
  daily: {
    title: "La partida del día",
    numbered: (dayNumber) => `Del día n.º ${dayNumber}`,
    about: "Todo el mundo recibe los mismos dados. Solo cuenta tu primer intento, en su día.",
    practice: "Práctica: esta partida no cuenta.",
    streak: "Racha",
    longest: "Mejor racha",
    played: "Días jugados",
    days,
    play: "Jugar la de hoy",
    resume: "Seguir la de hoy",
    see: (total) => `Hoy: ${total}`,
    next: (hours, minutes) =>
      `Próxima partida del día en ${hours ? `${hours} h ` : ""}${minutes} min.`,
    calendar: "Calendario",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    states: {
      counted: "jugada",
      playing: "en curso",
      practice: "jugada como práctica",
      open: "sin jugar",
      closed: "aún no disponible",
    },
    perfect: (perfect, own) =>
      `Con estos dados, la estrategia perfecta hace ${perfect}${own > perfect ? `. ¡La superaste por ${number(own - perfect)}!` : own === perfect ? ". ¡Igual que tú!" : "."}`,
    rounds: "Lo bien que decidiste en cada ronda",
    marks: ["óptima", "casi", "un error", "un error grave"],
  },
};
