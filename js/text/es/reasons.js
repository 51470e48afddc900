// Why one move is better than another, in a sentence.
import { number, percent } from "../locale.js";
import { points } from "./game.js";

/** @typedef {import("../reasons.js").Share} Share */
/** @typedef {import("../reasons.js").Sides} Sides */

/** @param {Share} share */
const share = ({ value, decimals, bound }) =>
  `${bound ? { under: "menos de ", over: "más de " }[bound] : ""}un ${percent(value, decimals)}`;
/** @param {Share} chance */
const often = (chance) => (chance.value === 1 ? "siempre" : `${share(chance)} de las veces`);
/** @param {Sides} sides */
const butOther = ({ b, theirs, isOtherBox }) =>
  theirs.value
    ? `, frente a ${share(theirs)} al ${b}`
    : `; ${b}${isOtherBox ? " es renunciar a eso" : ", nunca"}`;

/** @type {(goal: string, sides: Sides) => string} */
function chanceOf(goal, { a, b, ours, theirs }) {
  if (share(ours) === share(theirs))
    return `${a} da algo más de probabilidad de ${goal} que ${b} (${share(ours)})`;
  const isSure = ours.value === 1;
  const first = isSure ? `te asegura ${goal}` : `da ${share(ours)} de probabilidad de ${goal}`;
  const second = isSure ? `deja la probabilidad en ${share(theirs)}` : `la baja a ${share(theirs)}`;
  return `${a} ${first}; ${b} ${theirs.value ? second : "lo hace imposible"}`;
}

/** @type {typeof import("../en/reasons.js").text} */
export const text = {
  moves: {
    this: "esta jugada",
    holding: (faces, amount) =>
      ["tirar los cinco dados", `guardar solo un ${faces}`][amount] ?? `guardar ${faces}`,
    scoring: (box, amount, rules) =>
      amount || rules !== "generala" ? `anotar ${amount} en ${box}` : `tachar ${box}`,
    written: (box, amount) => `${amount} en ${box}`,
    atLeast: (box, least) => `${least} o más en ${box}`,
    yachtBonus: "una bonificación de Yacht",
  },
  reasons: {
    only: () => "no hay otra jugada",
    equal: (_, { b }) => `daría lo mismo ${b}`,
    bonus: (_, sides) => chanceOf("lograr la bonificación superior", sides),
    target: ({ target }, sides) => chanceOf(`llegar a ${target}`, sides),
    win: (_, sides) => chanceOf("ganar", sides),
    makes({ prize, otherPrize }, sides) {
      const { a, b, ours, theirs, sure, prizeName } = sides;
      const ourPart = `${a} da ${prizeName(prize)} ${often(ours)}`;
      if (otherPrize) {
        const theirPart = `${b} para buscar ${prizeName(otherPrize)} (${share(theirs)})`;
        return sure
          ? `más vale asegurar ${sure} que ${theirPart}`
          : `${ourPart}: es mejor apuesta que ${theirPart}`;
      }
      return sure
        ? `ya tienes ${sure}; ${b} ${theirs.value ? `da ${prizeName(prize)} solo ${often(theirs)}` : "es renunciar a eso"}`
        : ourPart + butOther(sides);
    },
    free_roll: ({ box, points: amount, prize }, { a, ours, boxName, prizeName }) =>
      `${a} no arriesga nada: ${amount ? `conservas ${points(amount)} en ${boxName(box)}` : `el cero en ${boxName(box)} puede esperar`} y, ${often(ours)}, logras ${prizeName(prize)}`,
    zero: (_, { a, b, ours, theirs }) =>
      ours.value
        ? `${a} termina en cero ${often(ours)}, frente a ${share(theirs)} al ${b}`
        : `${a} evita un cero; ${b} termina en cero ${often(theirs)}`,
    spares: ({ box }, { a, b, ours, theirs, boxName }) =>
      `${a} reserva ${boxName(box)} para una mala tirada${ours.value === 1 ? "" : ` ${often(ours)}`}; ${theirs.value ? `${b}, solo ${often(theirs)}` : `${b} gasta esa casilla`}`,
    spends: ({ later }, { b }) =>
      `${b} gasta esa casilla antes de tiempo: sin ella, los próximos turnos dan en promedio ${number(later, 1)} puntos menos`,
    trades({ box, otherBox, now, later }, { boxName, isZero }) {
      const [ours, theirs, gain] = [boxName(box), boxName(otherBox), number(Math.abs(later), 1)];
      if (now < 0)
        return `en ${theirs} anotas ${points(-now)} más ahora, pero reservar esa casilla en vez de ${ours} te da ${gain} después`;
      if (!now && isZero)
        return `el cero duele menos en ${ours}: la casilla ${theirs} vale ${gain} puntos más en los próximos turnos`;
      if (!now)
        return `conviene reservar la casilla ${theirs}: en los próximos turnos vale ${gain} puntos más que ${ours}`;
      const pays = `en ${ours} anotas ${points(now)} más que en ${theirs}`;
      return later > -0.05
        ? `${pays}, sin perder nada después`
        : `${pays}; si reservas ${ours}, solo recuperas ${gain} después`;
    },
    points: ({ better, other }, { a, b, sure, isOtherBox }) =>
      sure
        ? `más vale asegurar ${sure}: ${b} da en promedio ${number(other, 1)} puntos en este turno`
        : `${a} da en promedio ${number(better, 1)} puntos en este turno${isOtherBox ? `, más que ${b} ahora` : `, frente a ${number(other, 1)} al ${b}`}`,
    later: ({ better, other }, { a, b }) =>
      `${a} deja mejores casillas que ${b}: ${number(better - other, 1)} puntos más, en promedio, en los próximos turnos`,
  },
};
