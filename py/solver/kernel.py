"""One turn for sixteen states at once. A cell is a multiset of dice, with a lane for each state."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from yacht.coach.holds import FIRST_ROLL, MULTISETS, WHOLE_ROLLS, one_fewer, one_more
from yacht.dice import DICE, FACES
from yacht.rules import ROLLS

from .lanes import LANES, add, broadcast, divide, greater, lesser, load, store
from .model import Endings

Floats = NDArray[np.floating[Any]]

CELLS = len(MULTISETS)
ROLL_COUNT = len(WHOLE_ROLLS)
SIDES = len(FACES)
LARGER = np.array(one_more(), np.int32) * LANES
# Padded with repeats to one length, which is faster than loops whose lengths vary.
SMALLER = np.array([((less or [0]) * DICE)[:DICE] for less in one_fewer()], np.int32) * LANES
CACHE_LINE = 64


@njit(nogil=True)
def scratch(cells: int, like: Floats) -> Floats:
    """Room for `cells`, aligned so that none straddles two cache lines."""
    room = np.empty(cells * LANES + CACHE_LINE, like.dtype)
    return room[-np.int64(room.ctypes.data) % CACHE_LINE // room.itemsize :]


@njit(nogil=True)
def choose_boxes(ways: Endings, ends: Floats, stop: Floats) -> None:
    """Give each place in `stop` the best of its endings, whose ratings are in `ends`."""
    of_stops, firsts = ways.of_stops, ways.firsts
    for roll in range(len(firsts) - 1):
        first, last = np.uint64(firsts[roll]), np.uint64(firsts[roll + 1])
        best = load(ends, of_stops[first] * LANES)
        for place in range(first, last):
            best = greater(best, load(ends, of_stops[place] * LANES))
        store(stop, roll * LANES, best)


@njit(nogil=True)
def fair_dice(stop: Floats, stops: int, cells: Floats) -> Any:
    """The rating of a turn with the best holds, given that of each of its `stops`."""
    for roll in range(ROLL_COUNT):
        store(cells, (FIRST_ROLL + roll) * LANES, load(stop, roll * LANES))
    for _ in range(ROLLS - 1):
        _mean_of_holds(cells)
        # A roll's cell may keep its old rating: one more roll left never makes it worse.
        _best_of_subsets(cells)
    # The stops past the ordinary ones are first rolls, which never pay less.
    for roll in range(stops - ROLL_COUNT):
        cell = (FIRST_ROLL + roll) * LANES
        store(cells, cell, greater(load(cells, cell), load(stop, (ROLL_COUNT + roll) * LANES)))
    _mean_of_holds(cells)
    return load(cells, 0)


@njit(nogil=True)
def hostile_dice(stop: Floats, stops: int, cells: Floats) -> Any:
    """The rating that is certain: that of the worst first roll, which every re-roll may repeat."""
    worst = load(stop, (stops - 1) * LANES)
    for roll in range(stops - ROLL_COUNT, stops):
        worst = lesser(worst, load(stop, roll * LANES))
    return worst


@njit(nogil=True, inline="always")
def _mean_of_holds(cells: Floats) -> None:
    for hold in range(FIRST_ROLL - 1, -1, -1):
        total = load(cells, LARGER[hold, 0])
        for face in range(1, SIDES):
            total = add(total, load(cells, LARGER[hold, face]))
        # Multiplying by a rounded sixth would bias every one of a game's many means the same way.
        store(cells, hold * LANES, divide(total, broadcast(total, SIDES)))


@njit(nogil=True, inline="always")
def _best_of_subsets(cells: Floats) -> None:
    for cell in range(1, CELLS):
        best = load(cells, cell * LANES)
        for die in range(DICE):
            best = greater(best, load(cells, SMALLER[cell, die]))
        store(cells, cell * LANES, best)
