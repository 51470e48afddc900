"""Generala: 11 boxes, more for a combination served on the first roll, and the double."""

from .rule_set import Rules
from .scoring import ACE_HIGH, Scoring, alike, exactly, full_house

STRAIGHTS = (1, 2, 3, 4, 5), (2, 3, 4, 5, 6), ACE_HIGH

RULES = Rules(
    "generala",
    {
        "straight": Scoring(
            exactly(*STRAIGHTS), 20, served=25, ace_high=True, example=(2, 3, 4, 5, 6)
        ),
        "full_house": Scoring(full_house, 30, (2, 2, 5, 5, 5), served=35, name="full"),
        "four_kind": Scoring(
            alike(4), 40, (6, 6, 6, 6, 1), served=45, name="poker", wording="poker"
        ),
        "yacht": Scoring(alike(5), 50, (5, 5, 5, 5, 5), name="generala"),
        "double_yacht": Scoring(alike(5), 100, after_yacht=True, example=(3, 3, 3, 3, 3)),
    },
    served_wins=True,
    zero_is_crossed_out=True,
    combinations=("double_yacht", "yacht", "straight", "four_kind", "full_house"),
    presets=("yacht=60", "double_yacht=0"),
)
