"""Classic Yacht: 12 boxes and no bonus."""

from .rule_set import Rules
from .scoring import Scoring, alike, anything, exactly, full_house, sum_of_alike

RULES = Rules(
    "yacht12",
    {
        "four_kind": Scoring(alike(4), sum_of_alike(4), example=(6, 6, 6, 6, 1)),
        "full_house": Scoring(full_house, sum, example=(2, 2, 5, 5, 5)),
        "small_straight": Scoring(exactly((1, 2, 3, 4, 5)), 30, example=(1, 2, 3, 4, 5)),
        "large_straight": Scoring(exactly((2, 3, 4, 5, 6)), 30, example=(2, 3, 4, 5, 6)),
        "yacht": Scoring(alike(5), 50, example=(5, 5, 5, 5, 5)),
        "chance": Scoring(anything, sum, example=(1, 3, 4, 6, 6)),
    },
    combinations=("yacht", "large_straight", "small_straight", "four_kind", "full_house"),
)
