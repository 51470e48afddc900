// The rules page.
import { facts } from "../../build.js";
import { list, number, percent } from "../locale.js";

const { fixed, upperGoal, upperBonus, yachtBonus, rounds } = facts.ruleSets.yacht13;
const jokerPoints = () =>
  list([fixed.full_house, fixed.small_straight, fixed.large_straight].map(String));

export const text = {
  help: () => ({
    title: "Cómo se juega",
    steps: [
      [
        "Elige un modo",
        `Individual, para batir tu récord, o hasta ${facts.maxPlayers} jugadores en la misma pantalla. Los demás pueden ser robots.`,
      ],
      ["Tira", `Tira los cinco dados. Tienes hasta ${facts.rolls} tiradas por turno.`],
      [
        "Guarda",
        "Toca los dados que quieras guardar y tira el resto. Tócalos otra vez para soltarlos.",
      ],
      [
        "Anota",
        "Elige una casilla libre; si los dados no encajan, vale 0. Puedes deshacerlo hasta la siguiente tirada.",
      ],
      [
        `Completa ${rounds} rondas`,
        "Cada casilla se usa una vez. Gana el total más alto; si coinciden, hay empate.",
      ],
    ],
    boxes: "Las casillas",
    example: "Ejemplo",
    /** @type {(face: number) => string} */
    upperNeeds: (face) => `La suma de los dados con un ${face}`,
    /** @type {Partial<Record<Box, string>>} */
    needs: {
      three_kind: "Tres iguales o más: la suma de los cinco",
      four_kind: "Cuatro iguales o más: la suma de los cinco",
      full_house: `Tres de un número y dos de otro: ${fixed.full_house}`,
      small_straight: `Cuatro números seguidos: ${fixed.small_straight}`,
      large_straight: `Cinco números seguidos: ${fixed.large_straight}`,
      yacht: `Cinco iguales: ${fixed.yacht}`,
      chance: "Cualquier tirada: la suma de los cinco",
    },
    bonuses: "Las dos bonificaciones",
    upperBonus: `${upperBonus} puntos en cuanto las casillas de Unos a Seises suman ${upperGoal}. Basta con tres dados de cada número; la cifra pequeña junto al subtotal indica cuánto vas por encima o por debajo de ese ritmo.`,
    yachtBonus: `${yachtBonus} puntos cada vez que vuelvas a sacar cinco iguales, siempre que tengas ${fixed.yacht} en la casilla Yacht. Si tienes un 0, no hay bonificación.`,
    joker: "El comodín",
    jokerIntro: `Con la casilla Yacht ya ocupada, sea con ${fixed.yacht} o con 0, cinco iguales son un comodín. Hay que anotarlo:`,
    jokerRules: [
      "en la casilla superior de su número, si está libre;",
      `si no, en cualquier casilla inferior libre: el full y las escaleras dan sus ${jokerPoints()} puntos;`,
      "y si no queda ninguna, con un 0 en cualquier casilla superior libre.",
    ],
    jokerOutro:
      "Mientras la casilla Yacht esté libre, cinco iguales son una tirada normal y valen 0 como full o escalera.",
    tips: "Probabilidades y consejos",
    odds: [
      [`1 entre ${number(facts.yachtInARoll)}`, "un Yacht en una sola tirada"],
      [
        percent(facts.yachtInATurn, 1),
        `un Yacht en un turno si lo buscas: uno de cada ${number(1 / facts.yachtInATurn)} turnos`,
      ],
      [number(facts.perfectMean, 1), "el total medio con un juego perfecto"],
      [
        percent(facts.perfectUpperBonus),
        `de las partidas perfectas logran la bonificación superior, y el ${percent(facts.perfectYacht)} anota un Yacht`,
      ],
    ],
    advice: [
      [
        "Busca la bonificación superior.",
        "Cuatro dados de un número alto compensan unos Unos o Doses flojos.",
      ],
      ["Reserva Chance.", "Te salva de un mal turno al final, cuando quedan pocas casillas."],
      [
        "Intenta pronto las escaleras abiertas.",
        "Con 2, 3, 4 y 5, completas la larga tanto con un 1 como con un 6.",
      ],
      ["Pon los ceros donde menos cuesten.", "Suele ser en Unos y, hacia el final, en Yacht."],
      [
        "El naranja no es un consejo.",
        "Señala el número más alto ahora, que no siempre es la mejor jugada. La mejor te la da Pista.",
      ],
    ],
    questions: "Preguntas",
    answers: [
      [
        "¿Qué es Yacht?",
        `Un juego clásico de cinco dados y ${rounds} casillas en el que decides qué guardar y dónde anotar. Es de la misma familia que la Generala y que el juego de la marca Yahtzee.`,
      ],
      [
        "¿Cómo consigo la bonificación superior?",
        `Suma ${upperGoal} entre las seis casillas superiores y recibirás ${upperBonus} puntos al momento.`,
      ],
      [
        "¿Cómo funcionan las casillas inferiores?",
        "Cada una pide una combinación, como un trío o una escalera, sin importar el orden de los dados. Si no la tienes, vale 0. Chance admite cualquier tirada.",
      ],
      [
        "¿Y si saco un segundo Yacht?",
        `Es un comodín y, si tienes ${fixed.yacht} en la casilla Yacht, te da además ${yachtBonus} puntos.`,
      ],
      [
        "¿Qué es una buena puntuación?",
        `Lo habitual es acabar entre 150 y 250. El máximo posible es ${number(facts.ruleSets.yacht13.highest)} y el mínimo, ${facts.ruleSets.yacht13.lowest}.`,
      ],
      [
        "¿Puedo pasar el turno?",
        "No. En cada turno hay que ocupar una casilla, aunque sea con un 0.",
      ],
      [
        "¿Qué partidas cuentan para los récords?",
        "Las individuales terminadas con dados nuevos. Las que usan pistas o el modo aprendizaje tienen récords aparte. En la partida del día todo el mundo recibe los mismos dados, y tu primer intento cuenta para la racha.",
      ],
      [
        "¿Dónde se guardan mis récords?",
        "Solo en este navegador. No se sube nada a internet, así que se pierden si borras sus datos; Safari puede borrarlos tras una semana sin entrar, salvo que instales el juego. En Récords puedes descargar una copia de seguridad.",
      ],
      [
        "¿Cómo se comprueba que el juego funciona?",
        "Unas pruebas automáticas revisan todas las tiradas posibles en cada casilla, comparan al entrenador con un programa independiente y juegan partidas enteras en navegadores reales.",
      ],
    ],
    report: "Avisar de un fallo",
  }),
};
