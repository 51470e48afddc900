"""The main game as constants and functions, for programs that know no other rule set.

These check their arguments. The project itself asks a `Rules`, which does not.
"""

from collections.abc import Collection

from ..arguments import number_in
from ..dice import Dice, as_dice
from ..errors import Refusal, brief
from . import rule_set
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


def own_box(dice: Dice) -> str:
    """The upper box of a five alike's face."""
    return MAIN.own_box(as_dice(dice))


def points(dice: Dice, box: str, first_roll: bool = False) -> int:
    """What a roll that is no joker pays in a box."""
    return MAIN.points(as_dice(dice), MAIN.known_box(box), first_roll)


def joker(filled: Collection[str], dice: Dice) -> rule_set.Joker | None:
    """Which joker rule binds this roll, or None for an ordinary one."""
    return MAIN.joker(_as_filled(filled), as_dice(dice))


def upper_bonus(subtotal: int) -> int:
    return MAIN.upper_bonus_at(number_in(range(1 << 31), "subtotal", subtotal))


def possible_points(box: str) -> frozenset[int]:
    """Every number that a box can hold."""
    return MAIN.possible_points(MAIN.known_box(box))


def fits(dice: Dice, box: str) -> bool:
    """Whether an ordinary roll meets what a lower box needs."""
    return MAIN.scoring[MAIN.known_box(box)].needs(tuple(sorted(as_dice(dice))))


def full_points(dice: Dice, box: str) -> int:
    """What a lower box pays when the dice fit it."""
    return FIXED_POINTS.get(MAIN.known_box(box), sum(as_dice(dice)))


def options(filled: Collection[str], dice: Dice) -> dict[str, int]:
    """The legal boxes for a roll and the points of each, bonuses aside."""
    return MAIN.options(_as_filled(filled), False, as_dice(dice))


def earns_yacht_bonus(yacht_scored: bool, dice: Dice) -> bool:
    """Whether scoring these dice adds a Yacht bonus, given whether the yacht box holds 50."""
    return bool(MAIN.yacht_bonus_for(yacht_scored, as_dice(dice)))


def _as_filled(filled: object) -> set[str]:
    if not isinstance(filled, Collection) or isinstance(filled, str):
        raise Refusal("bad_box", f"filled is a collection of boxes, not {brief(filled)}")
    return set(map(MAIN.known_box, filled))
