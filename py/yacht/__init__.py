"""Yacht, the five-dice game: its rules and a perfect coach, on the standard library alone."""

from typing import TYPE_CHECKING

from .card import Card
from .errors import IllegalMove
from .rules import Box

if TYPE_CHECKING:
    from .coach import Choice, advise, bonus_chance, expected, probability

__version__ = "1.0.0"
__all__ = [
    "Box",
    "Card",
    "Choice",
    "IllegalMove",
    "advise",
    "bonus_chance",
    "expected",
    "probability",
]


def __getattr__(name: str) -> object:
    """The coach is imported at first use, so that it never delays the first roll."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import coach

    return getattr(coach, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
