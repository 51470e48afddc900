// The analysis page, and typing in a roll.

export const text = {
  rollEntry: {
    /** @type {(place: number, face?: number) => string} */
    die: (place, face) =>
      face ? `Quitar el dado ${place + 1}, un ${face}` : `Dado ${place + 1}: falta`,
    /** @type {(face: number) => string} */
    add: (face) => `Agregar un ${face}`,
    howToEnter: "Toca los números de tus cinco dados.",
    howToChange: "Toca uno de tus dados para cambiarlo.",
    rollsLeft: "Tiradas que quedan",
  },
  analysis: {
    title: "Consejos para tu partida de mesa",
    intro:
      "Copia tu hoja y tu tirada, y deja en blanco las casillas libres. La hoja queda guardada hasta que la borres.",
    card: "Tu hoja",
    clear: "Borrar",
    bonuses: "Bonificaciones de Yacht (cuántas)",
    roll: "Tu tirada",
    fewDice: "Primero indica los cinco dados.",
    fullCard: "La hoja está completa. Deja al menos una casilla en blanco.",
    /** @type {(box: string, first: string) => string} */
    needs: (box, first) => `${box} solo vale si ya anotaste ${first}.`,
    all: "Todas las jugadas, de mejor a peor",
    choice: "Jugada",
    expected: "Total medio",
    cost: "Puntos que pierdes",
    chance: "Probabilidad",
  },
};
