"""Yacht, the five-dice game: its rules and a perfect coach, on the standard library alone."""

from .card import Card
from .errors import IllegalMove
from .rules import Box

__version__ = "1.0.0"
__all__ = ["Box", "Card", "IllegalMove"]
