// Questions before a step, by the code of their cause.
import { count, number } from "../locale.js";
import { coachQuestions } from "./coach.js";
import { games } from "./records.js";

/** @param {number} streak */
const withStreak = (streak) =>
  streak ? ` Se romperá tu racha de ${count(streak, "día", "días")}.` : "";

export const text = {
  questions: {
    ...coachQuestions,
    /** @param {Cause} cause */
    abandon: ({ game }) => ({
      title: "¿Dejar la partida en curso?",
      body: `${game}. Contará como abandonada.`,
      yes: "Abandonarla",
      no: "Conservarla",
    }),
    /** @param {Cause} cause */
    delete: ({ game, streak }) => ({
      title: "¿Borrar esta partida?",
      body: `${game}.${withStreak(streak)} No se puede deshacer.`,
      yes: "Borrar",
    }),
    /** @param {Cause} cause */
    erase: ({ count: amount, streak }) => ({
      title: "¿Borrar tus récords?",
      body: `Vas a borrar ${games(amount)} para siempre.${withStreak(streak)} Las partidas en curso se conservan.`,
      yes: "Borrar",
    }),
    clear_card: () => ({
      title: "¿Borrar la hoja?",
      body: "Se perderán los puntos que escribiste.",
      yes: "Borrar",
    }),
    dropUnreadable: () => ({
      title: "¿Borrar las partidas ilegibles?",
      body: "No se puede deshacer. Si antes guardas una copia de seguridad, quedarán en ella.",
      yes: "Borrar",
    }),
    /** @param {Cause} cause */
    importPart: ({ fit, rest }) => ({
      title: "No cabe todo",
      body: `Hay espacio para ${games(fit)}; el resto (${number(rest)}) seguirá solo en el archivo. Tienen prioridad las que están en curso, las mejores, las del día y las más recientes.`,
      yes: `Importar ${number(fit)}`,
    }),
  },
};
