"""The 462 multisets of up to five dice, and how adding or removing one die links them.

A multiset's *cell* is its place in `MULTISETS`. Cells from `FIRST_ROLL` on have five dice, and
those before it are the holds.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement

from ..dice import DICE, FACES, Dice

# Smallest first, so a pass in either direction finds its neighbours already done.
MULTISETS: list[Dice] = [
    faces for size in range(DICE + 1) for faces in combinations_with_replacement(FACES, size)
]
CELL = {faces: cell for cell, faces in enumerate(MULTISETS)}
FIRST_ROLL = CELL[(FACES[0],) * DICE]
HOLDS = MULTISETS[:FIRST_ROLL]
WHOLE_ROLLS = MULTISETS[FIRST_ROLL:]


@cache
def one_more() -> list[list[int]]:
    """For each hold, the cells that each face of one more die leads to."""
    return [[CELL[tuple(sorted((*hold, face)))] for face in FACES] for hold in HOLDS]


@cache
def one_fewer() -> list[list[int]]:
    """For each multiset, the distinct cells with one of its dice removed."""
    smaller: list[list[int]] = [[] for _ in MULTISETS]
    for cell, larger in enumerate(one_more()):
        for other in larger:
            smaller[other].append(cell)
    return smaller


def holds_of(roll: Dice) -> set[Dice]:
    """Each distinct set of 0 to 4 dice that a sorted roll allows."""
    return {hold for size in range(DICE) for hold in combinations(roll, size)}
