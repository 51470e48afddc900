"""Yacht, the five-dice game: its rules and a perfect coach, on the standard library alone."""

from importlib import import_module
from typing import TYPE_CHECKING

from .card import Card
from .errors import IllegalMove
from .rules import Box

if TYPE_CHECKING:
    from .coach import Choice, advise, bonus_chance, expected, probability
    from .simulation import simulate

__version__ = "1.2.0"
__all__ = [
    "Box",
    "Card",
    "Choice",
    "IllegalMove",
    "advise",
    "bonus_chance",
    "expected",
    "probability",
    "simulate",
]


def __getattr__(name: str) -> object:
    """The coach is imported at first use, so that it never delays the first roll."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("yacht.simulation" if name == "simulate" else "yacht.coach"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
