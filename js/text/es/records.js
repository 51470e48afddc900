// The records page.
import { count, number, percent } from "../locale.js";

/** @param {number} amount */
export const games = (amount) => count(amount, "partida", "partidas");

/** @type {typeof import("../en/records.js").text} */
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
    whichRules: "Qué juego",
    ofRules: (name) => `Juego: ${name}`,
    scores: "Tus puntuaciones",
    coachedScores: "Tus puntuaciones con ayuda",
    which: "Qué partidas",
    uncoached: "Sin ayuda",
    coached: "Con ayuda",
    games: "Partidas",
    best: "Récord",
    coachedBest: "Récord con ayuda",
    average: "Promedio",
    abandoned: (amount) => count(amount, "abandonada", "abandonadas"),
    first: "Termina una partida individual y será tu primer récord.",
    firstUncoached:
      "Termina una partida individual sin ayuda para tener tu propio récord y ver tu nivel.",
    meanwhile: "O practica antes con diez ejercicios.",
    policy:
      "Las partidas del día y las de dados compartidos no dan récords, porque sus dados se pueden conocer de antemano.",
    monthsBest: "La mejor del mes",
    monthIsOpen: "Será tu próxima partida",
    cleanest: "La más limpia, en puntos perdidos",
    overTime: "Partida a partida",
    top: "Tus mejores partidas",
    game: "Partida",
    total: "Total",
    run: (first, last) => (first === last ? number(first) : `${number(first)}–${number(last)}`),
    trend: "Tendencia",
    averaged: (size) => `Cada punto es el promedio de ${games(size)}.`,
    besidePerfect: "Tú y la estrategia perfecta",
    spread: "Cómo se reparten tus puntuaciones",
    you: "Tú",
    perfect: "Estrategia perfecta",
    boxes: "Promedio en cada casilla",
    withUpperBonus: "Partidas con bonificación superior",
    withBox: (box) => `Partidas con ${box}`,
    people: "Quién juega aquí",
    peopleNote: "Cuentan las partidas en grupo, las de dados reales y los duelos.",
    player: "Nombre",
    wins: "Ganadas",
    highest: "Mejor",
    averageInShort: "Prom.",
    byLink: "por enlace",
    history: "Historial",
    draw: "Empate",
    won: (name) => (name ? `Ganó ${name}` : "Ganaste"),
    duel: (winner, name, total) =>
      `${{ player: "Le ganaste a", rival: "Perdiste contra", even: "Empataste con" }[winner]} ${name} (${total})`,
    more: "Ver más",
    resume: "Continuar",
    delete: (game) => `Borrar: ${game}`,
    unreadable: (amount) =>
      amount === 1
        ? "Hay una partida que no se puede leer: está dañada o es de una versión más reciente. Se conserva tal cual."
        : `Hay ${games(amount)} que no se pueden leer: están dañadas o son de una versión más reciente. Se conservan tal cual.`,
    dropUnreadable: "Borrar",
  },
  fairness: {
    title: "¿Están trucados los dados?",
    rolled: (dice, even) =>
      `Tiraste ${count(dice, "dado", "dados")} en tus partidas anteriores, sin contar las del día ni las compartidas. Lo esperable es que cada cara salga unas ${number(even)} veces.`,
    face: "Cara",
    times: "Veces",
    verdicts: {
      too_few: () => "Aún son pocos para saberlo. Vuelve dentro de unas partidas.",
      fair: (chance) =>
        `Nada raro: unos dados normales se desvían así o más el ${percent(chance)} de las veces.`,
      unusual: (chance) =>
        `Es poco común: con dados normales le pasa a 1 de cada ${number(1 / chance)} personas. Si es casualidad, se irá igualando con más partidas.`,
      suspect: () =>
        "Es muy raro: con dados normales le pasa a menos de 1 de cada 1000 personas. Si sigue así, avísanos.",
    },
  },
};
