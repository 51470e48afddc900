"""Where a choice's points come from: this turn, the upper bonus and the boxes left for later."""

from typing import NamedTuple

from ... import tables
from ...card import Card
from ...dice import Dice
from ...rules import ROLLS
from ..advice import Choice, for_the_mean
from ..bonus import upper_bonus_chance
from ..ranking import Ranking, settled
from ..states import State
from ..turn import Ending, endings_of
from ..values import value

# Means closer than this read alike to a tenth of a point.
TIE = 0.05


class Finish(NamedTuple):
    """One way for the turn to end: the last dice, and the box that they are written in."""

    dice: Dice
    box: str
    points: int
    """With any Yacht bonus."""
    share: float
    bonus_chance: float
    later: float
    """The mean points of the later turns, without the upper bonus."""
    worth: float
    """The mean of all the points to come, this turn's included."""


class Account(NamedTuple):
    """`turn`, `bonus` and `later` add up to the choice's mean, with the points already made."""

    finishes: list[Finish]
    turn: float
    bonus: float
    later: float
    bonus_chance: float
    yacht_bonus: float
    """What the Yacht bonus adds to `turn`."""

    def filled(self, box: str) -> float:
        """How often the turn ends in this box, with a zero or not."""
        return sum([finish.share for finish in self.finishes if finish.box == box])

    def scored_in(self, box: str) -> float:
        """How often the turn ends with points in this box."""
        return sum([end.share for end in self.finishes if end.box == box and end.points])


def account(card: Card, dice: Dice, rolls_left: int, choice: Choice) -> Account:
    """The account of a choice when best play for the mean follows it."""
    state = State.of(card)
    if choice.keep is not None:
        return _of_hold(state, choice.keep, rolls_left)
    roll = tuple(sorted(dice))
    legal = endings_of(state, roll, first_roll=rolls_left == ROLLS - 1)
    return _summed(state, [(roll, ending, 1.0) for ending in legal if ending[0] == choice.box])


def is_likelier(better: Choice, other: Choice) -> bool:
    """Whether `better` has the higher chance of the aim."""
    return settled(better.probability or 0.0) > settled(other.probability or 0.0)


def is_worse(choice: Choice, best: Choice) -> bool:
    """Whether `choice` is behind `best` by more than a tie, for the aim that ranked them."""
    return is_likelier(best, choice) or best.expected - choice.expected >= TIE


@tables.remembered(8)
def _of_hold(state: State, keep: Dice, rolls_left: int) -> Account:
    return _summed(state, _ranking(state).last_rolls(keep, rolls_left))


@tables.remembered(2)
def _ranking(state: State) -> Ranking:
    return Ranking(state, [for_the_mean(state)])


def _summed(state: State, last_rolls: list[tuple[Dice, Ending, float]]) -> Account:
    upper_bonus = state.rules.upper_bonus
    outlooks = {ending: _outlook(state, ending) for ending in {row[1] for row in last_rolls}}
    finishes = [
        Finish(dice, ending[0], ending[1] + ending[2], share, *outlooks[ending])
        for dice, ending, share in last_rolls
    ]
    bonus_chance = settled(sum([finish.share * finish.bonus_chance for finish in finishes]))
    if all(finish.bonus_chance == 1 for finish in finishes):
        bonus_chance = 1.0
    return Account(
        finishes,
        turn=sum([finish.share * finish.points for finish in finishes]),
        bonus=upper_bonus * bonus_chance,
        later=sum([finish.share * finish.later for finish in finishes]),
        bonus_chance=bonus_chance,
        yacht_bonus=sum([share * ending[2] for _, ending, share in last_rolls]),
    )


def _outlook(state: State, ending: Ending) -> tuple[float, float, float]:
    """The last three fields of a `Finish`."""
    box, points, yacht_bonus = ending
    after = state.after(box, points)
    bonus_chance, to_come = upper_bonus_chance(after), value(after)
    later = to_come - state.rules.upper_bonus * bonus_chance
    return bonus_chance, later, points + yacht_bonus + to_come
