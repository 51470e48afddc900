// The table and what surrounds it.
import { count, date, list, number, percent, plural } from "../locale.js";

/** @param {number} amount */
export const points = (amount) => count(amount, "punto", "puntos");
/** @param {number} bonus */
const extra = (bonus) => (bonus ? ` y ${bonus} extra` : "");

export const text = {
  languageName: "Español",
  title: "Yacht, el juego de los cinco dados",
  /** @type {(seat: number) => string} */
  defaultName: (seat) => (seat ? `Jugador ${seat + 1}` : "Tú"),
  /** @type {(seat: number) => string} */
  shortName: (seat) => (seat ? `J${seat + 1}` : "Tú"),
  levels: { easy: "Fácil", good: "Medio", perfect: "Perfecto" },
  bot: "Robot",
  computers: { easy: "Robot fácil", good: "Robot intermedio", perfect: "Robot perfecto" },
  nav: {
    label: "Menú",
    newGame: "Nueva",
    newGameInFull: "Nueva partida",
    daily: "Del día",
    records: "Récords",
    rules: "Ayuda",
    settings: "Ajustes",
    back: "Volver a la partida",
    loading: "Cargando el juego",
    wait: "Un momento…",
  },
  footer: {
    practice: "Practicar",
    analysis: "Consejos para tu partida de mesa",
    offline: "Listo para jugar sin conexión",
    /** @type {(version: string, day: string) => string} */
    version: (version, day) => `Versión ${version}, actualizada el ${date(day)}`,
    licences: "Licencias",
  },
  game: {
    title: "La partida",
    round: "Ronda",
    /** @type {(round: number, rounds: number) => string} */
    roundOf: (round, rounds) => `Ronda ${round} de ${rounds}`,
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
    /** @type {(faces: number[]) => string} */
    holding: (faces) => (faces.length ? `Guardados: ${list(faces)}.` : "Ningún dado guardado."),
    roll: "Tirar dados",
    /** @type {(rolls: number) => string} */
    rollsLeft: (rolls) =>
      rolls
        ? `${plural(rolls, "Queda", "Quedan")} ${count(rolls, "tirada", "tiradas")}`
        : "No quedan tiradas",
    undo: "Deshacer",
    undone: "Jugada deshecha.",
    hint: "Pista",
    skip: "Adelantar",
    readPosition: "Leer cómo va la partida",
    /** @type {(boxes: string) => string} */
    free: (boxes) => `Libres: ${boxes}.`,
    /** @type {(amount: number, box: string, bonus: number) => string} */
    scored: (amount, box, bonus) => `${amount} en ${box}${extra(bonus)}`,
    category: "Categoría",
    upper: "Sección superior",
    lower: "Sección inferior",
    /** @type {(subtotal: number, goal: number) => string} */
    subtotalOf: (subtotal, goal) => `Subtotal: ${subtotal} de ${goal}`,
    /** @type {(pace: number) => string} */
    pace: (pace) =>
      `Vas ${Math.abs(pace)} por ${pace < 0 ? "debajo" : "encima"} del ritmo para la bonificación`,
    /** @type {(bonus: number, goal: number) => string} */
    bonusAt: (bonus, goal) => `+${bonus} al sumar ${goal}`,
    upperBonus: "Bonificación superior",
    yachtBonus: "Bonificación de Yacht",
    cell: {
      empty: "libre",
      highest: "la más alta",
      filled: "anotada",
      advised: "recomendada",
      played: "tu jugada",
    },
    total: "Total",
    cards: "La hoja de cada jugador",
    /** @type {(name: string | null) => string} */
    cardOf: (name) => (name ? `Hoja de ${name}` : "Tu hoja"),
    cardBack: "Volver al juego",
    learning: "Aprendizaje",
    joker: "Comodín",
    /** @type {(combination: string) => string} */
    made: (combination) => `¡${combination}!`,
    /** @type {(box: string, isFeminine: boolean) => string} */
    served: (box, isFeminine) => `${box} ${isFeminine ? "servida" : "servido"}`,
    /** @type {(box: string) => string} */
    crossedOut: (box) => `Se tacha ${box}`,
    meter: {
      /** @type {(best: number) => string} */
      record: (best) => `Récord de ${best}`,
      /** @type {(best: number) => string} */
      coachedRecord: (best) => `Récord de ${best} con ayuda`,
      /** @type {(total: number) => string} */
      challenge: (total) => `Reto de ${total}`,
      /** @type {(chance: string) => string} */
      toBeat: (chance) => `${chance} de superarlo`,
      beaten: "seguro que lo superas",
      lost: "fuera de alcance",
    },
    prompts: {
      begin: "Tira los dados para empezar",
      next: "Tira los dados",
      /** @type {(name: string | null) => string} */
      turn: (name) => `${name ? `Turno de ${name}` : "Te toca"}: tira los dados`,
      /** @type {(isTouch: boolean) => string} */
      hold: (isTouch) =>
        `${isTouch ? "Toca" : "Haz clic en"} un dado para guardarlo o elige una casilla`,
      holdBriefly: "Guarda dados o elige una casilla",
      allHeld: "Elige una casilla o suelta un dado",
      choose: "Elige una casilla",
      /** @type {Record<Level, (name: string) => string>} */
      computer: {
        easy: (name) => `${name} prueba suerte…`,
        good: (name) => `${name} piensa su jugada…`,
        perfect: (name) => `${name} hace sus cálculos…`,
      },
      /** @type {(share: number) => string} */
      loading: (share) => `Preparando los dados… ${percent(share)}`,
      /** @type {(name: string, prompt: string) => string} */
      named: (name, prompt) => `${name}: ${prompt[0].toLowerCase()}${prompt.slice(1)}`,
      /** @type {Record<"own_box" | "lower" | "zero" | "free", (box: string) => string>} */
      joker: {
        own_box: (box) => `Tiene que ir en ${box}, que está libre.`,
        lower: (box) => `Ya usaste ${box}: elige una casilla de la sección inferior.`,
        zero: () => "No cabe en otra casilla: anota 0 en la sección superior.",
        free: () => "Elige cualquier casilla libre.",
      },
      /** @type {(bonus: number) => string} */
      jokerBonus: (bonus) => `Ganas ${bonus} de bonificación.`,
      noJokerBonus: "No hay bonificación porque tienes un 0 en Yacht.",
    },
  },
  legend: { hold: "guardar", roll: "tirar", hint: "pista", undo: "deshacer" },
  result: {
    /** @type {(total: number) => string} */
    solo: (total) => `¡${points(total)}!`,
    /** @type {(name: string | null) => string} */
    served: (name) => `¡${name ? `Gana ${name}` : "Ganas tú"} con generala servida!`,
    /** @type {(place: number) => string} */
    place: (place) => `${place}.º`,
    /** @type {(place: number, games: number, isCoached: boolean) => string} */
    rank: (place, games, isCoached) =>
      `La ${number(place)}.ª mejor de tus ${number(games)} partidas${isCoached ? " con ayuda" : ""}.`,
    /** @type {(luck: number, loss: number) => string} */
    headline: (luck, loss) =>
      `La suerte te ${luck < 0 ? "quitó" : "dio"} ${points(Math.round(Math.abs(luck)))} y tus decisiones ${loss < 0.5 ? "no te costaron ninguno" : `te costaron ${number(loss)}`}.`,
    newRecord: "¡Nuevo récord!",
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
    coachedRecord: {
      first: () => "Tu primera partida con ayuda.",
      /** @type {(best: number | null) => string} */
      new: (best) => `¡Nuevo récord con ayuda! El anterior era ${best}.`,
    },
    /** @type {(best: number) => string} */
    coachedBest: (best) => `Tu récord con ayuda es ${best}.`,
    /** @type {(margin: number) => string} */
    margin: (margin) => {
      if (!margin) return "Igualaste el reto.";
      return margin > 0
        ? `¡Reto superado por ${points(margin)}!`
        : `Te ${plural(-margin, "faltó", "faltaron")} ${points(-margin)}.`;
    },
    /** @type {(days: number) => string} */
    streak: (days) => `Racha: ${count(days, "día", "días")}.`,
    me: "Yo",
    again: "Otra partida",
    rematch: "Revancha",
    review: "Repasar",
    share: "Compartir",
    backUp: "Haz una copia de tus partidas",
  },
  newGame: {
    mode: "Forma de jugar",
    rules: "Juego",
    solo: "Individual",
    soloNote: "supera tu récord",
    computer: "Contra robots",
    computerNote: "tres niveles",
    pad: "Dados reales",
    padNote: "tú tiras, aquí se anota",
    /** @type {(most: number) => string} */
    groupNote: (most) => `hasta ${most} en esta pantalla`,
    /** @type {(players: number) => string} */
    group: (players) => count(players, "jugador", "jugadores"),
    /** @type {(seat: number) => string} */
    name: (seat) => `Nombre del jugador ${seat + 1}`,
    /** @type {(seat: number) => string} */
    level: (seat) => `Nivel del robot que es el jugador ${seat + 1}`,
    person: "Persona",
    /** @type {(who: string) => string} */
    add: (who) => `Agregar: ${who}`,
    /** @type {(seat: number) => string} */
    remove: (seat) => `Quitar al jugador ${seat + 1}`,
    start: "Empezar",
    calendar: "Calendario de partidas del día",
    underWay: "O sigue una partida empezada",
  },
  settings: {
    theme: "Tema",
    themes: { system: "Automático", light: "Claro", dark: "Oscuro" },
    textSize: "Tamaño del texto",
    sound: "Sonido y vibración",
    shortcuts: "Atajos de una tecla",
    meter: "Mostrar la probabilidad de récord",
    learning: "Modo aprendizaje",
    learningNote: "Te avisa antes de una mala jugada. Las partidas cuentan como «con ayuda».",
  },
  close: "Cerrar",
  cancel: "Cancelar",
};
