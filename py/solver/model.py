"""The engine's rules as arrays: which states exist, and how a turn can end in each."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from yacht import rules
from yacht.holds import WHOLE_ROLLS
from yacht.rules import BOXES, ROUNDS, UPPER, UPPER_GOAL, Box
from yacht.states import (
    ARMED,
    BIT,
    FULL,
    ROWS,
    SUBTOTALS,
    State,
    filled_boxes,
    is_armed,
)

Integers = NDArray[np.int64]

ILLEGAL = -1
UPPER_BITS = sum(BIT[box] for box in UPPER)
MOST_POINTS = max(max(rules.possible_points(box)) for box in BOXES)


class Rules(NamedTuple):
    """Rolls and boxes are numbered as in `WHOLE_ROLLS` and `BOXES`."""

    points: Integers  # [roll, box], for an ordinary roll
    alike: Integers  # [roll]: which of the five-alikes it is, or ILLEGAL
    alike_points: NDArray[np.int8]  # [filled boxes, five-alike, box], or ILLEGAL
    bonus: Integers  # [armed, roll]
    row_bits: Integers  # [box, points]: what scoring sets in the row
    rise: Integers  # [box, points]: what it adds to the upper subtotal


class Endings(NamedTuple):
    """The distinct ways to end a turn in one row, and which of them each roll allows."""

    row: Integers
    rise: Integers
    gain: Integers
    of_rolls: Integers  # the numbers of the first roll's endings, then of the second's…
    firsts: Integers  # [roll]: where its endings start in `of_rolls`


@cache
def rule_arrays() -> Rules:
    alikes = [roll for roll in WHOLE_ROLLS if rules.is_yacht(roll)]
    legal = [
        rules.options(filled, roll) for filled in map(filled_boxes, range(ARMED)) for roll in alikes
    ]
    alike_points = np.array(
        [[options.get(box, ILLEGAL) for box in BOXES] for options in legal], np.int8
    )
    earns = [
        [rules.earns_yacht_bonus(armed, roll) for roll in WHOLE_ROLLS] for armed in (False, True)
    ]
    after = np.array(
        [[State(0, 0).after(box, points) for points in range(MOST_POINTS + 1)] for box in BOXES]
    )
    return Rules(
        points=np.array([[rules.points(roll, box) for box in BOXES] for roll in WHOLE_ROLLS]),
        alike=np.array([alikes.index(roll) if roll in alikes else ILLEGAL for roll in WHOLE_ROLLS]),
        alike_points=alike_points.reshape(ARMED, len(alikes), len(BOXES)),
        bonus=np.array(earns) * rules.YACHT_BONUS,
        row_bits=after[..., 0].copy(),
        rise=after[..., 1].copy(),
    )


@cache
def layers() -> list[list[int]]:
    """The rows that can occur, by their number of free boxes. Each leads only to the one before."""
    rows: list[list[int]] = [[] for _ in range(ROUNDS + 1)]
    for row in range(ROWS):
        if row & BIT[Box.YACHT] or not is_armed(row):
            rows[ROUNDS - (row & FULL).bit_count()].append(row)
    return rows


@cache
def subtotals(row: int) -> list[int]:
    """The capped subtotals that a row's filled boxes can add up to, rising."""
    if row & ~UPPER_BITS:
        return subtotals(row & UPPER_BITS)
    sums = {0}
    for box in filled_boxes(row).intersection(UPPER):
        sums = {
            min(so_far + points, UPPER_GOAL)
            for so_far in sums
            for points in rules.possible_points(box)
        }
    return sorted(sums)


def states() -> list[State]:
    """Every state between turns, the full cards among them."""
    return [
        State(row, subtotal) for layer in layers() for row in layer for subtotal in subtotals(row)
    ]


def final_bonuses() -> list[int]:
    """All that is still to come on a full card, by subtotal."""
    return [rules.upper_bonus(subtotal) for subtotal in range(SUBTOTALS)]


@njit(nogil=True)
def endings(arrays: Rules, row: int) -> Endings:
    rolls, boxes = arrays.points.shape
    number_of = np.full((boxes, MOST_POINTS + 1, 2), ILLEGAL)
    after, rise, gain, of_rolls = np.empty((4, rolls * boxes), np.int64)
    firsts = np.zeros(rolls + 1, np.int64)
    distinct = listed = 0
    for roll in range(rolls):
        alike, bonus = arrays.alike[roll], arrays.bonus[row // ARMED, roll]
        for box in range(boxes):
            points = arrays.points[roll, box]
            if alike != ILLEGAL:
                points = arrays.alike_points[row & FULL, alike, box]
            if row >> box & 1 or points == ILLEGAL:
                continue
            ending = box, points, min(bonus, 1)
            if number_of[ending] == ILLEGAL:
                number_of[ending] = distinct
                after[distinct] = row | arrays.row_bits[box, points]
                rise[distinct] = arrays.rise[box, points]
                gain[distinct] = points + bonus
                distinct += 1
            of_rolls[listed] = number_of[ending]
            listed += 1
        firsts[roll + 1] = listed
    return Endings(after[:distinct], rise[:distinct], gain[:distinct], of_rolls, firsts)
