"""One turn, solved exactly for any way of valuing how it ends."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from . import rules
from .dice import DICE, FACES, Dice
from .holds import CELL, FIRST_ROLL, WHOLE_ROLLS, one_fewer, one_more
from .rules import BOXES, ROLLS, Box
from .states import filled_boxes, free_boxes, is_armed

# How a turn ends: the box, the points written in it, and the Yacht bonus earned.
Ending = tuple[Box, int, int]
# A value, or a tuple whose later parts break its ties.
Score = TypeVar("Score", bound=float | tuple[float, ...])
_Getter = Callable[[Any], Any]


class Turn:
    """The value of every ending, hold and roll when the best choices follow."""

    def __init__(self, row: int, value: Callable[[Box, int, int], float]) -> None:
        self.ending = cache(value)
        stop = best_endings(row, self.ending)
        # Both are indexed by the rolls left: before rolling a hold, and after a roll.
        self._holds: list[list[float]] = [[]]
        self._rolls = [stop]
        for left in range(1, ROLLS + 1):
            self._holds.append(_mean_of_holds(self._rolls[-1]))
            if left < ROLLS:
                self._rolls.append(best_of_rolls(self._holds[-1], stop))

    @property
    def start(self) -> float:
        """The value before the first roll."""
        return self.hold((), ROLLS)

    def hold(self, keep: Dice, rolls_left: int) -> float:
        return self._holds[rolls_left][CELL[keep]]


def endings_of(row: int, dice: Dice) -> list[Ending]:
    """The legal ways to end a turn with these dice."""
    bonus = rules.YACHT_BONUS * rules.earns_yacht_bonus(is_armed(row), dice)
    return [(box, points, bonus) for box, points in rules.options(filled_boxes(row), dice).items()]


def best_endings(row: int, score: Callable[[Box, int, int], Score]) -> list[Score]:
    """For each whole roll, the score of its best legal box."""
    columns = []
    for box in free_boxes(row):
        distinct_points, by_roll = _points_by_roll()[box]
        columns.append(by_roll({points: score(box, points, 0) for points in distinct_points}))
    best: list[Score] = list(map(max, zip(*columns, strict=True)))
    # Only five alike can be a joker or earn a bonus.
    for face in FACES:
        dice = (face,) * DICE
        best[CELL[dice] - FIRST_ROLL] = max([score(*ending) for ending in endings_of(row, dice)])
    return best


def best_of_rolls(holds: list[Score], stop: list[Score]) -> list[Score]:
    """For each whole roll, the best of stopping and of every hold within it."""
    cells = holds + stop
    for cell, itself_and_smaller in _shrinkers():
        cells[cell] = max(itself_and_smaller(cells))
    return cells[FIRST_ROLL:]


def prepare() -> None:
    """Do now what the first turn would otherwise have to."""
    _points_by_roll()
    _growers()
    _shrinkers()


def _mean_of_holds(rolls: list[float]) -> list[float]:
    """Rolling several dice is adding one at a time, so each hold is a mean of six larger ones."""
    cells = [0.0] * FIRST_ROLL + rolls
    for cell, larger in _growers():
        cells[cell] = sum(larger(cells)) / len(FACES)
    return cells[:FIRST_ROLL]


# An `itemgetter` fetches all of a cell's neighbours in one call, several times faster than a loop.
@cache
def _growers() -> list[tuple[int, _Getter]]:
    return [(cell, itemgetter(*larger)) for cell, larger in reversed([*enumerate(one_more())])]


@cache
def _shrinkers() -> list[tuple[int, _Getter]]:
    return [(cell, itemgetter(cell, *less)) for cell, less in enumerate(one_fewer()) if less]


@cache
def _points_by_roll() -> dict[Box, tuple[set[int], _Getter]]:
    points = {box: [rules.points(roll, box) for roll in WHOLE_ROLLS] for box in BOXES}
    return {box: (set(column), itemgetter(*column)) for box, column in points.items()}
