"""Yacht, the five-dice game: its rules and a perfect coach, on the standard library alone."""

from .card import Card
from .coach import Choice, advise, bonus_chance, expected, probability
from .coach.playbook import playbook
from .errors import IllegalMove
from .rules import Box
from .simulation import simulate

__version__ = "1.3.0"
__all__ = [
    "Box",
    "Card",
    "Choice",
    "IllegalMove",
    "advise",
    "bonus_chance",
    "expected",
    "playbook",
    "probability",
    "simulate",
]
