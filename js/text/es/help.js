// The rules page. Its figures come from the engine.
import { facts } from "../../build.js";
import { list, number, percent } from "../locale.js";

/** What sets each game apart, and tips that hold early in it. */
function games() {
  const { yacht13: main, generala, yatzy } = facts.ruleSets;
  const { fixed } = main;
  const jokerPoints = list(
    [fixed.full_house, fixed.small_straight, fixed.large_straight].map(String),
  );
  const servedExtra = generala.served.straight - generala.fixed.straight;
  /** @param {RuleFacts} game */
  const upperBonus = ({ upperBonus: bonus, upperGoal }) => [
    "La bonificación superior",
    `${bonus} puntos en cuanto las casillas de Unos a Seises suman ${upperGoal}. Basta con tres dados de cada número: la cifra pequeña junto al subtotal dice cuánto vas por encima o por debajo de ese ritmo.`,
  ];
  const saveChance = [
    "Reserva Chance.",
    "Te salva de un mal turno al final, cuando quedan pocas casillas.",
  ];
  const cheapBoxes = [
    "Anota un mal turno donde menos pierdas.",
    "Suele ser en Unos o en Doses, aunque sumes muy poco.",
  ];
  return {
    yacht13: {
      particulars: [
        upperBonus(main),
        [
          "La bonificación de Yacht",
          `${main.yachtBonus} puntos cada vez que vuelvas a sacar cinco iguales, siempre que tengas ${fixed.yacht} en la casilla Yacht. Si tienes un 0, no hay bonificación.`,
        ],
        [
          "El comodín",
          `Con la casilla Yacht ya ocupada, sea con ${fixed.yacht} o con 0, cinco iguales son un comodín. Hay que anotarlo:`,
          [
            "en la casilla superior de su número, si está libre;",
            `si no, en cualquier casilla inferior libre: el full y las escaleras dan sus ${jokerPoints} puntos;`,
            "y si no queda ninguna, con un 0 en cualquier casilla superior libre.",
          ],
          "Mientras la casilla Yacht esté libre, cinco iguales son una tirada normal y valen 0 como full o escalera.",
        ],
      ],
      tips: [
        [
          "Busca la bonificación superior.",
          "Cuatro dados de un número alto compensan lo que falte en Unos o en Doses.",
        ],
        saveChance,
        [
          "Intenta pronto las escaleras abiertas.",
          "Con 2, 3, 4 y 5, completas la larga tanto con un 1 como con un 6.",
        ],
        cheapBoxes,
      ],
    },
    generala: {
      particulars: [
        [
          "Los juegos servidos",
          `La escalera, el full y el póker que salen en la primera tirada del turno son servidos, y valen ${servedExtra} puntos más si los anotas en ese momento. Si vuelves a tirar, valen lo de siempre.`,
        ],
        [
          "La generala servida",
          "Entre varios jugadores, quien saca cinco iguales en la primera tirada del turno gana en el acto, sin importar los puntos. En una partida individual es una generala común.",
        ],
        [
          "Tachar",
          "Si los dados no te sirven para ninguna casilla, tacha una. Vale 0 y ya no se puede usar.",
        ],
        [
          "Las reglas de la casa",
          `Cada familia tiene las suyas. Aquí 3, 4, 5, 6 y 1 forman escalera, y la doble vale ${generala.fixed.double_yacht} solo si ya anotaste ${generala.fixed.yacht} en Generala. No hay bonificaciones ni comodín.`,
        ],
      ],
      tips: [
        [
          "Con cuatro iguales, tira el quinto dado.",
          `Como mucho pierdes ${servedExtra} puntos, y puede salir generala.`,
        ],
        [
          "Un par alto es un buen comienzo.",
          "Al principio vale más que cuatro dados de una escalera.",
        ],
        cheapBoxes,
      ],
    },
    yacht12: {
      particulars: [
        [
          "En qué se diferencia",
          "No hay bonificaciones, ni comodín, ni casilla de trío. Las dos escaleras usan los cinco dados, y cinco iguales no valen como full.",
        ],
      ],
      tips: [
        [
          "Reserva el Póquer para los números altos.",
          "Solo suma esos cuatro dados, así que cuatro doses rinden más en Doses.",
        ],
        ["Busca la escalera con 2, 3, 4 y 5.", "Un 1 completa la corta y un 6, la larga."],
        saveChance,
        cheapBoxes,
      ],
    },
    yatzy: {
      particulars: [
        upperBonus(yatzy),
        [
          "En qué se diferencia",
          "Los pares, el trío y el póquer suman solo los dados que los forman, y los dos pares tienen que ser de números distintos. Las dos escaleras usan los cinco dados. Un segundo Yatzy no da bonificación ni es comodín.",
        ],
      ],
      tips: [
        [
          "Lo primero es la bonificación superior.",
          "Cuatro iguales suelen rendir más en la casilla de su número que en Póquer.",
        ],
        [
          "Un cero en la escalera corta duele poco.",
          `Solo vale ${yatzy.fixed.small_straight} y es difícil de lograr.`,
        ],
        saveChance,
      ],
    },
  };
}

export const text = {
  helpTitle: "Cómo se juega",
  whichGame: "Juego",
  /**
   * @param {RuleFacts} game the rule set that is shown
   * @param {string} five its name for five alike
   */
  help: ({ rounds, upperBonus, perfect, inATurn, highest, lowest }, five) => ({
    steps: [
      [
        "Elige cómo jugar",
        `A solas para superar tu récord, contra un robot o hasta ${facts.maxPlayers} personas en la misma pantalla. Si usas dados reales, la página lleva la cuenta.`,
      ],
      ["Tira", `Tira los cinco dados. Tienes hasta ${facts.rolls} tiradas por turno.`],
      [
        "Guarda",
        "Toca los dados que quieras guardar y tira el resto. Tócalos otra vez para soltarlos.",
      ],
      [
        "Anota",
        "Elige una casilla libre; si los dados no sirven para ella, vale 0. Puedes deshacerlo hasta la siguiente tirada.",
      ],
      [
        `Completa ${rounds} rondas`,
        "Cada casilla se usa una vez. Gana el total más alto; si coinciden, hay empate.",
      ],
    ],
    boxes: "Las casillas",
    games: games(),
    oddsTitle: "Probabilidades",
    odds: [
      [`1 de cada ${number(facts.yachtInARoll)}`, `tiradas da ${five} a la primera`],
      [`1 de cada ${number(1 / inATurn.yacht)}`, `turnos termina en ${five}, si es lo que buscas`],
      [number(perfect.mean, 1), "es el total medio con la estrategia perfecta"],
      [
        percent(perfect.yacht),
        `de esas partidas anota ${five}${upperBonus ? `, y el ${percent(perfect.upperBonus)} logra la bonificación superior` : ""}`,
      ],
    ],
    inATurn: "En un turno, si la buscas",
    tipsTitle: "Consejos",
    orange: [
      "El naranja no es un consejo.",
      "Señala el número más alto ahora, que no siempre es la mejor jugada. Para ver la mejor, toca «Pista».",
    ],
    questions: "Preguntas",
    answers: [
      [
        "¿Qué es Yacht?",
        "Un juego clásico de cinco dados en el que decides qué guardar y dónde anotar. Es de la misma familia que la Generala, el Yatzy y el juego de la marca Yahtzee.",
      ],
      [
        "¿Cuántos puntos son una buena partida?",
        `En este juego, hasta la estrategia perfecta se queda en ${number(perfect.mean, 1)} de promedio, así que pasar de ahí está muy bien. El máximo posible es ${number(highest)} y el mínimo, ${lowest}.`,
      ],
      [
        "¿Puedo pasar el turno?",
        "No. En cada turno hay que ocupar una casilla, aunque sea con un 0.",
      ],
      [
        "¿Puedo jugar con mis propios dados?",
        "Sí. Empieza una partida nueva y elige «Dados reales». Toca una casilla y después sus puntos; para corregir una ya anotada, tócala de nuevo.",
      ],
      [
        "¿Qué partidas cuentan para los récords?",
        "Las individuales que termines con dados nuevos, y cada juego tiene los suyos. Las que usan pistas o el modo aprendizaje tienen récords aparte. En la partida del día todo el mundo recibe los mismos dados, y tu primer intento cuenta para la racha.",
      ],
      [
        "¿Dónde se guardan mis récords?",
        "Solo en este navegador. No se sube nada a internet, así que se pierden si borras sus datos, y Safari puede borrarlos tras una semana sin entrar. De vez en cuando, guarda una copia de seguridad desde «Récords».",
      ],
      [
        "¿Cómo los paso a la aplicación instalada o a otro teléfono?",
        "Con una copia de seguridad. En un iPhone o un iPad, la aplicación instalada empieza vacía: guarda sus datos aparte y no ve los de Safari. Antes de instalarla, guarda una copia desde «Récords». Después abre «Récords» en la aplicación, o en el otro teléfono, e importa ese archivo.",
      ],
      [
        "¿Cómo se comprueba que el juego funciona?",
        "Unas pruebas automáticas revisan todas las tiradas posibles en cada casilla, comparan al entrenador con un programa independiente y juegan partidas enteras en navegadores reales.",
      ],
    ],
    report: "Avisar de un error",
  }),
};
