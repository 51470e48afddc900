"""What best play knows. These names are public; the modules inside are not."""

from .advice import (
    Choice,
    Verdict,
    advise,
    bonus_chance,
    endings,
    expected,
    outcomes,
    probability,
    verdict,
    warm_up,
)

__all__ = [
    "Choice",
    "Verdict",
    "advise",
    "bonus_chance",
    "endings",
    "expected",
    "outcomes",
    "probability",
    "verdict",
    "warm_up",
]
