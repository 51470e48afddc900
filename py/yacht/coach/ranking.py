"""The order of a turn's choices, and where following it leads."""

from collections.abc import Sequence
from functools import cached_property
from math import frexp, ldexp

from ..dice import FACES, Dice
from ..rules import ROLLS
from .holds import CELL, FIRST_ROLL, HOLDS, MULTISETS, WHOLE_ROLLS, holds_of, one_more
from .states import State
from .turn import Ending, Turn, best_endings, best_of_rolls, endings_of

# Compared as a tuple: each aim's rating, and then the choice's number, which settles every tie.
Rank = tuple[float, ...]


class Ranking:
    """Ranks by the first of the `aims`, and breaks its ties by the next."""

    def __init__(self, state: State, aims: Sequence[Turn]) -> None:
        self._state = state
        self._aims = aims

    def choices(self, dice: Dice, rolls_left: int) -> list[tuple[str | Dice, list[float]]]:
        """Every box and hold, best first, with its rating for each aim."""
        roll = tuple(sorted(dice))
        endings = endings_of(self._state, roll, first_roll=rolls_left == ROLLS - 1)
        ratings: dict[str | Dice, list[float]] = {
            ending[0]: self._of_ending(ending) for ending in endings
        }
        if rolls_left:
            ratings |= {keep: self._of_hold(keep, rolls_left) for keep in holds_of(roll)}
        return sorted(ratings.items(), key=lambda item: self._rank(*item), reverse=True)

    def outcomes(self, keep: Dice, rolls_left: int) -> dict[Ending, float]:
        """How often the turn has each ending, if every later choice is the first in rank."""
        shares: dict[Ending, float] = {}
        for _, ending, share in self.last_rolls(keep, rolls_left):
            shares[ending] = shares.get(ending, 0.0) + share
        return shares

    def last_rolls(self, keep: Dice, rolls_left: int) -> list[tuple[Dice, Ending, float]]:
        """As `outcomes`, with the dice that are written. The same dice may be listed twice."""
        endings, stop = self._stops
        found: list[tuple[Dice, Ending, float]] = []
        held = [0.0] * FIRST_ROLL
        held[CELL[keep]] = 1.0
        for left in reversed(range(rolls_left)):
            best = self._best_with_a_roll_left if left else stop
            rolled, held = _rolled(held), [0.0] * FIRST_ROLL
            for roll, rank, share in zip(WHOLE_ROLLS, best, rolled, strict=True):
                if rank not in endings:
                    held[int(rank[-1])] += share
                elif share:
                    found.append((roll, endings[rank], share))
        return found

    @cached_property
    def _stops(self) -> tuple[dict[Rank, Ending], list[Rank]]:
        """The ending that each rank stands for, and the rank of each roll's best box."""
        endings: dict[Rank, Ending] = {}

        def rank_ending(box: str, points: int, bonus: int) -> Rank:
            ending = box, points, bonus
            # One box can end the turn in several ways that rate alike.
            rank = (*self._rank(box, self._of_ending(ending)), points, bonus)
            endings[rank] = ending
            return rank

        return endings, best_endings(self._state, rank_ending)

    @cached_property
    def _best_with_a_roll_left(self) -> list[Rank]:
        holds = [self._rank(hold, self._of_hold(hold, 1)) for hold in HOLDS]
        return best_of_rolls(holds, self._stops[1])

    def _of_ending(self, ending: Ending) -> list[float]:
        return [aim.ending(*ending) for aim in self._aims]

    def _of_hold(self, keep: Dice, rolls_left: int) -> list[float]:
        return [aim.hold(keep, rolls_left) for aim in self._aims]

    def _rank(self, choice: str | Dice, ratings: list[float]) -> Rank:
        """Of equal choices a box comes first, in the card's order, then holds with most dice."""
        if isinstance(choice, str):
            return (*map(settled, ratings), len(MULTISETS) - self._state.rules.boxes.index(choice))
        return (*map(settled, ratings), CELL[choice])


def settled(rating: float) -> float:
    """A rating without its last bits, which depend on the order of a sum and would hide a tie.

    A chance below 1 is never rounded up to 1, so that a sure choice outranks a nearly sure one.
    """
    fraction, exponent = frexp(rating)
    rounded = ldexp(round(fraction * 2**36), exponent - 36)
    return 1 - 2**-37 if rating < rounded == 1 else rounded


def _rolled(holds: list[float]) -> list[float]:
    """The share of each whole roll, once holds with these shares are rolled."""
    shares = holds + [0.0] * (len(MULTISETS) - FIRST_ROLL)
    for cell, larger in enumerate(one_more()):
        if share := shares[cell] / len(FACES):
            for other in larger:
                shares[other] += share
    return shares[FIRST_ROLL:]
