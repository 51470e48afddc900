"""Whether counts of the six faces look like fair dice, by Pearson's chi-squared test."""

from math import erfc, exp, pi, sqrt

from ...dice import FACES
from ..protocol import Json

# About two games. With fewer dice, even a heavily loaded one would pass.
ENOUGH_DICE = 240
UNUSUAL, SUSPECT = 0.05, 0.001


def judge(counts: list[int]) -> Json:
    """`chance` is how often fair dice stray at least this far from even counts."""
    counts = counts or [0] * len(FACES)
    dice = sum(counts)
    even = dice / len(FACES)
    figures = {"counts": counts, "dice": dice, "even": even}
    if dice < ENOUGH_DICE:
        return figures | {"verdict": "too_few", "chance": None}
    chance = _tail(sum((count - even) ** 2 / even for count in counts))
    verdict = "fair" if chance >= UNUSUAL else "unusual" if chance >= SUSPECT else "suspect"
    return figures | {"verdict": verdict, "chance": chance}


def _tail(statistic: float) -> float:
    """The chi-squared survival function, in its closed form for five degrees of freedom."""
    half = statistic / 2
    return erfc(sqrt(half)) + sqrt(2 * statistic / pi) * exp(-half) * (1 + statistic / 3)
