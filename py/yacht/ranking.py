"""The order of a turn's choices, and where following it leads."""

from collections.abc import Sequence
from math import frexp, ldexp

from .dice import FACES, Dice
from .holds import CELL, FIRST_ROLL, HOLDS, MULTISETS, holds_of, one_more
from .rules import BOXES, Box
from .turn import Ending, Turn, best_endings, best_of_rolls, endings_of

# Compared as a tuple. Its last part is the choice's number, which settles every tie.
Rank = tuple[float, ...]

# Of equal choices a box comes first, in the card's order, and then the holds with most dice.
_CHOICES: list[Box | Dice] = [*HOLDS, *reversed(BOXES)]
_NUMBER = {choice: number for number, choice in enumerate(_CHOICES)}


class Ranking:
    """Ranks by the first of the `aims`, and breaks its ties by the next."""

    def __init__(self, row: int, aims: Sequence[Turn]) -> None:
        self._row = row
        self._aims = aims

    def choices(self, dice: Dice, rolls_left: int) -> list[tuple[Box | Dice, list[float]]]:
        """Every box and hold, best first, with its value for each aim."""
        roll = tuple(sorted(dice))
        values: dict[Box | Dice, list[float]] = {
            ending[0]: self._of_ending(ending) for ending in endings_of(self._row, roll)
        }
        if rolls_left:
            values |= {keep: self._of_hold(keep, rolls_left) for keep in holds_of(roll)}
        return sorted(values.items(), key=lambda item: _rank(*item), reverse=True)

    def endings(self, keep: Dice, rolls_left: int) -> dict[Box, float]:
        """How often the turn ends in each box, if every later choice is the first in rank."""
        stop = best_endings(self._row, lambda *ending: _rank(ending[0], self._of_ending(ending)))
        shares = [0.0] * len(_CHOICES)
        shares[CELL[keep]] = 1.0
        for left in reversed(range(rolls_left)):
            best = stop
            if left:
                holds = [_rank(hold, self._of_hold(hold, left)) for hold in HOLDS]
                best = best_of_rolls(holds, stop)
            rolled = _rolled(shares[:FIRST_ROLL])
            shares[:FIRST_ROLL] = [0.0] * FIRST_ROLL
            for rank, share in zip(best, rolled, strict=True):
                shares[int(rank[-1])] += share
        boxes = [(box, shares[_NUMBER[box]]) for box in BOXES if shares[_NUMBER[box]]]
        return dict(sorted(boxes, key=lambda item: -_settled(item[1])))

    def _of_ending(self, ending: Ending) -> list[float]:
        return [aim.ending(*ending) for aim in self._aims]

    def _of_hold(self, keep: Dice, rolls_left: int) -> list[float]:
        return [aim.hold(keep, rolls_left) for aim in self._aims]


def _rank(choice: Box | Dice, values: list[float]) -> Rank:
    return (*map(_settled, values), _NUMBER[choice])


def _settled(value: float) -> float:
    """Without the last bits, which depend on the order of a sum and would hide a tie.

    A chance short of 1 stays short of it: a sure thing must outrank a nearly sure one.
    """
    fraction, exponent = frexp(value)
    settled = ldexp(round(fraction * 2**36), exponent - 36)
    return 1 - 2**-37 if value < settled == 1 else settled


def _rolled(holds: list[float]) -> list[float]:
    """The share of each whole roll, once holds with these shares are rolled."""
    shares = holds + [0.0] * (len(MULTISETS) - FIRST_ROLL)
    for cell, larger in enumerate(one_more()):
        if share := shares[cell] / len(FACES):
            for other in larger:
                shares[other] += share
    return shares[FIRST_ROLL:]
