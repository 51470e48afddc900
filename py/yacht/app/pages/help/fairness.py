"""Whether counts of the six faces look like fair dice, by Pearson's chi-squared test."""

from math import erfc, exp, pi, sqrt

from yacht.dice import FACES

# About two games. With fewer dice, even a heavily loaded one would pass.
ENOUGH_DICE = 240
UNUSUAL, SUSPECT = 0.05, 0.001


def _tail(statistic: float) -> float:
    """The chi-squared survival function, in its closed form for five degrees of freedom."""
    half = statistic / 2
    return erfc(sqrt(half)) + sqrt(2 * statistic / pi) * exp(-half) * (1 + statistic / 3)


def chance_of_as_uneven(counts: list[int]) -> float:
    """How often fair dice stray at least this far from even counts."""
    even = sum(counts) / len(FACES)
    return _tail(sum((count - even) ** 2 / even for count in counts))
