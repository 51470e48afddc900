"""The exact chance of every need in every state, playing for it, with the needs as the lanes."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np
from numba import njit

from yacht.coach.states import State, ceiling, numbering
from yacht.rules import Rules

from .kernel import CELLS, Floats, choose_boxes, fair_dice, scratch
from .lanes import LANES, load, store
from .model import Integers, Model, endings, layers, model_of, subtotals
from .sweep import Progress, silent, sweep


class Curves(NamedTuple):
    """Every state's curve, from a need of 0 up to its ceiling, end to end in one array.

    Ones go before each curve and zeros after it, so that a load may hang over either end.
    """

    chances: Floats
    starts: Integers  # [row, subtotal]
    lengths: Integers  # [row, subtotal]

    def curve(self, state: State) -> Floats:
        start = self.starts[state.row, state.subtotal]
        return self.chances[start : start + self.lengths[state.row, state.subtotal]]

    def chance(self, state: State, need: int) -> float:
        curve = self.curve(state)
        return float(curve[max(need, 0)]) if need < len(curve) else 0.0


def solve(rules: Rules, progress: Progress = silent, most_free: int | None = None) -> Curves:
    """The curves of every state, which take up to 1 GB, or of those with `most_free` free boxes."""
    model, curves = model_of(rules), _laid_out(rules, most_free)
    for row in layers(rules)[0]:
        for subtotal in subtotals(rules, row):
            start = curves.starts[row, subtotal]
            curves.chances[start - LANES : start + rules.upper_bonus_at(subtotal) + 1] = 1

    def solve_row(row: int) -> None:
        _solve_row(model, curves, row, np.array(distinct_subtotals(rules, row)))

    sweep(rules, solve_row, progress, most_free)
    return curves


def distinct_subtotals(rules: Rules, row: int) -> list[int]:
    """The row's subtotals, with the lowest standing for all that cannot reach the bonus."""
    lowest, *others = subtotals(rules, row)
    with_bonus = ceiling(State(rules, row, rules.upper_goal))
    # The ceiling only rises with the subtotal, so the hopeless ones come first.
    first = bisect_left(
        others, with_bonus, key=lambda subtotal: ceiling(State(rules, row, subtotal))
    )
    return [lowest, *others[first:]]


def _laid_out(rules: Rules, most_free: int | None) -> Curves:
    numbers, (full_cards, *others) = numbering(rules), layers(rules)
    starts, lengths = np.zeros((2, numbers.rows, numbers.subtotals), np.int64)
    used = 0
    for layer in [full_cards, *others[:most_free]]:
        for row in layer:
            lowest, *hopeful = distinct_subtotals(rules, row)
            highest = ceiling(State(rules, row, rules.upper_goal))
            starts[row], lengths[row] = used + LANES, ceiling(State(rules, row, lowest)) + 1
            lengths[row, hopeful] = highest + 1
            room = LANES + highest + 1 + LANES
            starts[row, hopeful] += room * np.arange(1, len(hopeful) + 1)
            used += room * (1 + len(hopeful))
    return Curves(np.zeros(used, np.float32), starts, lengths)


@njit(nogil=True)
def _solve_row(model: Model, curves: Curves, row: int, distinct: Integers) -> None:
    chances, starts, lengths = curves
    ways = endings(model, row)
    count, stops = len(ways.row), len(model.joker)
    ends = scratch(count, chances)
    stop, cells = scratch(stops, chances), scratch(CELLS, chances)
    later_starts, later_lengths = np.empty((2, count), np.int64)
    for subtotal in distinct:
        for way in range(count):
            later = ways.row[way], min(subtotal + ways.rise[way], model.goal)
            later_starts[way], later_lengths[way] = starts[later], lengths[later]
        start = starts[row, subtotal]
        chances[start - LANES : start] = 1
        for need in range(0, lengths[row, subtotal], LANES):
            for way in range(count):
                rest = min(max(need - ways.gain[way], -LANES), later_lengths[way])
                store(ends, way * LANES, load(chances, later_starts[way] + rest))
            choose_boxes(ways, ends, stop)
            store(chances, start + need, fair_dice(stop, stops, cells))
