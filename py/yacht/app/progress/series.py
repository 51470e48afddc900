"""A figure for each game, in order of play, as a chart can show it."""

from collections.abc import Sequence
from typing import TypedDict

from ...estimate import slope_of

MOST_POINTS = 60
# Through fewer games, a line says nothing.
GAMES_FOR_A_TREND = 5


class Run(TypedDict):
    """The mean of some games in a row, numbered from 1."""

    first: int
    last: int
    value: float


class Trend(TypedDict):
    """The least-squares line through every game."""

    # Its values at the middle of the first run and of the last.
    ends: list[float]
    # From the first game to the last.
    rise: float
    # 0 while the rise is within its own margin.
    sign: int


class Series(TypedDict):
    runs: list[Run]
    trend: Trend | None


def series(values: Sequence[float]) -> Series:
    size = -(-len(values) // MOST_POINTS) or 1
    parts = ((start, values[start : start + size]) for start in range(0, len(values), size))
    runs: list[Run] = [
        {"first": start + 1, "last": start + len(part), "value": sum(part) / len(part)}
        for start, part in parts
    ]
    return {"runs": runs, "trend": _trend(values, runs)}


def _trend(values: Sequence[float], runs: list[Run]) -> Trend | None:
    games = len(values)
    if games < GAMES_FOR_A_TREND:
        return None
    slope, mean = slope_of(values), sum(values) / games
    from_middle = [(run["first"] + run["last"] - games - 1) / 2 for run in (runs[0], runs[-1])]
    return {
        "ends": [mean + slope.value * distance for distance in from_middle],
        "rise": slope.value * (games - 1),
        "sign": slope.sure_sign,
    }
