"""Classic Yacht: 12 boxes and no bonus."""

from .rule_set import Rules
from .scoring import Scoring, alike, anything, full_house, straight_of, sum_of_alike

RULES = Rules(
    "yacht12",
    {
        "four_kind": Scoring(alike(4), sum_of_alike(4), (6, 6, 6, 6, 1), wording="sum_of_four"),
        "full_house": Scoring(full_house, sum, (2, 2, 5, 5, 5), wording="full_house_sum"),
        "small_straight": straight_of((1, 2, 3, 4, 5), 30, "one_to_five"),
        "large_straight": straight_of((2, 3, 4, 5, 6), 30, "two_to_six"),
        "yacht": Scoring(alike(5), 50, (5, 5, 5, 5, 5)),
        "chance": Scoring(anything, sum, (1, 3, 4, 6, 6)),
    },
    combinations=("yacht", "large_straight", "small_straight", "four_kind", "full_house"),
)
