"""The mean of a sample with its standard error, and whether a series has really changed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import inf, sqrt
from typing import NamedTuple

# In standard errors. It is so high because every split of a series is tried, after every new value.
REAL_CHANGE = 3.8


class Estimate(NamedTuple):
    """`error` is the standard error: infinite when the sample is too small to tell."""

    value: float
    error: float
    freedom: int

    @property
    def margin(self) -> float:
        """The truth is this near the value 19 times in 20."""
        return self.error * _students_t(self.freedom) if self.freedom > 0 else inf


class Change(NamedTuple):
    """The means of a series before the value with the index `start`, and from there on."""

    start: int
    before: float
    after: float


def mean_of(values: Sequence[float]) -> Estimate:
    """
    >>> mean_of([1, 3])
    Estimate(value=2.0, error=1.0, freedom=1)
    """
    count = len(values)
    mean = sum(values) / count
    scatter = sum([(value - mean) ** 2 for value in values])
    return Estimate(mean, sqrt(scatter / (count - 1) / count) if count > 1 else inf, count - 1)


def change_in(values: Sequence[float], sureness: float = REAL_CHANGE) -> Change | None:
    """The clearest split into earlier and later values, if chance does not explain it.

    It is Mann and Whitney's test. That goes by ranks, so one dreadful game proves nothing.

    >>> change_in([30, 34] * 10 + [20, 22] * 5)
    Change(start=20, before=32.0, after=21.0)
    """
    count, ordered = len(values), sorted(values)
    ranks = [(bisect_left(ordered, v) + bisect_right(ordered, v) - count) / 2 for v in values]
    splits = [
        (abs(total) / sqrt(start * (count - start) * (count + 1) / 12), start)
        for start, total in enumerate(accumulate(ranks[:-1]), 1)
    ]
    errors, start = max(splits, default=(0, 0))
    if errors < sureness:
        return None
    return Change(start, mean_of(values[:start]).value, mean_of(values[start:]).value)


def _students_t(freedom: int) -> float:
    """Its 97.5th percentile; from three degrees of freedom on, a fit within 1%."""
    return (12.706, 4.303)[freedom - 1] if freedom < 3 else 1.96 + 2.4 / (freedom - 1.03)
