"""Evens, a made-up game of nine boxes, one of which no other game has."""

from yacht.dice import Dice
from yacht.rules.rule_set import Rules
from yacht.rules.scoring import Scoring, alike, anything


def all_even(dice: Dice) -> bool:
    return all(face % 2 == 0 for face in dice)


RULES = Rules(
    "evens",
    {
        "all_even": Scoring(all_even, 15, example=(2, 2, 4, 6, 6)),
        "yacht": Scoring(alike(5), 40, example=(5, 5, 5, 5, 5)),
        "chance": Scoring(anything, sum, example=(1, 3, 4, 6, 6)),
    },
    combinations=("yacht", "all_even"),
    presets=("all_even=25",),
)
