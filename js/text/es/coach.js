// Hints, the learning mode, and the board that the review and practice share.
import { list, number } from "../locale.js";
import { points } from "./game.js";

/** @type {typeof import("../en/coach.js").text} */
export const text = {
  chances: {
    certain: "seguro",
    outOfReach: "fuera de alcance",
    under: (share) => `menos del ${share}`,
    over: (share) => `más del ${share}`,
  },
  coach: {
    label: "Consejo del entrenador",
    thinking: "El entrenador lo está pensando…",
    keep: (faces) => (faces.length ? `Guardar ${list(faces)}` : "Tirar los cinco"),
    hold: "Guardar",
    scoreIn: (box, amount, rules) =>
      amount || rules !== "generala" ? `Anotar ${amount} en ${box}` : `Tachar ${box}`,
    nextBest: "Otras",
    behind: (cost) => (cost ? `−${number(cost, 1)} pts.` : "da igual"),
    forMean: (cost) => `Para ${number(cost, 1)} puntos más en promedio:`,
    targets: {
      open: (target, chance) => `${target} o más: ${chance}`,
      certain: (target) => `Tienes asegurado llegar a ${target}`,
      out_of_reach: (target) => `Ya no puedes llegar a ${target}`,
    },
    aim: "Objetivo",
    aims: {
      mean: "Mejor promedio",
      record: (total) => `Mi récord (${total})`,
      coachedRecord: (total) => `Mi récord con ayuda (${total})`,
      challenge: (total) => `El reto (${total})`,
      target: "Una meta",
    },
    target: "Puntos de la meta",
  },
  board: {
    choose: "¿Qué harías? Guarda dados o elige una casilla.",
    chooseBox: "¿Qué harías? Elige una casilla.",
    holdThese: "Guardar estos y tirar",
    wrong: (cost) => `eso cuesta ${number(cost, 1)} puntos en promedio. Prueba otra jugada.`,
    yours: "Tu jugada",
    best: "La mejor",
    cost: (cost) => `−${number(cost, 1)} puntos`,
    grades: {
      best: "La mejor",
      good: "Buena",
      slip: "Imprecisión",
      mistake: "Error",
      blunder: "Error grave",
      risk: "Riesgo asumido",
    },
  },
};

/** @type {typeof import("../en/coach.js").coachQuestions} */
export const coachQuestions = {
  coach: () => ({
    title: "¿Pedir una pista?",
    body: "Esta partida quedará marcada como «con ayuda». Esas partidas tienen sus propios récords.",
    yes: "Ver la pista",
  }),
  coach_same: () => ({
    title: "Esa es tu partida en curso",
    body: "Si ves el consejo, quedará marcada como «con ayuda».",
    yes: "Ver el consejo",
  }),
  learning: ({ cost }) => ({
    title: "¿Activar el modo aprendizaje?",
    body: `El entrenador te avisará antes de cada jugada que cueste más de ${points(cost)} y te dirá por qué. Las partidas quedarán marcadas como «con ayuda».`,
    yes: "Activar",
  }),
  think: ({ cost }) => ({
    title: "Hay una jugada mejor",
    body: `Tu jugada cuesta ${number(cost, 1)} puntos en promedio.`,
    yes: "Seguir con la mía",
    no: "Pensarlo mejor",
  }),
};
