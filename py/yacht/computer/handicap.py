"""The points that a weaker computer is likely to give away in the rest of its game."""

from collections.abc import Sequence
from typing import NamedTuple

from ..card import Card
from ..coach.states import State, upper_room
from ..coach.values import value
from ..game import Position


class Waste(NamedTuple):
    """The shares that a level gives away over a whole game, fitted to its mean totals."""

    of_points: float
    of_upper_bonus: float


WASTE = {"easy": Waste(0.22, 0.75), "good": Waste(0.09, 0.35)}


def handicaps(position: Position, levels: Sequence[str | None]) -> tuple[int, ...]:
    """One for each of the seats' `levels`. A person, whose level is None, has none."""
    return tuple(map(_handicap, position.cards, levels))


def _handicap(card: Card, level: str | None) -> int:
    state, rules = State.of(card), card.rules
    if level not in WASTE or card.is_full:
        return 0
    wasted = WASTE[level].of_points * (value(state) - card.upper_bonus)
    if 0 < rules.upper_goal - state.subtotal <= upper_room(state):
        upper_left = sum([box in rules.upper for box in state.free]) / len(rules.upper)
        wasted += WASTE[level].of_upper_bonus * rules.upper_bonus * upper_left
    # With one box left there is little to get wrong.
    return round(wasted * (1 - 1 / len(state.free)))
