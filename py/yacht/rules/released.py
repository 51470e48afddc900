"""The main game as constants and functions, for programs that know no other rule set.

The project itself asks a `Rules` instead.
"""

from collections.abc import Container

from ..dice import Dice
from .yacht13 import RULES as MAIN

RULES_ID = MAIN.id
BOXES = MAIN.boxes
UPPER = MAIN.upper
LOWER = MAIN.lower
ROUNDS = MAIN.rounds
UPPER_GOAL = MAIN.upper_goal
UPPER_BONUS = MAIN.upper_bonus
YACHT_BONUS = MAIN.yacht_bonus
FIXED_POINTS = dict(MAIN.fixed_points)
HIGHEST_TOTAL = MAIN.highest_total
LOWEST_TOTAL = MAIN.lowest_total
PAR = dict(MAIN.par)

own_box = MAIN.own_box
points = MAIN.points
joker = MAIN.joker
upper_bonus = MAIN.upper_bonus_at
possible_points = MAIN.possible_points


def fits(dice: Dice, box: str) -> bool:
    """Whether an ordinary roll meets what a lower box needs."""
    return MAIN.scoring[box].needs(tuple(sorted(dice)))


def full_points(dice: Dice, box: str) -> int:
    """What a lower box pays when the dice fit it."""
    return FIXED_POINTS.get(box, sum(dice))


def options(filled: Container[str], dice: Dice) -> dict[str, int]:
    """The legal boxes for a roll and the points of each, bonuses aside."""
    return MAIN.options(filled, False, dice)


def earns_yacht_bonus(yacht_scored: bool, dice: Dice) -> bool:
    """Whether scoring these dice adds a Yacht bonus, given whether the yacht box holds 50."""
    return bool(MAIN.yacht_bonus_for(yacht_scored, dice))
