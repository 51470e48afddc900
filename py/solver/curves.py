"""The exact chance of every need in every state, playing for it, with the needs as the lanes."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numba import njit

from yacht import rules
from yacht.rules import ROUNDS, UPPER_GOAL
from yacht.states import ROWS, SUBTOTALS, State, ceiling

from .kernel import CELLS, ROLL_COUNT, Floats, choose_boxes, fair_dice, scratch
from .lanes import LANES, load, store
from .model import Integers, Rules, endings, layers, rule_arrays, subtotals
from .sweep import Progress, silent, sweep


class Curves(NamedTuple):
    """Every state's curve, from a need of 0 up to its ceiling, end to end in one array.

    Ones go before each curve and zeros after it, so that a load may hang over either end.
    """

    chances: Floats
    starts: Integers  # [row, subtotal]
    lengths: Integers  # [row, subtotal]

    def curve(self, state: State) -> Floats:
        start = self.starts[state]
        return self.chances[start : start + self.lengths[state]]

    def chance(self, state: State, need: int) -> float:
        curve = self.curve(state)
        return float(curve[max(need, 0)]) if need < len(curve) else 0.0


def solve(progress: Progress = silent, most_free: int = ROUNDS) -> Curves:
    """The curves of the states with at most `most_free` free boxes: 1 GB for them all."""
    arrays, curves = rule_arrays(), _laid_out(most_free)
    for row in layers()[0]:
        for subtotal in subtotals(row):
            start = curves.starts[row, subtotal]
            curves.chances[start - LANES : start + rules.upper_bonus(subtotal) + 1] = 1

    def solve_row(row: int) -> None:
        _solve_row(arrays, curves, row, np.array(distinct_subtotals(row)))

    sweep(solve_row, progress, most_free)
    return curves


def distinct_subtotals(row: int) -> list[int]:
    """The row's subtotals, with the lowest standing for all that cannot reach the bonus."""
    lowest, *others = subtotals(row)
    with_bonus = ceiling(State(row, UPPER_GOAL))
    # The ceiling only rises with the subtotal, so the hopeless ones come first.
    first = bisect_left(others, with_bonus, key=lambda subtotal: ceiling(State(row, subtotal)))
    return [lowest, *others[first:]]


def _laid_out(most_free: int) -> Curves:
    starts, lengths = np.zeros((2, ROWS, SUBTOTALS), np.int64)
    used = 0
    for layer in layers()[: most_free + 1]:
        for row in layer:
            lowest, *hopeful = distinct_subtotals(row)
            highest = ceiling(State(row, UPPER_GOAL))
            starts[row], lengths[row] = used + LANES, ceiling(State(row, lowest)) + 1
            lengths[row, hopeful] = highest + 1
            room = LANES + highest + 1 + LANES
            starts[row, hopeful] += room * np.arange(1, len(hopeful) + 1)
            used += room * (1 + len(hopeful))
    return Curves(np.zeros(used, np.float32), starts, lengths)


@njit(nogil=True)
def _solve_row(arrays: Rules, curves: Curves, row: int, distinct: Integers) -> None:
    chances, starts, lengths = curves
    ways = endings(arrays, row)
    count = len(ways.row)
    ends = scratch(count, chances)
    stop, cells = scratch(ROLL_COUNT, chances), scratch(CELLS, chances)
    later_starts, later_lengths = np.empty((2, count), np.int64)
    for subtotal in distinct:
        for way in range(count):
            later = ways.row[way], min(subtotal + ways.rise[way], UPPER_GOAL)
            later_starts[way], later_lengths[way] = starts[later], lengths[later]
        start = starts[row, subtotal]
        chances[start - LANES : start] = 1
        for need in range(0, lengths[row, subtotal], LANES):
            for way in range(count):
                rest = min(max(need - ways.gain[way], -LANES), later_lengths[way])
                store(ends, way * LANES, load(chances, later_starts[way] + rest))
            choose_boxes(ways, ends, stop)
            store(chances, start + need, fair_dice(stop, cells))
