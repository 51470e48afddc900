"""Console Yacht: 12 boxes with Chance first, a cheap small straight and an upper bonus of 35."""

from ..dice import Dice
from .rule_set import Rules
from .scoring import Scoring, alike, anything, full_house, is_yacht, run_of


def full_house_or_yacht(dice: Dice) -> bool:
    return full_house(dice) or is_yacht(dice)


RULES = Rules(
    "console",
    {
        "chance": Scoring(anything, sum, (1, 3, 4, 6, 6)),
        "four_kind": Scoring(alike(4), sum, (6, 6, 6, 6, 1)),
        "full_house": Scoring(full_house_or_yacht, sum, (2, 2, 5, 5, 5), wording="full_or_yacht"),
        "small_straight": Scoring(run_of(4), 15, (1, 2, 3, 4, 6)),
        "large_straight": Scoring(run_of(5), 30, (2, 3, 4, 5, 6)),
        "yacht": Scoring(alike(5), 50, (5, 5, 5, 5, 5)),
    },
    upper_goal=63,
    upper_bonus=35,
    combinations=("yacht", "large_straight", "four_kind", "full_house", "small_straight"),
)
