"""The main game: 13 boxes, both bonuses and the forced joker."""

from enum import StrEnum

from .rule_set import Rules
from .scoring import Scoring, alike, anything, full_house, run_of


class Box(StrEnum):
    """A box of the main game's scorecard. Its value is its id."""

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


RULES = Rules(
    "yacht13",
    {
        "three_kind": Scoring(alike(3), sum, example=(4, 4, 4, 2, 6)),
        "four_kind": Scoring(alike(4), sum, example=(6, 6, 6, 6, 1)),
        "full_house": Scoring(full_house, 25, example=(2, 2, 5, 5, 5)),
        "small_straight": Scoring(run_of(4), 30, example=(1, 2, 3, 4, 6)),
        "large_straight": Scoring(run_of(5), 40, example=(2, 3, 4, 5, 6)),
        "yacht": Scoring(alike(5), 50, example=(5, 5, 5, 5, 5)),
        "chance": Scoring(anything, sum, example=(1, 3, 4, 6, 6)),
    },
    upper_goal=63,
    upper_bonus=35,
    yacht_bonus=100,
    combinations=(
        *("yacht", "large_straight", "four_kind", "full_house", "small_straight", "three_kind"),
    ),
    presets=("joker=none,yacht_bonus=0", "yacht_bonus=50"),
    box_type=Box,
)
