"""The chance of making the points still needed, playing for them, from `chances.bin`.

The file is a sketch: each row keeps the curves of a few subtotals, sampled every few points.
Whether a need is certain or out of reach is exact, and never rests on the sketch.
"""

from bisect import bisect_right
from itertools import accumulate
from math import cos, pi
from typing import NamedTuple

from . import tables, values
from .states import BLOCKS, SUBTOTALS, State, ceiling

# A sample is acos(sqrt(chance)), which is finest near 0 and 1, in this many levels.
LEVELS = 253
CURVE_MARK = b"\xfe"
ROW_MARK = b"\xff"
# What is still open never reads 0 or 1. Powers of two, so that a mean of equals stays equal.
LEAST = 2.0**-30
MOST = 1 - 2.0**-20


class _Row(NamedTuple):
    stride: int
    floors: bytes
    subtotals: list[int]
    curves: list[list[int]]


def floor(state: State) -> int:
    """The points that right play makes sure of, whatever the dice do."""
    return _row(state.row).floors[state.subtotal]


def chance(state: State, need: int) -> float:
    """Exactly 1 or 0 if and only if `need` more points are certain or out of reach."""
    row = _row(state.row)
    if need <= row.floors[state.subtotal]:
        return 1.0
    if need > _ceiling(state):
        return 0.0
    below = bisect_right(row.subtotals, state.subtotal) - 1
    estimate = _read(row.curves[below], row.stride, need)
    if row.subtotals[below] < state.subtotal and below + 1 < len(row.curves):
        worths = values.worths(state.row)
        low, high = worths[row.subtotals[below]], worths[row.subtotals[below + 1]]
        share = (worths[state.subtotal] - low) / (high - low) if high > low else 0.0
        estimate += share * (_read(row.curves[below + 1], row.stride, need) - estimate)
    return min(max(estimate, LEAST), MOST)


def _read(curve: list[int], stride: int, need: int) -> float:
    sample, beyond = divmod(need, stride)
    if sample + 1 >= len(curve):
        return 0.0
    level = curve[sample] + (curve[sample + 1] - curve[sample]) * beyond / stride
    return cos(level * pi / (2 * LEVELS)) ** 2


_ceiling = tables.remembered(128)(ceiling)


@tables.remembered(32)
def _row(row: int) -> _Row:
    place, number = divmod(row, BLOCKS)
    head, *curves = _block(number)[place].split(CURVE_MARK)
    return _Row(
        stride=head[0],
        floors=bytes(accumulate(head[1:])).ljust(SUBTOTALS, bytes([sum(head[1:])])),
        subtotals=[curve[0] for curve in curves],
        curves=[list(accumulate(curve[1:], initial=0)) for curve in curves],
    )


@tables.remembered(24)
def _block(number: int) -> list[bytes]:
    return tables.block("chances", number).split(ROW_MARK)
