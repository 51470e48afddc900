"""The points still to come from every state, with the subtotals as the lanes."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import njit

from yacht.coach.states import numbering
from yacht.rules import Rules

from .kernel import CELLS, Floats, choose_boxes, fair_dice, hostile_dice, scratch
from .lanes import LANES, add, broadcast, load, store
from .model import Model, endings, layers, model_of
from .sweep import Progress, silent, sweep

# Too few points to change a choice that is not a tie, and far more than a float's error.
NUDGE = 1e-6

_RowSolver = Callable[[Model, Floats, int], None]


def values(rules: Rules, progress: Progress = silent) -> Floats:
    """[row, subtotal]: the mean with best play."""
    return _solve(rules, _value_row, rules.upper_bonus, progress)


def floors(rules: Rules, progress: Progress = silent) -> Floats:
    """[row, subtotal]: what right play makes sure of, whatever the dice do."""
    return _solve(rules, _floor_row, rules.upper_bonus, progress)


def bonus_chances(rules: Rules, exact_values: Floats, progress: Progress = silent) -> Floats:
    """[row, subtotal]: the chance of the upper bonus with best play for the mean.

    A slightly larger bonus raises a state's value by the rise times the chance of earning it.
    """
    nudged = _solve(rules, _value_row, rules.upper_bonus + NUDGE, progress)
    return (nudged - exact_values) / NUDGE


def _solve(rules: Rules, solve_row: _RowSolver, upper_bonus: float, progress: Progress) -> Floats:
    model, numbers = model_of(rules), numbering(rules)
    # Each row repeats its last subtotal, so that a load past the goal needs no test.
    table = np.zeros((numbers.rows, rules.upper_goal + model.rise.max() + LANES))
    table[layers(rules)[0], rules.upper_goal :] = upper_bonus
    sweep(rules, lambda row: solve_row(model, table, row), progress)
    return table[:, : numbers.subtotals]


def _row_solver(dice: Callable[[Floats, int, Floats], Any]) -> _RowSolver:
    @njit(nogil=True)
    def solve_row(model: Model, table: Floats, row: int) -> None:
        ways, width, stops = endings(model, row), table.shape[1], len(model.joker)
        ends = scratch(len(ways.row), table)
        stop, cells = scratch(stops, table), scratch(CELLS, table)
        for subtotal in range(0, model.goal + 1, LANES):
            for way in range(len(ways.row)):
                later = load(table, ways.row[way] * width + subtotal + ways.rise[way])
                store(ends, way * LANES, add(later, broadcast(later, ways.gain[way])))
            choose_boxes(ways, ends, stop)
            store(table, row * width + subtotal, dice(stop, stops, cells))
        table[row, model.goal :] = table[row, model.goal]

    return solve_row


_value_row = _row_solver(fair_dice)
_floor_row = _row_solver(hostile_dice)
