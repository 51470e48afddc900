// Round numbers for a chart's axes.

/**
 * A few round, evenly spaced numbers that span the values.
 * @param {number[]} values
 */
export function roundScale(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = roundStep((most - least || Math.abs(most) || 1) / 4);
  const first = Math.floor(least / step);
  return multiples(step, first, Math.max(Math.ceil(most / step), first + 1));
}

/**
 * A few round whole numbers between two others.
 * @param {number} least
 * @param {number} most
 */
export function roundTicks(least, most) {
  const step = roundStep(Math.max((most - least) / 7, 1));
  return multiples(step, Math.ceil(least / step), Math.floor(most / step));
}

/**
 * The next of 1, 2, 5, 10, 20 … at any scale.
 * @param {number} rough
 */
function roundStep(rough) {
  const unit = 10 ** Math.floor(Math.log10(rough));
  return unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
}

/** @type {(step: number, first: number, last: number) => number[]} */
const multiples = (step, first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
