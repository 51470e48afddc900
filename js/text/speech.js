/**
 * Whether a box of Generala is "servida" and not "servido".
 * @param {Box} box
 */
export const isFeminine = (box) => box === "straight" || box === "yacht";
