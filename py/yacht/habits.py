"""How people play: rules of thumb for what a box is worth, and the slips that bend them.

A player with habits holds dice sensibly for what they want. They only want the wrong things.
"""

from functools import lru_cache
from typing import NamedTuple

from . import rules
from .dice import DICE
from .ranking import Ranking
from .rules import PAR, UPPER, UPPER_GOAL, Box
from .states import FULL, State, free_boxes
from .turn import Turn

# Roughly what a box brings in a fair game, and so what is given up by filling it now.
USUAL = {box: 0.8 * par for box, par in PAR.items()} | {
    Box.THREE_KIND: 16,
    Box.FOUR_KIND: 11,
    Box.FULL_HOUSE: 15,
    Box.SMALL_STRAIGHT: 22,
    Box.LARGE_STRAIGHT: 22,
    Box.YACHT: 15,
    Box.CHANCE: 22,
}


class Habit(NamedTuple):
    """Each trait is 1 in a careful player."""

    patience: float = 1
    """For saving a box until it pays. At 0 the most points now always win."""
    bonus_care: float = 1
    """For keeping up with three of each face."""
    chance_thrift: float = 1
    """For saving Chance for a bad turn."""
    yacht_lure: float = 1
    """How large five alike looms."""


@lru_cache(16)
def ranking(state: State, habit: Habit) -> Ranking:
    """The turn's choices as a player with this habit sees them."""
    bonus_in_play = (
        state.subtotal
        < UPPER_GOAL
        <= state.subtotal
        + sum([DICE * PAR[box] // 3 for box in free_boxes(state.row) if box in UPPER])
    )

    def appeal(box: Box, points: int, bonus: int) -> float:
        after = state.after(box, points)
        value = points + bonus * habit.yacht_lure
        if box is Box.YACHT:
            value *= habit.yacht_lure
        if after.row & FULL != FULL:
            thrift = habit.chance_thrift if box is Box.CHANCE else 1
            value -= USUAL[box] * habit.patience * thrift
        if box in UPPER and bonus_in_play:
            secured = rules.upper_bonus(after.subtotal)
            value += habit.bonus_care * (secured / 2 or points - PAR[box])
        return value

    return Ranking(state.row, [Turn(state.row, appeal)])
