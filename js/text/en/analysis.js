// The analysis page, and typing in a roll.

export const text = {
  rollEntry: {
    /** @type {(place: number, face?: number) => string} */
    die: (place, face) =>
      face ? `Remove die ${place + 1}, a ${face}` : `Die ${place + 1}: not entered`,
    /** @type {(face: number) => string} */
    add: (face) => `Add a ${face}`,
    howToEnter: "Tap the face of each of your five dice.",
    howToChange: "Tap one of your dice to change it.",
    rollsLeft: "Rolls left",
  },
  analysis: {
    title: "Advice for your table game",
    intro:
      "Copy your card and your roll, and leave the free boxes empty. The card stays here until you clear it.",
    card: "Your card",
    clear: "Clear",
    bonuses: "Yacht bonuses (how many)",
    roll: "Your roll",
    fewDice: "Enter all five dice first.",
    fullCard: "The card is full. Leave at least one box empty.",
    /** @type {(box: string, first: string) => string} */
    needs: (box, first) => `${box} scores only after ${first} has been made.`,
    all: "Every choice, best first",
    choice: "Choice",
    expected: "Average total",
    cost: "Points lost",
    chance: "Chance",
  },
};
