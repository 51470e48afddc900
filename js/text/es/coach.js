// Hints, the analysis page, the review and sharing.
import { facts } from "../../build.js";
import { list, number } from "../locale.js";
import { points } from "./game.js";

export const text = {
  chances: {
    certain: "seguro",
    outOfReach: "fuera de alcance",
    /** @type {(share: string) => string} */
    under: (share) => `menos del ${share}`,
    /** @type {(share: string) => string} */
    over: (share) => `más del ${share}`,
  },
  coach: {
    label: "Consejo del entrenador",
    /** @type {(faces: number[]) => string} */
    keep: (faces) => (faces.length ? `Guardar ${list(faces)}` : "Tirar los cinco"),
    hold: "Guardar",
    /** @type {(box: string, amount: number) => string} */
    scoreIn: (box, amount) => `Anotar ${amount} en ${box}`,
    /** @type {(boxes: string) => string} */
    endsIn: (boxes) => `Suele acabar en ${boxes}.`,
    /** @type {(expected: number) => string} */
    leadsTo: (expected) => `Así, jugando bien, acabarás con ${number(expected, 1)} de media.`,
    onlyChoice: "Es la única jugada posible.",
    nextBest: "Otras",
    /** @type {(target: number, chance: string, expected: number) => string} */
    figures: (target, chance, expected) => `${target}+: ${chance} · media ${number(expected, 1)}`,
    forMean: "Para la media",
    aim: "Objetivo",
    aims: { mean: "Mejor media", record: "Mi récord", target: "Una meta" },
    target: "Puntos de la meta",
  },
  analysis: {
    title: "Entrenador para dados de verdad",
    intro: "¿Juegas en una mesa? Copia tu hoja y tu tirada. Deja en blanco las casillas libres.",
    card: "Tu hoja",
    bonuses: "Bonificaciones de Yacht (cuántas)",
    roll: "Tu tirada",
    change: "Toca un dado para cambiarlo.",
    /** @type {(place: number) => string} */
    die: (place) => `Dado ${place + 1}`,
    rollsLeft: "Tiradas que quedan",
    submit: "¿Qué hago?",
    all: "Todas las jugadas, de mejor a peor",
    choice: "Jugada",
    expected: "Total medio",
    cost: "Coste",
    chance: "Probabilidad",
  },
  review: {
    title: "Repaso",
    seats: "De quién",
    par: "Juego perfecto",
    luck: "Suerte",
    loss: "Errores",
    total: "Total",
    heading: "Total previsto",
    explained: `El juego perfecto logra ${number(facts.perfectMean, 1)} de media. La suerte es lo que dieron o quitaron los dados; los errores, lo que costaron las decisiones.`,
    unfinished: "Esta partida se abandonó, así que la suma llega hasta el total previsto entonces.",
    /** @type {(total: number) => string} */
    perfect: (total) =>
      `Con estos mismos dados, el juego perfecto hace ${total}. También eso depende de la suerte de una partida: puede hacer menos que tú.`,
    sameDice: "Repetir con estos dados",
    challenge: "Retar a alguien",
    puzzles: "Los errores más caros",
    flawless: "Ni un solo error: ¡partida perfecta!",
    /** @type {(round: number, rolls: string) => string} */
    when: (round, rolls) => `Ronda ${round} · ${rolls}`,
    /** @type {(cost: number) => string} */
    cost: (cost) => `costó ${number(cost, 1)}`,
    tryAgain: "Prueba otra vez: guarda dados o anota.",
    tryBox: "Prueba otra vez: elige una casilla.",
    filled: "Ya anotadas",
    holdThese: "Guardar estos y tirar",
    reveal: "Ver la solución",
    retry: "Volver a intentarlo",
    right: "¡Eso es!",
    /** @type {(cost: number) => string} */
    wrong: (cost) => `No es la mejor: cuesta ${number(cost, 1)}. Prueba otra.`,
    best: "Lo mejor",
    played: "Se jugó",
    curve: "Hacia dónde iba el total",
    curveNote: "El total final previsto tras cada ronda, jugando lo mejor posible.",
    start: "Inicio",
    expected: "Total previsto",
    /** @type {(target: number) => string} */
    chase: (target) => `La probabilidad de hacer ${target} o más`,
    chaseNote: "La marca por batir al empezar esta partida, jugando para ella desde cada ronda.",
    reached: "¡Lo conseguiste!",
    /** @type {(round: number, isRoll: boolean, from: string, to: string) => string} */
    fall: (round, isRoll, from, to) =>
      `La mayor caída fue en la ronda ${round}, por una ${isRoll ? "tirada" : "decisión"}: ${from} → ${to}.`,
    /** @type {(round: number) => string} */
    lost: (round) => `Tras la ronda ${round} quedó fuera de alcance.`,
    /** @type {(amount: number) => string} */
    decisions: (amount) => `Todas las decisiones (${amount})`,
    grades: {
      best: "Óptima",
      good: "Buena",
      slip: "Desliz",
      mistake: "Error",
      blunder: "Error grave",
    },
    asTable: "Ver como tabla",
  },
};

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
  learning: (/** @type {Cause} */ { cost }) => ({
    title: "¿Activar el modo aprendizaje?",
    body: `El entrenador te avisará antes de cada jugada que cueste más de ${points(cost)}. Las partidas quedarán marcadas como «con ayuda».`,
    yes: "Activar",
  }),
  think: (/** @type {Cause} */ { cost }) => ({
    title: "Hay una jugada mejor",
    body: `Esta te cuesta ${number(cost, 1)} puntos de media.`,
    yes: "Jugarla igual",
    no: "Pensarlo mejor",
  }),
};
