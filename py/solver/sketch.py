"""Shrinks the exact curves to `chances.bin`, spending its bits where they remove most error.

Each row gets the grid and the subtotals whose squared error and priced bits add up to least.
"""

import numpy as np
from numba import njit

from yacht.coach.chances import CURVE_MARK, RIGHT_ANGLE, ROW_MARK, TAIL, Grid
from yacht.coach.states import State, numbering
from yacht.rules import Rules
from yacht.tables import BLOCKS

from .curves import Curves, distinct_subtotals
from .kernel import Floats
from .model import Integers, layers
from .packing import container, steps_along
from .sweep import Progress, silent

STRIDES = (1, 2, 3, 4, 5, 6)
# The chances at which a row's tail may begin.
KNEES = (0.2, 0.07, 0.02, 0.001)
# What a curve's mark and subtotal take.
MARK_BITS = 16
# The squared error that one bit must remove from a layer. It sets the size of the file.
BIT_PRICE = 7e-10
# Where a rule set has room for a larger file, and needs it.
LOWER_PRICES = {"yatzy": 5.3e-10}


def pack_chances(
    rules: Rules, curves: Curves, values: Floats, floors: Floats, progress: Progress = silent
) -> bytes:
    rows = [b""] * numbering(rules).rows
    for layer in layers(rules):
        # Every game passes through one row of each layer, so a small layer's rows matter more.
        bit_price = LOWER_PRICES.get(rules.id, BIT_PRICE) * len(layer)
        for row in layer:
            rows[row] = sketch_row(rules, curves, row, values[row], floors[row], bit_price)
            progress(1)
    return container("chances", ([ROW_MARK.join(rows[number::BLOCKS])] for number in range(BLOCKS)))


def sketch_row(
    rules: Rules, curves: Curves, row: int, values: Floats, floors: Floats, bit_price: float
) -> bytes:
    subtotals = distinct_subtotals(rules, row)
    # Trailing zeros let every grid end on a sample of no chance at all.
    chances = np.zeros((len(subtotals), curves.lengths[row].max() + 2 * TAIL * max(STRIDES)))
    for chance, subtotal in zip(chances, subtotals, strict=True):
        curve = curves.curve(State(rules, row, subtotal))
        chance[: len(curve)] = curve
    grid, kept = _cheapest_plan(chances, values[subtotals], bit_price)
    needs = _needs(grid, chances.shape[1])
    floor_steps = steps_along(rules, row, floors).tolist()
    if max(*floor_steps, *subtotals) > RIGHT_ANGLE:
        raise ValueError(f"{rules.id}: a floor or the upper goal is too high for chances.bin")
    parts = [bytes(grid) + bytes(floor_steps).rstrip(b"\0")]
    for index in kept:
        steps = np.diff(_fitted(_angles(chances[index]), needs)).astype(np.uint8)
        parts.append(bytes([subtotals[index]]) + steps.tobytes().rstrip(b"\0"))
    return CURVE_MARK.join(parts)


def _cheapest_plan(chances: Floats, values: Floats, bit_price: float) -> tuple[Grid, list[int]]:
    """The grid, and which curves to keep."""
    average = chances.mean(axis=0)
    # Records are long shots, so an error counts for more where the chance is small.
    weights = 1 / np.sqrt(average + 0.01)
    mixing_errors = _mixing_errors(chances, weights, values) / len(chances)
    typical = chances[np.linspace(0, len(chances) - 1, 4).astype(int)]
    angles = _angles(typical)
    knees = [int(np.count_nonzero(chances[-1] > chance)) for chance in KNEES]
    # No byte of a row may pass `RIGHT_ANGLE`, as those above it are the marks.
    grids = {
        Grid(stride, min(knee // stride + 1, RIGHT_ANGLE)) for stride in STRIDES for knee in knees
    }
    plans = []
    for grid in grids:
        error, bits = _error_and_bits(typical, angles, weights, _needs(grid, len(average)))
        cost, kept = _cheapest_curves(mixing_errors, bit_price * bits)
        plans.append((cost + error, grid, kept))
    return min(plans)[1:]


def _angles(chances: Floats) -> Floats:
    radians: Floats = np.arccos(np.sqrt(chances.clip(0, 1)))
    return radians * (2 * RIGHT_ANGLE / np.pi)


def _needs(grid: Grid, length: int) -> Integers:
    knee = grid.fine * grid.stride
    needs = np.append(np.arange(0, knee, grid.stride), np.arange(knee, length, grid.stride * TAIL))
    return needs[needs < length]


@njit(nogil=True)
def _fitted(curve: Floats, needs: Integers) -> Integers:
    """Whole angles that never fall, whose straight lines pass close to all of a jagged curve."""
    samples = curve[needs]
    for _ in range(2):
        pull, weight = np.zeros((2, len(needs)))
        for left in range(len(needs) - 1):
            for need in range(needs[left], needs[left + 1]):
                share = (need - needs[left]) / (needs[left + 1] - needs[left])
                miss = curve[need] - samples[left] - share * (samples[left + 1] - samples[left])
                pull[left] += (1 - share) * miss
                weight[left] += 1 - share
                pull[left + 1] += share * miss
                weight[left + 1] += share
        samples[1:-1] += pull[1:-1] / weight[1:-1]
    whole = np.zeros(len(needs), np.int64)
    for sample in range(1, len(needs)):
        whole[sample] = min(max(round(samples[sample]), whole[sample - 1]), RIGHT_ANGLE)
    return whole


@njit(nogil=True)
def _error_and_bits(
    chances: Floats, angles: Floats, weights: Floats, needs: Integers
) -> tuple[float, float]:
    """For an average one of these curves: its squared error, and about its size once deflated."""
    error, counts = 0.0, np.zeros(RIGHT_ANGLE + 1)
    for index in range(len(chances)):
        samples = _fitted(angles[index], needs)
        for left in range(np.argmax(samples)):
            step = samples[left + 1] - samples[left]
            counts[step] += 1
            for need in range(needs[left], needs[left + 1]):
                angle = samples[left] + step * (need - needs[left]) / (
                    needs[left + 1] - needs[left]
                )
                read = np.cos(angle * np.pi / (2 * RIGHT_ANGLE)) ** 2
                error += weights[need] * (read - chances[index, need]) ** 2
    counts = counts[counts > 0]
    entropy = (counts * np.log2(counts.sum() / counts)).sum()
    return error / len(chances), entropy / len(chances) + MARK_BITS


@njit(nogil=True)
def _mixing_errors(chances: Floats, weights: Floats, values: Floats) -> Floats:
    """[low, high]: the squared error of the curves between, when each is mixed from those two."""
    count = len(chances)
    apart = np.zeros((count, count))
    errors = np.zeros((count, count))
    for high in range(count):
        for low in range(high - 1, -1, -1):
            for need in range(len(weights)):
                apart[low, high] += weights[need] * (chances[high, need] - chances[low, need]) ** 2
            rise = values[high] - values[low]
            for inner in range(low + 1, high):
                share = (values[inner] - values[low]) / rise if rise > 0 else 0.0
                # Stewart's theorem gives the distance to a point on a side from the three sides.
                errors[low, high] += (
                    (1 - share) * apart[low, inner]
                    + share * apart[inner, high]
                    - share * (1 - share) * apart[low, high]
                )
    return errors


@njit(nogil=True)
def _cheapest_curves(errors: Floats, curve_price: float) -> tuple[float, list[int]]:
    """The shortest path from the first curve to the last, and its cost."""
    count = len(errors)
    costs, previous = np.full(count, curve_price), np.zeros(count, np.int64)
    for high in range(1, count):
        ways = costs[:high] + errors[:high, high]
        previous[high] = ways.argmin()
        costs[high] += ways.min()
    kept = [count - 1]
    while kept[0]:
        kept.insert(0, previous[kept[0]])
    return costs[-1], kept
