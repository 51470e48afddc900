"""The chance of making the points still needed, playing for them, from `chances.bin`.

A *need* is a number of points still to make, and a *curve* is one state's chance of every need. The
file approximates the curves: a row keeps those of a few subtotals, sampled every few points.
Whether a need is certain or out of reach is always exact.

A row's bytes are its `Grid`, then its floor as steps along the subtotal, and then for each curve
`CURVE_MARK`, the subtotal and the steps of the angle from a need of 0. Trailing zeros are dropped.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from itertools import accumulate
from math import cos, pi
from typing import NamedTuple

from .. import tables
from ..rules import Rules
from ..tables import BLOCKS
from .states import State, ceiling, numbering
from .values import row_values

# A sample is the angle acos(sqrt(chance)), which is finest near 0 and 1. This angle means 0.
RIGHT_ANGLE = 253
# How many times wider the steps are in the tail of a curve.
TAIL = 3
CURVE_MARK = b"\xfe"
ROW_MARK = b"\xff"
# The bounds of a chance that is neither impossible nor certain. They are powers of two, so that
# averaging equal chances brings no rounding error, which would break a tie.
LEAST = 2.0**-30
MOST = 1 - 2.0**-20


class Grid(NamedTuple):
    """Where a row's curves are sampled: `fine` steps of `stride` points, then wider ones."""

    stride: int
    fine: int

    def place(self, need: int) -> tuple[int, float]:
        """The sample at or before `need`, and the share of the way from it to the next."""
        knee = self.fine * self.stride
        first, width = (0, self.stride) if need < knee else (self.fine, self.stride * TAIL)
        steps, beyond = divmod(need - first * self.stride, width)
        return first + steps, beyond / width


class _Row(NamedTuple):
    grid: Grid
    floors: list[int]
    subtotals: list[int]
    curves: list[list[int]]


def floor(state: State) -> int:
    """The points that right play makes sure of, whatever the dice do."""
    return _row(state.rules, state.row).floors[state.subtotal]


def chance(state: State, need: int) -> float:
    """Exactly 1 or 0 if and only if `need` more points are certain or out of reach."""
    return _chance_by_need(state)(need)


def chances(state: State, needs: Iterable[int]) -> list[float]:
    """`chance` for many needs."""
    return list(map(_chance_by_need(state), needs))


def left_open(estimate: float) -> float:
    """A chance of something that is neither certain nor impossible, kept off 0 and 1."""
    return LEAST if estimate < LEAST else MOST if estimate > MOST else estimate


@tables.remembered(128)
def _chance_by_need(state: State) -> Callable[[int], float]:
    row = _row(state.rules, state.row)
    sure, most, place = row.floors[state.subtotal], ceiling(state), row.grid.place
    below = bisect_right(row.subtotals, state.subtotal) - 1
    # A subtotal without a curve of its own mixes its neighbours', in proportion to their values.
    share = 0.0
    if row.subtotals[below] < state.subtotal and below + 1 < len(row.curves):
        values = row_values(state.rules, state.row)
        low, high = values[row.subtotals[below]], values[row.subtotals[below + 1]]
        share = (values[state.subtotal] - low) / (high - low) if high > low else 0.0

    def chance_of(need: int) -> float:
        if need <= sure:
            return 1.0
        if need > most:
            return 0.0
        sample, beyond = place(need)
        estimate = _read(row.curves[below], sample, beyond)
        if share:
            estimate += share * (_read(row.curves[below + 1], sample, beyond) - estimate)
        return left_open(estimate)

    return chance_of


def _read(curve: list[int], sample: int, beyond: float) -> float:
    if sample + 1 >= len(curve):
        return 0.0
    angle = curve[sample] + (curve[sample + 1] - curve[sample]) * beyond
    return cos(angle * pi / (2 * RIGHT_ANGLE)) ** 2


@tables.remembered(32)
def _row(rules: Rules, row: int) -> _Row:
    place, number = divmod(row, BLOCKS)
    head, *curves = _block(rules, number)[place].split(CURVE_MARK)
    return _Row(
        grid=Grid(*head[:2]),
        floors=list(accumulate(head[2:].ljust(numbering(rules).subtotals, b"\0"))),
        subtotals=[curve[0] for curve in curves],
        curves=[list(accumulate(curve[1:], initial=0)) for curve in curves],
    )


@tables.remembered(24)
def _block(rules: Rules, number: int) -> list[bytes]:
    return tables.block("chances", number, rules).split(ROW_MARK)
