"""Yatzy, the Scandinavian game: 15 boxes, with pairs, and an upper bonus of 50."""

from ..dice import Dice
from .rule_set import Rules
from .scoring import Scoring, alike, anything, exactly, full_house, repeated, sum_of_alike


def two_pairs(dice: Dice) -> bool:
    return len(repeated(dice, 2)) == 2


def sum_of_pairs(dice: Dice) -> int:
    return 2 * sum(repeated(dice, 2))


RULES = Rules(
    "yatzy",
    {
        "one_pair": Scoring(alike(2), sum_of_alike(2), example=(6, 6, 1, 3, 4)),
        "two_pairs": Scoring(two_pairs, sum_of_pairs, example=(5, 5, 3, 3, 1)),
        "three_kind": Scoring(alike(3), sum_of_alike(3), example=(4, 4, 4, 2, 6)),
        "four_kind": Scoring(alike(4), sum_of_alike(4), example=(6, 6, 6, 6, 1)),
        "small_straight": Scoring(exactly((1, 2, 3, 4, 5)), 15, example=(1, 2, 3, 4, 5)),
        "large_straight": Scoring(exactly((2, 3, 4, 5, 6)), 20, example=(2, 3, 4, 5, 6)),
        "full_house": Scoring(full_house, sum, example=(2, 2, 5, 5, 5)),
        "chance": Scoring(anything, sum, example=(1, 3, 4, 6, 6)),
        "yacht": Scoring(alike(5), 50, example=(5, 5, 5, 5, 5)),
    },
    upper_goal=63,
    upper_bonus=50,
    combinations=(
        *("yacht", "large_straight", "small_straight", "four_kind", "full_house"),
        *("three_kind", "two_pairs"),
    ),
)
