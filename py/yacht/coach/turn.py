"""One turn, solved exactly for any way of rating how it ends."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any, TypeVar

from ..dice import DICE, FACES, Dice
from ..rules import ROLLS, YACHT, Rules
from .holds import CELL, FIRST_ROLL, WHOLE_ROLLS, one_fewer, one_more
from .states import State

# How a turn ends: the box, the points written in it, and the Yacht bonus earned.
Ending = tuple[str, int, int]
# A number, or a tuple whose later parts break its ties.
Rating = TypeVar("Rating", bound=float | tuple[float, ...])
_Getter = Callable[[Any], Any]


class Turn:
    """The rating of every ending, hold and roll when the best choices follow."""

    def __init__(self, state: State, rate: Callable[[str, int, int], float]) -> None:
        self.ending = cache(rate)
        stop = best_endings(state, self.ending)
        # Indexed by the rolls left before rolling a hold.
        self._holds = [[], mean_of_holds(stop)]
        for left in range(1, ROLLS):
            if left == ROLLS - 1 and state.rules.served_points:
                stop = best_endings(state, self.ending, first_roll=True)
            self._holds.append(mean_of_holds(best_of_rolls(self._holds[left], stop)))

    @property
    def start(self) -> float:
        """The rating before the first roll."""
        return self.hold((), ROLLS)

    def hold(self, keep: Dice, rolls_left: int) -> float:
        return self._holds[rolls_left][CELL[keep]]


def endings_of(state: State, dice: Dice, first_roll: bool = False) -> list[Ending]:
    """The legal ways to end a turn with these dice."""
    rules, yacht_scored = state.rules, state.yacht_scored
    bonus = rules.yacht_bonus_for(yacht_scored, dice)
    options = rules.options(state.filled, yacht_scored, dice, first_roll)
    return [(box, points, bonus) for box, points in options.items()]


def best_endings(
    state: State, rate: Callable[[str, int, int], Rating], first_roll: bool = False
) -> list[Rating]:
    """For each whole roll, the rating of its best legal box."""
    columns, by_box = [], _points_by_roll(state.rules, state.yacht_scored, first_roll)
    for box in (free := state.free):
        distinct_points, by_roll = by_box[box]
        columns.append(by_roll({points: rate(box, points, 0) for points in distinct_points}))
    best: list[Rating] = list(map(max, zip(*columns, strict=True)))
    # Only five alike can be a joker or earn a bonus, and only once the yacht box is filled.
    is_special = state.rules.has_joker or state.rules.yacht_bonus
    for face in FACES if is_special and YACHT not in free else ():
        dice = (face,) * DICE
        endings = endings_of(state, dice, first_roll)
        best[CELL[dice] - FIRST_ROLL] = max([rate(*ending) for ending in endings])
    return best


def best_of_rolls(holds: list[Rating], stop: list[Rating]) -> list[Rating]:
    """For each whole roll, the best of stopping and of every hold within it."""
    cells = holds + stop
    for cell, itself_and_smaller in _shrinkers():
        cells[cell] = max(itself_and_smaller(cells))
    return cells[FIRST_ROLL:]


def mean_of_holds(rolls: list[float]) -> list[float]:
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
def _points_by_roll(
    rules: Rules, yacht_scored: bool, first_roll: bool
) -> dict[str, tuple[set[int], _Getter]]:
    options = [rules.options((), yacht_scored, roll, first_roll) for roll in WHOLE_ROLLS]
    points = {box: [paid[box] for paid in options] for box in rules.boxes}
    return {box: (set(column), itemgetter(*column)) for box, column in points.items()}
