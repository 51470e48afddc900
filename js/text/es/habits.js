// Skill, the habits and practice.
import { count, list, number } from "../locale.js";
import { points } from "./game.js";
import { games } from "./records.js";

/** @type {typeof import("../en/habits.js").text} */
export const text = {
  habits: {
    two_pairs: ({ has }) => ({
      name: "Guardar dos pares",
      rule: `Con dos pares${has("two_pairs") ? " que sumen menos de 18" : ""}, guarda un solo número: uno con su casilla superior libre, y cuanto más alto, mejor.`,
    }),
    low_pair: () => ({
      name: "Guardar el par bajo",
      rule: "Entre dos pares, guarda el más alto mientras su casilla superior esté libre.",
    }),
    filled_face: () => ({
      name: "Juntar un número ya anotado",
      rule: "Mira primero tu hoja. Si no tienes tres iguales, guarda un número con su casilla superior libre, aunque sea un solo dado.",
    }),
    stray_die: () => ({
      name: "Guardar un dado suelto",
      rule: "Guarda solo los dados iguales. Vuelve a tirar el suelto, aunque sea un 6.",
    }),
    free_roll: () => ({
      name: "Conformarse con la escalera corta",
      rule: "Con cuatro seguidos y la escalera larga libre, tira el quinto dado. No arriesgas nada.",
    }),
    early_chance: ({ name }) => ({
      name: `Gastar ${name("chance")} muy pronto`,
      rule: `Reserva ${name("chance")} para las últimas rondas. Usa tus tiradas, anota tres iguales en su propia casilla y, si sumas menos de 20, usa ${name("ones")} o ${name("twos")}.`,
    }),
    stops_early: () => ({
      name: "Anotar sin usar las tiradas",
      rule: "Antes de anotar dados iguales, guárdalos y tira los demás. Todavía pueden mejorar.",
    }),
    early_full_house: () => ({
      name: "Anotar el full a la primera",
      rule: "Si te sale full en la primera tirada y necesitas ese trío para la bonificación, guarda solo el trío, salvo que sea de unos.",
    }),
    lower_first: () => ({
      name: "Descuidar la bonificación",
      rule: "Mientras puedas lograr la bonificación, tres o cuatro iguales van en su casilla superior. Solo va abajo un trío de 25 puntos o más.",
    }),
    short_upper: ({ name }) => ({
      name: "Anotar poco en una casilla alta",
      rule: `${list(["fours", "fives", "sixes"].map(name))} piden tres dados. Anota una mala tirada en ${name("ones")} o ${name("twos")}, aunque sea un 0.`,
    }),
    saves_long_shot: ({ longShots, hasPoorStraights }) => ({
      name: hasPoorStraights
        ? "Aferrarse a las escaleras"
        : `Aferrarse a la casilla ${longShots[0]}`,
      rule: hasPoorStraights
        ? `Antes de desperdiciar una casilla superior, tacha ${longShots[0]}. Después, ${longShots[1]}, y hacia el final, ${longShots[2]}.`
        : `En la segunda mitad de la partida, tacha ${longShots.join(" y luego ")} antes de desperdiciar una casilla que aún puedes lograr.`,
    }),
    costly_zero: ({ name, longShots }) => ({
      name: "Tachar la casilla equivocada",
      rule: `Si hay que anotar un 0, que sea en ${list([...longShots.slice(0, -1), name("ones"), name("yacht")], "disjunction")}. Las demás casillas salen demasiado a menudo para perderlas.`,
    }),
    breaks_set: () => ({
      name: "Perseguir una escalera lejana",
      rule: "Guarda el trío si su casilla superior está libre, y también el par, salvo que te falte un solo dado para la escalera. Los unos son la excepción.",
    }),
    passes_straight: ({ has, hasBonus }) => ({
      name: "Dejar pasar una escalera",
      rule: `Si no tienes un par con su casilla superior libre, busca la escalera cuando te falte un solo dado${hasBonus || has("straight") ? " y te sirvan dos números" : ""}.`,
    }),
  },
  skill: {
    title: "Tu nivel",
    unit: "puntos por partida",
    meaning: ({ games: amount, perfect }) =>
      `Es lo que valen tus decisiones sin contar la suerte, según ${amount === 1 ? "tu última partida" : `tus últimas ${games(amount)}`} sin ayuda. La estrategia perfecta vale ${number(perfect)}.`,
    trend: ({ sign, rise }, amount) =>
      sign
        ? `${sign > 0 ? "Sube" : "Baja"} ${points(Math.round(Math.abs(rise)))} en ${games(amount)}.`
        : `Sin cambios claros en ${games(amount)}.`,
    noMargin: "Es una primera impresión: con unas partidas más verás su margen.",
    noTrend: "Con unas partidas más verás tu tendencia.",
    grading: (amount) => `Analizando ${games(amount)}… Mientras tanto, puedes jugar.`,
    habits: (amount) => (amount === 1 ? "Tu peor hábito" : "Tus peores hábitos"),
    noHabits: "Ningún mal hábito a la vista",
    practise: "Practicar",
    price: (price) =>
      `Te cuesta ${price < 0.1 ? `menos de ${number(0.1, 1)}` : number(price, 1)} puntos por partida`,
    courses: { fading: "Mejorando", steady: "Sin cambios", growing: "Empeorando" },
    rate: (slips, chances) => `Te pasó ${count(slips, "vez", "veces")} de ${number(chances)}.`,
    course: (before, now) => `Antes, el ${before}; últimamente, el ${now}.`,
    noCourse: "Aún es pronto para saber si mejora.",
    round: (round) => `Ronda ${round}`,
    evidence: "Verlo en tus partidas",
    played: "Tu jugada",
    better: "Mejor",
  },
  practice: {
    title: "Práctica",
    dealing: "Eligiendo tus ejercicios…",
    grading: "Repasando tus últimas partidas…",
    retry: "Reintentar",
    position: (place, amount) => `${place} de ${amount}`,
    personal: "Son tus propios errores y jugadas nuevas sobre tus peores hábitos.",
    common:
      "Son los errores más comunes. Juega partidas individuales sin ayuda y aquí aparecerán los tuyos.",
    nearEnough: "Vale cualquier jugada que quede a medio punto o menos de la mejor.",
    fromGame: (day) => `De tu partida del ${day}.`,
    again: "Esta ya la viste.",
    right: "¡Bien!",
    wrong: "Esta vez no.",
    solved: "Ya la dominas.",
    returns: (days) =>
      `Volverá ${["en otra serie", "mañana"][days] ?? `dentro de ${count(days, "día", "días")}`}.`,
    rule: "Regla práctica",
    next: "Siguiente",
    finish: "Ver el resultado",
    score: (right, amount) =>
      right === amount
        ? `¡${right} de ${amount}!`
        : `${count(right, "acierto", "aciertos")} de ${amount}`,
    remember: "Para recordar",
    headway: { due: "Por repetir", waiting: "Para otro día", solved: "Dominadas" },
    another: "Otra serie",
    play: "Jugar una partida",
  },
};
