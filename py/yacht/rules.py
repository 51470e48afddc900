"""The rules `yacht13`: the boxes, what a roll pays in each, the bonuses and the forced joker."""

from collections.abc import Container
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement

from .dice import DICE, FACES, Dice

RULES_ID = "yacht13"


class Box(StrEnum):
    """A box of the scorecard. Its value is its id."""

    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_KIND = "three_kind"
    FOUR_KIND = "four_kind"
    FULL_HOUSE = "full_house"
    SMALL_STRAIGHT = "small_straight"
    LARGE_STRAIGHT = "large_straight"
    YACHT = "yacht"
    CHANCE = "chance"


BOXES = tuple(Box)
UPPER = BOXES[: len(FACES)]
LOWER = BOXES[len(FACES) :]
ROUNDS = len(BOXES)
ROLLS = 3
MAX_PLAYERS = 6

UPPER_GOAL = 63
UPPER_BONUS = 35
YACHT_BONUS = 100
FIXED_POINTS = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.YACHT: 50}
HIGHEST_TOTAL = 1575
LOWEST_TOTAL = 5

# Three of each face add up to the upper goal exactly.
PAR = {box: 3 * face for box, face in zip(UPPER, FACES, strict=True)}


class Joker(StrEnum):
    """Where a joker has to go."""

    OWN_BOX = "own_box"
    LOWER = "lower"
    ZERO = "zero"


def is_yacht(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


def in_a_row(dice: Dice, length: int) -> bool:
    return any(all(low + step in dice for step in range(length)) for low in dice)


def fits(dice: Dice, box: Box) -> bool:
    """Whether an ordinary roll meets what a lower box needs."""
    alike = sorted(dice.count(face) for face in set(dice))
    match box:
        case Box.THREE_KIND:
            return alike[-1] >= 3
        case Box.FOUR_KIND:
            return alike[-1] >= 4
        case Box.FULL_HOUSE:
            return alike == [2, 3]
        case Box.SMALL_STRAIGHT:
            return in_a_row(dice, 4)
        case Box.LARGE_STRAIGHT:
            return in_a_row(dice, 5)
        case Box.YACHT:
            return is_yacht(dice)
        case _:
            return True


def full_points(dice: Dice, box: Box) -> int:
    """What a lower box pays when the dice fit it."""
    return FIXED_POINTS.get(box, sum(dice))


@cache
def _points(sorted_dice: Dice, box: Box) -> int:
    if box in UPPER:
        face = FACES[UPPER.index(box)]
        return face * sorted_dice.count(face)
    return full_points(sorted_dice, box) if fits(sorted_dice, box) else 0


def points(dice: Dice, box: Box) -> int:
    """What an ordinary roll pays in a box."""
    return _points(tuple(sorted(dice)), box)


def own_box(dice: Dice) -> Box:
    """The upper box of a five-alike's face."""
    return UPPER[FACES.index(dice[0])]


def joker(filled: Container[Box], dice: Dice) -> Joker | None:
    """Which joker rule binds this roll, or None for an ordinary one."""
    if Box.YACHT not in filled or not is_yacht(dice):
        return None
    if own_box(dice) not in filled:
        return Joker.OWN_BOX
    return Joker.LOWER if any(box not in filled for box in LOWER) else Joker.ZERO


def options(filled: Container[Box], dice: Dice) -> dict[Box, int]:
    """The legal boxes for a roll and the points of each, bonuses aside."""
    match joker(filled, dice):
        case Joker.OWN_BOX:
            return {own_box(dice): sum(dice)}
        case Joker.LOWER:
            return {box: full_points(dice, box) for box in LOWER if box not in filled}
        case _:
            # A joker with no lower box left needs no rule: it pays 0 in any other upper box.
            ordered = tuple(sorted(dice))
            return {box: _points(ordered, box) for box in BOXES if box not in filled}


def upper_bonus(subtotal: int) -> int:
    return UPPER_BONUS if subtotal >= UPPER_GOAL else 0


def earns_yacht_bonus(yacht_scored: bool, dice: Dice) -> bool:
    """Whether scoring these dice adds a Yacht bonus, given whether the yacht box holds 50."""
    return yacht_scored and is_yacht(dice)


@cache
def possible_points(box: Box) -> frozenset[int]:
    """Every number that a box can hold. A joker pays none that an ordinary roll cannot."""
    return frozenset(_points(dice, box) for dice in combinations_with_replacement(FACES, DICE))
