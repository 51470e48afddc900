"""The rule sets: what one is, their shared scoring, house rules, and a file for each game."""

from .registry import MAIN, RULE_SETS, find, in_order
from .rule_set import MAX_PLAYERS, ROLLS, Joker, Rules
from .scoring import YACHT
from .yacht13 import Box

__all__ = [
    "MAIN",
    "MAX_PLAYERS",
    "ROLLS",
    "RULE_SETS",
    "YACHT",
    "Box",
    "Joker",
    "Rules",
    "find",
    "in_order",
]
