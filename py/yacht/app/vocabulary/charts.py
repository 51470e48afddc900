"""A line chart, laid out for the page to draw. Every x and y is a percentage of its size."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple, TypedDict

from .messages import Message, figure, percent


class Point(NamedTuple):
    """`place` is along the bottom axis, and `label` names the point in the table of figures."""

    place: float
    value: float
    label: Message


class ChartMark(TypedDict):
    """A point that can be pressed. `style` is a class for it."""

    index: int
    label: Message
    style: str


class ChartPoint(TypedDict):
    x: float
    y: float
    label: Message
    figure: Message


class Tick(TypedDict):
    at: float
    label: Message


class Chart(TypedDict):
    title: Message
    # The names of the bottom axis and of the values.
    axes: list[Message]
    points: list[ChartPoint]
    across: list[Tick]
    down: list[Tick]
    # The y of a dashed level.
    reference: float | None
    marks: list[ChartMark]


def line_chart(
    title: Message,
    axes: tuple[Message, Message],
    points: Sequence[Point],
    write: Callable[[float], Message] = lambda value: figure(value, 1),
    is_share: bool = False,
    reference: float | None = None,
    marks: Sequence[ChartMark] = (),
) -> Chart:
    """`write` words a value for the table. A share's axis is in percent, and stays within 100."""
    values = [point.value for point in points]
    levels = round_scale(values if reference is None else [*values, reference])
    if is_share and levels[-1] > 1:
        levels = round_scale([0, 1])
    first, last = points[0].place, points[-1].place
    x, y = _percent_between(first, last), _percent_between(levels[-1], levels[0])
    step = (levels[1] - levels[0]) * (100 if is_share else 1)
    decimals, tick = max(0, -floor(log10(step) + 1e-9)), percent if is_share else figure
    return {
        "title": title,
        "axes": list(axes),
        "points": [
            {"x": x(place), "y": y(value), "label": label, "figure": write(value)}
            for place, value, label in points
        ],
        "across": [{"at": x(place), "label": figure(place)} for place in round_ticks(first, last)],
        "down": [{"at": y(level), "label": tick(level, decimals)} for level in levels],
        "reference": None if reference is None else y(reference),
        "marks": list(marks),
    }


def round_scale(values: Sequence[float]) -> list[float]:
    """A few round, evenly spaced numbers that span the values.

    >>> round_scale([146.2, 254.6])
    [100, 150, 200, 250, 300]
    """
    least, most = min(values), max(values)
    step = _round_step((most - least or abs(most) or 1) / 4)
    first = floor(least / step)
    return [step * n for n in range(first, max(ceil(most / step), first + 1) + 1)]


def round_ticks(least: float, most: float) -> list[float]:
    """A few round whole numbers between two others.

    >>> round_ticks(0, 13)
    [0, 2, 4, 6, 8, 10, 12]
    """
    step = _round_step(max((most - least) / 7, 1))
    return [step * n for n in range(ceil(least / step), floor(most / step) + 1)]


def _round_step(rough: float) -> float:
    """The next of 1, 2, 5, 10, 20 … at any scale."""
    unit: float = 10 ** floor(log10(rough))
    return unit * next((factor for factor in (1, 2, 5) if factor * unit >= rough), 10)


def _percent_between(start: float, end: float) -> Callable[[float], float]:
    return lambda value: 50 if start == end else round(100 * (value - start) / (end - start), 2)
