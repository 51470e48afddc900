"""Yatzy, the Scandinavian game: 15 boxes, with pairs, and an upper bonus of 50."""

from ..dice import Dice
from .rule_set import Rules
from .scoring import Scoring, alike, anything, full_house, repeated, straight_of, sum_of_alike


def two_pairs(dice: Dice) -> bool:
    return len(repeated(dice, 2)) == 2


def sum_of_pairs(dice: Dice) -> int:
    return 2 * sum(repeated(dice, 2))


RULES = Rules(
    "yatzy",
    {
        "one_pair": Scoring(alike(2), sum_of_alike(2), (6, 6, 1, 3, 4)),
        "two_pairs": Scoring(two_pairs, sum_of_pairs, (5, 5, 3, 3, 1)),
        "three_kind": Scoring(alike(3), sum_of_alike(3), (4, 4, 4, 2, 6), wording="sum_of_three"),
        "four_kind": Scoring(alike(4), sum_of_alike(4), (6, 6, 6, 6, 1), wording="sum_of_four"),
        "small_straight": straight_of((1, 2, 3, 4, 5), 15, "one_to_five"),
        "large_straight": straight_of((2, 3, 4, 5, 6), 20, "two_to_six"),
        "full_house": Scoring(full_house, sum, (2, 2, 5, 5, 5), wording="full_house_sum"),
        "chance": Scoring(anything, sum, (1, 3, 4, 6, 6)),
        "yacht": Scoring(alike(5), 50, (5, 5, 5, 5, 5), name="yatzy"),
    },
    upper_goal=63,
    upper_bonus=50,
    combinations=(
        *("yacht", "large_straight", "small_straight", "four_kind", "full_house"),
        *("three_kind", "two_pairs"),
    ),
)
