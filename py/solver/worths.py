"""The points still to come from every state, with the subtotals as the lanes."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit

from yacht.states import ROWS, SUBTOTALS

from .kernel import CELLS, ROLL_COUNT, Floats, choose_boxes, fair_dice, hostile_dice, scratch
from .lanes import LANES, add, load, spread, store
from .model import MOST_POINTS, Rules, endings, final_bonuses, layers, rule_arrays
from .sweep import Progress, silent, sweep

# Each row repeats its last subtotal, so that a load past the cap needs no test.
WIDTH = SUBTOTALS + MOST_POINTS

_RowSolver = Callable[[Rules, Floats, int], None]


def means(progress: Progress = silent) -> Floats:
    """[row, subtotal]: the mean with best play."""
    return _solve(_mean_row, progress)


def floors(progress: Progress = silent) -> Floats:
    """[row, subtotal]: what right play makes sure of, whatever the dice do."""
    return _solve(_floor_row, progress)


def _solve(solve_row: _RowSolver, progress: Progress) -> Floats:
    arrays, table = rule_arrays(), np.zeros((ROWS, WIDTH))
    table[layers()[0]] = np.pad(final_bonuses(), (0, MOST_POINTS), "edge")
    sweep(lambda row: solve_row(arrays, table, row), progress)
    return table[:, :SUBTOTALS]


def _row_solver(dice: Callable[[Floats, Floats], Any]) -> _RowSolver:
    @njit(nogil=True)
    def solve_row(arrays: Rules, table: Floats, row: int) -> None:
        ways = endings(arrays, row)
        ends = scratch(len(ways.row), table)
        stop, cells = scratch(ROLL_COUNT, table), scratch(CELLS, table)
        for subtotal in range(0, SUBTOTALS, LANES):
            for way in range(len(ways.row)):
                later = load(table, ways.row[way] * WIDTH + subtotal + ways.rise[way])
                store(ends, way * LANES, add(later, spread(later, ways.gain[way])))
            choose_boxes(ways, ends, stop)
            store(table, row * WIDTH + subtotal, dice(stop, cells))
        table[row, SUBTOTALS:] = table[row, SUBTOTALS - 1]

    return solve_row


_mean_row = _row_solver(fair_dice)
_floor_row = _row_solver(hostile_dice)
