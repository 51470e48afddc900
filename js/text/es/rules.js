// The rule sets and their boxes. Fixed points are not written here: they come from the engine.
import { box } from "../box.js";
import { points } from "./game.js";

/** @type {(name: string, face: number) => ReturnType<typeof box>} */
const upper = (name, face) =>
  box(
    name,
    `suma los ${face}`,
    "",
    `Suma los dados que muestran un ${face}. Los demás no cuentan.`,
  );

const UPPER = {
  ones: upper("Unos", 1),
  twos: upper("Doses", 2),
  threes: upper("Treses", 3),
  fours: upper("Cuatros", 4),
  fives: upper("Cincos", 5),
  sixes: upper("Seises", 6),
};
const FULL = "Tres dados de un número y dos de otro.";
const FIVE = "Los cinco dados con el mismo número.";
const ALL = "Se suman los cinco dados.";
const chance = box("Chance", "todo vale", "suma", `Sirve cualquier tirada. ${ALL}`);
const yacht = box("Yacht", "5 iguales", "", FIVE);
// As classic Yacht and Yatzy both have them.
const NARROW = {
  four_kind: box(
    "Póquer",
    "4 iguales",
    "súmalos",
    "Al menos cuatro dados iguales. Se suman cuatro de ellos.",
  ),
  full_house: box("Full", "trío y par", "suma", `${FULL} ${ALL}`),
  small_straight: box(
    "Escalera corta",
    "del 1 al 5",
    "",
    "Justo 1, 2, 3, 4 y 5, en cualquier orden.",
  ),
  large_straight: box(
    "Escalera larga",
    "del 2 al 6",
    "",
    "Justo 2, 3, 4, 5 y 6, en cualquier orden.",
  ),
  chance,
};

export const text = {
  ruleSets: {
    yacht13: {
      name: "Yacht",
      differs: "El juego habitual: 13 casillas, dos bonificaciones y comodín.",
      boxes: {
        ...UPPER,
        three_kind: box("Trío", "3 iguales", "suma", `Al menos tres dados iguales. ${ALL}`),
        four_kind: box("Póquer", "4 iguales", "suma", `Al menos cuatro dados iguales. ${ALL}`),
        full_house: box("Full", "trío y par", "", FULL),
        small_straight: box(
          "Escalera corta",
          "4 seguidos",
          "",
          "Cuatro números seguidos, en cualquier orden.",
        ),
        large_straight: box(
          "Escalera larga",
          "5 seguidos",
          "",
          "Cinco números seguidos, en cualquier orden.",
        ),
        yacht,
        chance,
      },
    },
    generala: {
      name: "Generala",
      differs: "La de Latinoamérica: 11 casillas, y los juegos servidos valen más.",
      boxes: {
        ...UPPER,
        straight: box(
          "Escalera",
          "5 seguidos",
          "",
          "Del 1 al 5, del 2 al 6, o bien 3, 4, 5, 6 y 1.",
        ),
        full_house: box("Full", "trío y par", "", FULL),
        four_kind: box("Póker", "4 iguales", "", "Al menos cuatro dados iguales."),
        yacht: box(
          "Generala",
          "5 iguales",
          "",
          `${FIVE} Entre varios jugadores, la generala servida, en la primera tirada del turno, gana la partida.`,
        ),
        double_yacht: box(
          "Generala doble",
          "otra más",
          "",
          "Cinco iguales otra vez. Solo vale si ya anotaste la Generala; si la tachaste, no.",
        ),
      },
    },
    yacht12: {
      name: "Yacht clásico",
      differs: "El original: 12 casillas, sin bonificaciones y con escaleras de cinco dados.",
      boxes: { ...UPPER, ...NARROW, yacht },
    },
    yatzy: {
      name: "Yatzy",
      differs: "El escandinavo: 15 casillas, con pares y una bonificación superior más alta.",
      boxes: {
        ...UPPER,
        ...NARROW,
        one_pair: box(
          "Un par",
          "2 iguales",
          "súmalos",
          "Dos dados iguales. Se suma el par más alto.",
        ),
        two_pairs: box(
          "Dos pares",
          "2 y 2",
          "súmalos",
          "Dos pares de números distintos. Se suman esos cuatro dados.",
        ),
        three_kind: box(
          "Trío",
          "3 iguales",
          "súmalos",
          "Al menos tres dados iguales. Se suman tres de ellos.",
        ),
        yacht: { ...yacht, name: "Yatzy" },
      },
    },
  },
  explanation: {
    example: "Por ejemplo",
    /** @type {(amount: number) => string} */
    worth: (amount) => `Vale ${points(amount)}.`,
    /** @type {(amount: number) => string} */
    served: (amount) => `Si el juego sale servido, en la primera tirada del turno, vale ${amount}.`,
    /** @type {(bonus: number, goal: number) => string} */
    upperBonus: (bonus, goal) =>
      `${points(bonus)} más cuando las casillas de Unos a Seises suman ${goal}. Basta con tres dados de cada número: la cifra pequeña dice cuánto vas por encima o por debajo de ese ritmo.`,
    /** @type {(bonus: number) => string} */
    yachtBonus: (bonus) =>
      `${points(bonus)} más por cada Yacht que saques después de anotar el primero. Con un 0 en la casilla Yacht no hay bonificación.`,
    understood: "Entendido",
  },
};
