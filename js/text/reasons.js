// From the coach's reason, which is figures, to its sentence in the language spoken.
import { boxName } from "./boxes.js";
import { words } from "./language.js";

/**
 * @typedef {Why["reason"]} Reason
 * @typedef {{value: number, decimals: number, bound?: "under" | "over"}} Share a chance to show
 *
 * @typedef {object} Sides what a sentence needs of the better move and of the other
 * @property {string} a the better move, as the subject of a sentence
 * @property {string} b the other
 * @property {Share} ours
 * @property {Share} theirs
 * @property {string} sure what the better move writes, if it fills a box
 * @property {boolean} isZero whether that is a zero
 * @property {boolean} isOtherBox
 * @property {(box: string) => string} boxName
 * @property {(prize: Prize) => string} prizeName
 */
/**
 * @template {Reason["kind"]} Kind
 * @typedef {(reason: Reason & {kind: Kind}, sides: Sides) => string} Wording
 */

// Under this a chance keeps a decimal, as `STRIKING` in reasons.py counts on.
const SMALL = 0.05;

/**
 * @param {Why} why
 * @param {boolean} [isNamed] false where the better move stands just above, and is "this"
 */
export function reasonInWords({ rules, reason, better, other }, isNamed = true) {
  const { moves, reasons } = words();
  /** @param {string} box */
  const name = (box) => boxName(rules, box);
  /** @param {ChoiceView} move */
  const doing = ({ box, points, keep }) =>
    box
      ? moves.scoring(name(box), points ?? 0, rules)
      : moves.holding(keep?.join("\u2011") ?? "", keep?.length ?? 0);
  const isFine = reason.kind === "target" || reason.kind === "win";
  const wording = /** @type {Wording<Reason["kind"]>} */ (reasons[reason.kind]);
  const sentence = wording(reason, {
    a: isNamed ? doing(better) : moves.this,
    b: other ? doing(other) : "",
    ours: share("better" in reason ? reason.better : 0, isFine),
    theirs: share("other" in reason ? reason.other : 0, isFine),
    sure: better.box ? moves.written(name(better.box), better.points ?? 0) : "",
    isZero: better.points === 0,
    isOtherBox: Boolean(other?.box),
    boxName: name,
    prizeName: ({ box, least, isBonus }) =>
      isBonus ? moves.yachtBonus : least ? moves.atLeast(name(box), least) : name(box),
  });
  return `${sentence[0].toUpperCase()}${sentence.slice(1)}.`;
}

/**
 * Only what is certain or impossible may read 100% or 0%.
 * @param {number} value
 * @param {boolean} isFine
 * @returns {Share}
 */
function share(value, isFine) {
  if (value === 0 || value === 1) return { value, decimals: 0 };
  if (value < 0.001) return { value: 0.001, decimals: 1, bound: "under" };
  if (value > 0.99) return { value: 0.99, decimals: 0, bound: "over" };
  return { value, decimals: isFine || value < SMALL ? 1 : 0 };
}
