"""Why one choice beats another. docs/teaching.md says what a reason may claim."""

from .accounts import TIE, Account, account, is_likelier, is_worse
from .comparison import Odds
from .facts import Kind, Reason, explain
from .prizes import Prize, beyond
from .temptation import alternative, runners_up

__all__ = [
    "TIE",
    "Account",
    "Kind",
    "Odds",
    "Prize",
    "Reason",
    "account",
    "alternative",
    "beyond",
    "explain",
    "is_likelier",
    "is_worse",
    "runners_up",
]
