// The analysis page.

export const text = {
  analysis: {
    title: "Coach for real dice",
    intro: "Playing at a table? Enter your card and your roll. Leave the free boxes empty.",
    card: "Your card",
    bonuses: "Yacht bonuses (how many)",
    roll: "Your roll",
    change: "Tap a die to change it.",
    /** @type {(place: number) => string} */
    die: (place) => `Die ${place + 1}`,
    rollsLeft: "Rolls left",
    submit: "What should I do?",
    all: "Every choice, best first",
    choice: "Choice",
    expected: "Average total",
    cost: "Cost",
    chance: "Chance",
  },
};
