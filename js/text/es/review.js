// The review of a game.
import { count, number } from "../locale.js";

/** @type {typeof import("../en/review.js").text} */
export const text = {
  review: {
    title: "Repaso",
    seats: "De quién es la partida",

    ratings: {
      flawless: "¡Ni un solo error!",
      excellent: "Excelente partida",
      good: "Bien jugada",
      fair: "Nada mal",
      costly: "Mucho por mejorar",
    },
    abandoned: "Partida abandonada",
    served: "Terminó con una generala servida",
    nothing: "Terminó antes de que hubiera algo que decidir.",
    bestOf: (best, all) => `La mejor jugada en ${best} de ${count(all, "decisión", "decisiones")}.`,
    lost: (loss) => `Puntos perdidos por errores: ${number(loss, 1)}.`,
    pointsLost: "Puntos perdidos por errores:",
    thisGame: "Esta partida",
    usual: "Tu promedio",
    risked: (cost) =>
      `Buscar una meta o la victoria costó ${number(cost, 1)} puntos en promedio: es un riesgo asumido, no un error.`,

    replay: "La partida, jugada a jugada",
    previous: "Jugada anterior",
    next: "Jugada siguiente",
    nextMistake: "Siguiente error",
    position: (place, all) => `${place} de ${all}`,
    when: (round, rolls) => `Ronda ${round}, ${rolls}`,
    theirs: "Su jugada",
    luckOfRoll: (luck) => `Suerte de la tirada: ${luck} pts.`,
    reveal: "Ver la solución",
    retry: "Intentarlo otra vez",
    right: "¡Eso es!",

    curve: "Hacia dónde iba el total",
    curveNote: "El total final previsto tras cada jugada.",
    curveMarks: "El total final previsto tras cada jugada. Toca una marca para ver esa jugada.",
    start: "Inicio",
    expected: "Total previsto",

    sum: "Suerte y habilidad",
    par: "Promedio con estrategia perfecta",
    luck: "Suerte",
    loss: "Errores",
    lossAndRisks: "Errores y riesgos",
    total: "Total",
    heading: "Total previsto",
    explained:
      "La suerte es lo que dieron o quitaron los dados; los errores, lo que costaron las decisiones.",
    unfinished: "La suma se detiene en la última decisión, con el total previsto en ese momento.",
    perfect: (total) =>
      `Con estos mismos dados, el entrenador logra ${total}. En una sola partida pesa mucho la suerte, así que se le puede ganar.`,
    sameDice: "Repetir con estos dados",
    challenge: "Retar a alguien",

    chase: {
      record: (total) => `En busca del récord de ${total}`,
      coachedRecord: (total) => `En busca del récord con ayuda de ${total}`,
      challenge: (total) => `El reto de ${total}`,
    },
    chaseNote: "La probabilidad de superarlo tras cada ronda, si desde ahí se juega para lograrlo.",
    chance: "Probabilidad",
    reached: "¡Lo superaste!",
    fall: (round, from, to) => `La mayor caída fue en la ronda ${round}: ${from} → ${to}.`,
    lostIn: (round) => `Tras la ronda ${round} quedó fuera de alcance.`,
  },
};
