// The records page and its files.
import { count, number } from "../locale.js";

/** @param {number} amount */
export const games = (amount) => count(amount, "partida", "partidas");

export const text = {
  kinds: {
    solo: "Individual",
    group: "En grupo",
    daily: "Del día",
    pad: "Dados reales",
    link: "Dados compartidos",
    practice: "Práctica",
  },
  statuses: {
    playing: "En curso",
    finished: "Terminada",
    closed: "Terminada",
    abandoned: "Abandonada",
  },
  charts: { asTable: "Ver las cifras" },
  records: {
    title: "Récords",
    which: "Qué partidas",
    uncoached: "Sin ayuda",
    coached: "Con ayuda",
    games: "Partidas",
    best: "Récord",
    average: "Media",
    /** @type {(amount: number) => string} */
    abandoned: (amount) => count(amount, "abandonada", "abandonadas"),
    none: "Aún no hay partidas. Termina una individual y será tu primer récord.",
    policy:
      "Solo cuentan las partidas individuales con dados nuevos: los del día y los compartidos se pueden conocer de antemano.",
    top: "Tus mejores partidas",
    game: "Partida",
    /** @type {(first: number, last: number) => string} */
    run: (first, last) => (first === last ? number(first) : `${number(first)}–${number(last)}`),
    scores: "Tus puntuaciones, partida a partida",
    losses: "Puntos perdidos por errores",
    lossesNote: "Aquí no influye la suerte: verás que mejoras mucho antes que en las puntuaciones.",
    /** @type {(size: number) => string} */
    averaged: (size) => `Cada punto es la media de ${games(size)}.`,
    spread: "Cómo se reparten tus puntuaciones",
    you: "Tú",
    perfect: "Juego perfecto",
    boxes: "Media en cada casilla",
    withUpperBonus: "Partidas con bonificación superior",
    withYacht: "Partidas con Yacht",
    daily: "Partida del día",
    /** @type {(streak: number, days: number) => string} */
    dailyTally: (streak, days) =>
      `Racha: ${count(streak, "día", "días")}. Has jugado ${count(days, "día", "días")} en total.`,
    playToday: "Jugar la de hoy",
    /** @type {(total: number) => string} */
    seeToday: (total) => `Hoy: ${total}`,
    earlierDay: "Un día anterior, para practicar",
    play: "Jugar",
    rivalries: "Cara a cara",
    /** @type {(draws: number) => string} */
    draws: (draws) => count(draws, "empate", "empates"),
    history: "Historial",
    more: "Ver más",
    resume: "Continuar",
    /** @type {(game: string) => string} */
    delete: (game) => `Borrar: ${game}`,
    /** @type {(amount: number) => string} */
    unreadable: (amount) =>
      `Partidas ilegibles, por estar dañadas o ser de una versión más reciente: ${number(amount)}. Se conservan tal cual.`,
    dropUnreadable: "Borrar",
  },
  fairness: {
    title: "¿Están trucados los dados?",
    /** @type {(dice: number, even: number) => string} */
    rolled: (dice, even) =>
      `Has tirado ${count(dice, "dado", "dados")} en tus partidas pasadas, sin contar las del día ni las compartidas. A partes iguales, saldrían ${number(even)} de cada cara.`,
    face: "Cara",
    times: "Veces",
    /** @type {Record<string, (chance: string, oneIn: string) => string>} */
    verdicts: {
      too_few: () => "Aún son pocos para saberlo. Vuelve dentro de unas partidas.",
      fair: (chance) =>
        `Nada raro: unos dados sin trucar se desvían tanto o más el ${chance} de las veces.`,
      unusual: (_, oneIn) =>
        `Algo inusual: con dados sin trucar le pasa a 1 de cada ${oneIn} jugadores. Si es casualidad, se irá igualando con más partidas.`,
      suspect: () =>
        "Muy inusual: con dados sin trucar le pasa a menos de 1 de cada 1000 jugadores. Si sigue así, avísanos.",
    },
  },
};
