// The analysis page.

export const text = {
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
};
