// Why one move is better than another, in a sentence.
import { number, percent } from "../locale.js";
import { points } from "./game.js";

/**
 * @template {Reason["kind"]} Kind
 * @typedef {import("../reasons.js").Wording<Kind>} Wording
 */
/** @typedef {import("../reasons.js").Reason} Reason */
/** @typedef {import("../reasons.js").Share} Share */
/** @typedef {import("../reasons.js").Sides} Sides */

/** @param {Share} share */
const share = ({ value, decimals, bound }) =>
  `${bound ? `${bound} ` : ""}${percent(value, decimals)}`;
/** @param {Share} chance */
const often = (chance) => (chance.value === 1 ? "every time" : `${share(chance)} of the time`);
/** @param {Sides} sides */
const butOther = ({ b, theirs, isOtherBox }) =>
  theirs.value
    ? `, against ${share(theirs)} for ${b}`
    : `; ${b} ${isOtherBox ? "gives that up" : "never does"}`;

/** @type {(goal: string, sides: Sides) => string} */
function chanceOf(goal, { a, b, ours, theirs }) {
  if (share(ours) === share(theirs))
    return `${a} gives a slightly better chance of ${goal} than ${b} (${share(ours)})`;
  const first =
    ours.value === 1 ? `makes sure of ${goal}` : `puts the chance of ${goal} at ${share(ours)}`;
  const second = ours.value === 1 ? "leaves the chance at" : "lowers it to";
  return `${a} ${first}; ${b} ${theirs.value ? `${second} ${share(theirs)}` : "gives it up"}`;
}

export const text = {
  moves: {
    this: "this",
    /** @type {(faces: string, amount: number) => string} */
    holding: (faces, amount) =>
      ["rolling all five", `holding just a ${faces}`][amount] ?? `holding ${faces}`,
    /** @type {(box: string, amount: number, rules: string) => string} */
    scoring: (box, amount, rules) =>
      amount || rules !== "generala" ? `scoring ${amount} in ${box}` : `crossing out ${box}`,
    /** @type {(box: string, amount: number) => string} */
    written: (box, amount) => `${amount} in ${box}`,
    /** @type {(box: string, least: number) => string} */
    atLeast: (box, least) => `${least} or more in ${box}`,
    yachtBonus: "a Yacht bonus",
  },
  /** @type {{[Kind in Reason["kind"]]: Wording<Kind>}} */
  reasons: {
    only: () => "there is no other move",
    equal: (_, { b }) => `${b} is just as good`,
    bonus: (_, sides) => chanceOf("the upper bonus", sides),
    target: ({ target }, sides) => chanceOf(`${target} or more`, sides),
    win: (_, sides) => chanceOf("winning", sides),
    makes({ prize, otherPrize }, sides) {
      const { a, b, ours, theirs, sure, prizeName } = sides;
      const ourPart = `${a} scores ${prizeName(prize)} ${often(ours)}`;
      if (otherPrize) {
        const theirPart = `${b} for ${prizeName(otherPrize)} (${share(theirs)})`;
        return sure
          ? `a sure ${sure} is worth more than ${theirPart}`
          : `${ourPart}, a better bet than ${theirPart}`;
      }
      return sure
        ? `you have a sure ${sure}; ${b} ${theirs.value ? `scores ${prizeName(prize)} only ${often(theirs)}` : "gives it up"}`
        : ourPart + butOther(sides);
    },
    free_roll: ({ box, points: amount, prize }, { a, ours, boxName, prizeName }) =>
      `${a} risks nothing: ${amount ? `you keep the ${amount} in ${boxName(box)}` : `the zero in ${boxName(box)} can wait`}, and ${often(ours)} you score ${prizeName(prize)}`,
    zero: (_, { a, b, ours, theirs }) =>
      ours.value
        ? `${a} ends in a zero ${often(ours)}, against ${share(theirs)} for ${b}`
        : `${a} avoids a zero; ${b} ends in one ${often(theirs)}`,
    spares: ({ box }, sides) =>
      `${sides.a} saves ${sides.boxName(box)} for a bad roll${sides.ours.value === 1 ? "" : ` ${often(sides.ours)}`}; ${sides.theirs.value ? `${sides.b} does so only ${often(sides.theirs)}` : `${sides.b} spends it`}`,
    spends: ({ later }, { b }) =>
      `${b} spends that box too soon: without it, the later turns average ${number(later, 1)} points less`,
    trades({ box, otherBox, now, later }, { boxName, isZero }) {
      const [ours, theirs, gain] = [boxName(box), boxName(otherBox), number(Math.abs(later), 1)];
      if (now < 0)
        return `${theirs} pays ${points(-now)} more now, but saving it instead of ${ours} is worth ${gain} later`;
      if (!now && isZero)
        return `the zero hurts less in ${ours}: ${theirs} is worth ${gain} points more in later turns`;
      if (!now)
        return `${theirs} is worth ${gain} points more than ${ours} in later turns, so keep it free`;
      const pays = `${ours} pays ${points(now)} more than ${theirs} now`;
      return later > -0.05
        ? `${pays}, and costs nothing later`
        : `${pays}, and saving it would win back only ${gain} later`;
    },
    points: ({ better, other }, { a, b, sure, isOtherBox }) =>
      sure
        ? `a sure ${sure} beats the ${number(other, 1)} points that ${b} averages this turn`
        : `${a} averages ${number(better, 1)} points in the turn, ${isOtherBox ? `more than ${b} now` : `against ${number(other, 1)} for ${b}`}`,
    later: ({ better, other }, { a, b }) =>
      `${a} leaves a better card than ${b}: ${number(better - other, 1)} more points in later turns, on average`,
  },
};
