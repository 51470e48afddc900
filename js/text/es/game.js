// The table and what surrounds it.
import { facts } from "../../build.js";
import { count, date, list, percent } from "../locale.js";

/** @param {number} amount */
export const points = (amount) => count(amount, "punto", "puntos");
/** @param {number} bonus */
const extra = (bonus) => (bonus ? ` y ${bonus} extra` : "");

export const text = {
  title: "Yacht, el juego de los cinco dados",
  boxes: {
    ones: "Unos",
    twos: "Doses",
    threes: "Treses",
    fours: "Cuatros",
    fives: "Cincos",
    sixes: "Seises",
    three_kind: "Trío",
    four_kind: "Póquer",
    full_house: "Full",
    small_straight: "Escalera corta",
    large_straight: "Escalera larga",
    yacht: "Yacht",
    chance: "Chance",
  },
  /** @type {(seat: number) => string} */
  defaultName: (seat) => (seat ? `Jugador ${seat + 1}` : "Tú"),
  /** @type {(seat: number) => string} */
  shortName: (seat) => `J${seat + 1}`,
  bot: "Robot",
  computers: { easy: "Robot fácil", good: "Robot bueno", perfect: "Robot perfecto" },
  nav: {
    label: "Menú",
    newGame: "Nueva",
    newGameInFull: "Nueva partida",
    daily: "Del día",
    records: "Récords",
    rules: "Ayuda",
    settings: "Ajustes",
    otherLanguage: "English",
    back: "Volver a la partida",
    loading: "Cargando el juego",
    wait: "Un momento…",
  },
  footer: {
    analysis: "Entrenador para dados de verdad",
    offline: "Listo para jugar sin conexión",
    /** @type {(version: string, day: string) => string} */
    version: (version, day) => `Versión ${version}, actualizada el ${date(day)}`,
    licences: "Licencias",
  },
  game: {
    title: "La partida",
    round: "Ronda",
    /** @type {(round: number) => string} */
    roundOf: (round) => `Ronda ${round} de ${facts.rounds}`,
    points,
    toMove: "tiene el turno",
    daily: "Partida del día",
    sharedDice: "Dados compartidos",
    /** @type {(total: number) => string} */
    beat: (total) => `Supera ${total}`,
    coached: "Con ayuda",
    dice: "Dados",
    /** @type {(place: number, face?: number) => string} */
    die: (place, face) => `Dado ${place + 1}: ${face ?? "sin tirar"}`,
    held: "Guardado",
    /** @type {(faces: number[]) => string} */
    holding: (faces) => (faces.length ? `Guardados: ${list(faces)}.` : "Ningún dado guardado."),
    roll: "Tirar dados",
    /** @type {(rolls: number) => string} */
    rollsLeft: (rolls) =>
      ["No quedan tiradas", "Queda 1 tirada"][rolls] ?? `Quedan ${rolls} tiradas`,
    undo: "Deshacer",
    undone: "Jugada deshecha.",
    hint: "Pista",
    skip: "Saltar",
    readPosition: "Leer cómo va la partida",
    /** @type {(boxes: string) => string} */
    free: (boxes) => `Libres: ${boxes}.`,
    /** @type {(amount: number, box: string, bonus: number) => string} */
    scored: (amount, box, bonus) => `${amount} en ${box}${extra(bonus)}`,
    category: "Categoría",
    upper: "Sección superior",
    lower: "Sección inferior",
    subtotal: "Subtotal",
    /** @type {(subtotal: number, goal: number) => string} */
    subtotalOf: (subtotal, goal) => `Subtotal: ${subtotal} de ${goal}`,
    /** @type {(pace: number) => string} */
    pace: (pace) => `${Math.abs(pace)} por ${pace < 0 ? "debajo" : "encima"} de tres de cada`,
    upperBonus: "Bonificación superior",
    yachtBonus: "Bonificación de Yacht",
    cell: { empty: "libre", highest: "la más alta", filled: "anotada", advised: "recomendación" },
    meter: { record: "Batir tu récord", challenge: "Superar el reto" },
    prompts: {
      begin: "Tira los dados para empezar",
      next: "Tira los dados",
      /** @type {(name: string | null) => string} */
      turn: (name) => `${name ? `Turno de ${name}` : "Te toca"}: tira los dados`,
      /** @type {(isTouch: boolean) => string} */
      hold: (isTouch) => `${isTouch ? "Toca" : "Pulsa"} un dado para guardarlo o elige casilla`,
      allHeld: "Elige una casilla o suelta un dado",
      choose: "Elige una casilla",
      yacht: "¡Yacht! Elige una casilla",
      /** @type {(name: string) => string} */
      computer: (name) => `Juega ${name}…`,
      /** @type {(share: number) => string} */
      loading: (share) => `Preparando los dados… ${percent(share)}`,
      /** @type {Record<string, (box: string, bonus: number) => string>} */
      joker: {
        own_box: (box, bonus) => `¡Comodín${extra(bonus)}! Tiene que ir en ${box}, que está libre`,
        lower: (box, bonus) =>
          `¡Comodín${extra(bonus)}! Ya usaste ${box}: elige una casilla inferior`,
        zero: (_, bonus) =>
          `¡Comodín${extra(bonus)}! Sin casillas inferiores: anota 0 en una superior`,
      },
    },
  },
  legend: {
    label: "Teclas y bonificaciones",
    hold: "guardar",
    roll: "tirar",
    hint: "pista",
    undo: "deshacer",
    upperBonus: `+${facts.upperBonus} al sumar ${facts.upperGoal} de Unos a Seises`,
    yachtBonus: `+${facts.yachtBonus} por cada Yacht adicional`,
  },
  result: {
    /** @type {(total: number) => string} */
    solo: (total) => `Has hecho ${points(total)}`,
    /** @type {(name: string | null, total: number) => string} */
    win: (name, total) => `¡${name ? `Gana ${name}` : "Ganas tú"} con ${points(total)}!`,
    /** @type {(names: (string | null)[], total: number) => string} */
    draw: (names, total) => `¡Empate a ${total} entre ${list(names.map((name) => name ?? "tú"))}!`,
    /** @type {Record<"first" | "new", (best: number | null) => string>} */
    record: {
      first: () => "¡Tu primer récord!",
      new: (best) => `¡Nuevo récord! El anterior era ${best}.`,
    },
    /** @type {(best: number) => string} */
    best: (best) => `Tu récord es ${best}.`,
    /** @type {(margin: number) => string} */
    margin: (margin) => {
      if (!margin) return "Has igualado el reto.";
      return margin > 0 ? `¡Reto superado por ${margin}!` : `Te quedas a ${-margin} del reto.`;
    },
    /** @type {(days: number) => string} */
    streak: (days) => `Racha: ${count(days, "día", "días")}.`,
    practice: "Solo para practicar: esta no cuenta.",
    again: "Otra partida",
    rematch: "Revancha",
    review: "Repasar",
    share: "Compartir",
    backUp: "Haz una copia de tus partidas",
  },
  newGame: {
    mode: "Modo",
    solo: "Individual",
    /** @type {(players: number) => string} */
    group: (players) => `${players} jugadores`,
    /** @type {(seat: number) => string} */
    name: (seat) => `Nombre del jugador ${seat + 1}`,
    /** @type {(seat: number) => string} */
    who: (seat) => `Quién es el jugador ${seat + 1}`,
    person: "Persona",
    add: "Añadir jugador",
    /** @type {(seat: number) => string} */
    remove: (seat) => `Quitar al jugador ${seat + 1}`,
    start: "Empezar",
    underWay: "O continúa",
  },
  settings: {
    sound: "Sonido",
    shortcuts: "Atajos de una tecla",
    meter: "Mostrar la probabilidad de récord",
    learning: "Modo aprendizaje",
    learningNote: "Te avisa antes de una mala jugada. Las partidas cuentan como «con ayuda».",
  },
  close: "Cerrar",
  cancel: "Cancelar",
};
