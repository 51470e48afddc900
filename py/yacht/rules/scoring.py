"""Building blocks for a rule set's boxes: which dice each needs, and what it pays."""

from collections.abc import Callable
from typing import NamedTuple

from ..dice import DICE, FACES, Dice

# The one box that the engine knows by name: five alike.
YACHT = "yacht"
# The straight 3-4-5-6-1, sorted.
ACE_HIGH = (1, 3, 4, 5, 6)

# Both are given sorted dice.
Needs = Callable[[Dice], bool]
Pays = Callable[[Dice], int]


class Scoring(NamedTuple):
    """How one box scores. Dice that lack what it `needs` write 0."""

    needs: Needs
    pays: Pays | int
    example: Dice
    served: int = 0
    """What it pays instead on a turn's first roll, if that is more."""
    after_yacht: bool = False
    """Whether it pays only once the yacht box has been made."""
    ace_high: bool = False
    """Whether it is a straight whose `needs` accept `ACE_HIGH`, which house rules may forbid."""
    name: str = ""
    """Picks the text `box-NAME`, where the box is not called as in other games."""
    wording: str = ""
    """Picks `needs-WORDING` and `meaning-WORDING`, where it does not score as in other games."""

    def full_points(self, dice: Dice) -> int:
        """What it pays when the dice fit."""
        return self.pays if isinstance(self.pays, int) else self.pays(dice)

    def points(self, dice: Dice, first_roll: bool = False) -> int:
        if not self.needs(dice):
            return 0
        return self.served if first_roll and self.served else self.full_points(dice)


def is_yacht(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


def has_run(dice: Dice, length: int) -> bool:
    return any(all(low + step in dice for step in range(length)) for low in dice)


def repeated(dice: Dice, times: int) -> list[int]:
    """The faces shown at least so many times, highest first."""
    return [face for face in reversed(FACES) if dice.count(face) >= times]


def anything(dice: Dice) -> bool:
    return True


def full_house(dice: Dice) -> bool:
    return sorted(map(dice.count, set(dice))) == [2, 3]


def alike(count: int) -> Needs:
    return lambda dice: max(map(dice.count, dice)) >= count


def run_of(length: int) -> Needs:
    return lambda dice: has_run(dice, length)


def exactly(*rolls: Dice) -> Needs:
    """Any one of these rolls, in any order."""
    return {tuple(sorted(roll)) for roll in rolls}.__contains__


def sum_of_alike(count: int) -> Pays:
    """So many dice of the highest face that has them."""
    return lambda dice: count * repeated(dice, count)[0]


def straight_of(dice: Dice, points: int, wording: str) -> Scoring:
    return Scoring(exactly(dice), points, dice, wording=wording)


def _upper(face: int, example: Dice) -> Scoring:
    return Scoring(anything, lambda dice: face * dice.count(face), example)


# Every card begins with these.
UPPER_SECTION = {
    "ones": _upper(1, (1, 1, 1, 4, 6)),
    "twos": _upper(2, (2, 2, 3, 5, 6)),
    "threes": _upper(3, (3, 3, 3, 5, 1)),
    "fours": _upper(4, (4, 4, 4, 4, 2)),
    "fives": _upper(5, (5, 5, 5, 2, 3)),
    "sixes": _upper(6, (6, 6, 6, 1, 4)),
}
