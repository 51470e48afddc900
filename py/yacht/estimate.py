"""The mean and the trend of a sample, each with its standard error."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple


class Estimate(NamedTuple):
    """`error` is the standard error: infinite when the sample is too small to tell."""

    value: float
    error: float
    freedom: int

    @property
    def margin(self) -> float:
        """The truth is this near the value 19 times in 20."""
        return self.error * _students_t(self.freedom) if self.freedom > 0 else inf

    @property
    def sure_sign(self) -> int:
        """1 or -1 if the value is further from zero than its margin, else 0."""
        return (self.value > self.margin) - (self.value < -self.margin)


def mean_of(values: Sequence[float]) -> Estimate:
    """
    >>> mean_of([1, 3])
    Estimate(value=2.0, error=1.0, freedom=1)
    """
    count = len(values)
    mean = sum(values) / count
    scatter = sum([(value - mean) ** 2 for value in values])
    return Estimate(mean, sqrt(scatter / (count - 1) / count) if count > 1 else inf, count - 1)


def slope_of(values: Sequence[float]) -> Estimate:
    """The rise from one value to the next of the least-squares line through three or more."""
    count, mean = len(values), sum(values) / len(values)
    points = [(place - (count - 1) / 2, value - mean) for place, value in enumerate(values)]
    width = sum([x * x for x, _ in points])
    slope = sum([x * y for x, y in points]) / width
    scatter = sum([(y - slope * x) ** 2 for x, y in points])
    return Estimate(slope, sqrt(scatter / (count - 2) / width), count - 2)


def _students_t(freedom: int) -> float:
    """Its 97.5th percentile; from three degrees of freedom on, a fit within 1%."""
    return (12.706, 4.303)[freedom - 1] if freedom < 3 else 1.96 + 2.4 / (freedom - 1.03)
