// How a catalogue describes a box of the card.

/**
 * @param {string} name
 * @param {string} needs in two or three words
 * @param {string} pays in a word, or empty where the rules fix the points
 * @param {string} explanation
 */
export const box = (name, needs, pays, explanation) => ({ name, needs, pays, explanation });
