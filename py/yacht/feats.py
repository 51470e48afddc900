"""Feats: what a single game can achieve, such as 300 points or a card with no zero.

A rule set's feats follow from its boxes and bonuses. How often perfect play achieves each is
measured when its tables are built, and stored beside them in `feats.json`.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import inf
from operator import ge
from pathlib import Path
from typing import Literal, NamedTuple, TypedDict

from . import profile
from .dice import FACES
from .rules import YACHT, Rules
from .rules.kinds import kinds

Kind = Literal[
    "total",
    "total-without",
    "upper-bonus",
    "upper-par",
    "upper-total",
    "box",
    "box-points",
    "served",
    "straights",
    "yachts",
    "no-zero",
    "loss",
    "flawless",
]
# A full card as `profile.row` gives it: the boxes in order, the upper bonus, the Yacht bonus.
Row = Sequence[int]

HIGH_UPPER_TOTAL = 75
FOUR_SIXES = 24
HIGH_CHANCE = 28
LOW_LOSSES = (20, 5)


class Feat(NamedTuple):
    kind: Kind
    is_met: Callable[[Row, float], object]
    """Given the full card and the points lost to mistakes."""
    figure: int = 0
    """The number in its name, if it has one."""
    box: str = ""
    """The box in its name, if it has one."""

    @property
    def id(self) -> str:
        """Such as `total-300`, `box-yacht` or `no-zero`."""
        return "-".join([str(part) for part in (self.kind, self.box, self.figure) if part])


class Rarities(TypedDict):
    """Of this many `games` of perfect play, how many achieved each feat, by its id."""

    games: int
    counts: dict[str, int]


@cache
def of(rules: Rules) -> tuple[Feat, ...]:
    """Feats of one kind come together, the easiest first."""
    skill = _of_skill() if rules.has_coach else ()
    return (*_of_totals(rules), *_of_upper_section(rules), *_of_lower_section(rules), *skill)


def achieved(rules: Rules, row: Row, loss: float | None) -> int:
    """A bit for each feat that a game achieves, in the order of `of`. None is a loss not known."""
    lost = inf if loss is None else loss
    return sum([1 << place for place, feat in enumerate(of(rules)) if feat.is_met(row, lost)])


def count(rules: Rules, perfect_rows: Sequence[Row]) -> Rarities:
    counts = {f.id: sum([bool(f.is_met(row, 0)) for row in perfect_rows]) for f in of(rules)}
    return {"games": len(perfect_rows), "counts": counts}


@cache
def rarities(rules: Rules) -> Rarities | None:
    """None for house rules, whose perfect play is not measured."""
    return None if rules.amendments else json.loads(rarities_path(rules).read_text())


def rarities_path(rules: Rules) -> Path:
    return profile.perfect_path(rules).with_name("feats.json")


def _of_totals(rules: Rules) -> Iterator[Feat]:
    """Round totals, from a little under perfect play's mean upwards: 200 to 500 in Yacht."""

    def total(points: int) -> Feat:
        return Feat("total", lambda row, _: sum(row) >= points, points)

    totals = [band["from"] for band in profile.perfect(rules.base)["bands"]][2:]
    totals.append(totals[-1] + 2 * (totals[-1] - totals[-2]))
    yield from [total(points) for points in totals if points <= rules.highest_total]
    high, yacht = totals[1] + 25, rules.boxes.index(YACHT)
    yield Feat("total-without", lambda row, _: not row[yacht] and sum(row) >= high, high, YACHT)


def _of_upper_section(rules: Rules) -> Iterator[Feat]:
    pars, boxes = list(rules.par.values()), len(FACES)
    if rules.upper_bonus:
        yield Feat("upper-bonus", lambda row, _: row[-2])
    yield _points_in(rules, rules.upper[-1], FOUR_SIXES)
    yield Feat("upper-total", lambda row, _: sum(row[:boxes]) >= HIGH_UPPER_TOTAL, HIGH_UPPER_TOTAL)
    yield Feat("upper-par", lambda row, _: all(map(ge, row, pars)))


def _of_lower_section(rules: Rules) -> Iterator[Feat]:
    def made(box: str) -> Feat:
        place = rules.boxes.index(box)
        return Feat("box", lambda row, _: row[place], box=box)

    def yachts(number: int) -> Feat:
        return Feat("yachts", lambda row, _: row[-1] >= (number - 1) * rules.yacht_bonus, number)

    straights = [rules.boxes.index(box) for box in kinds(rules).straights]
    if len(straights) > 1:
        yield Feat("straights", lambda row, _: all(row[place] for place in straights))
    if served := [(rules.boxes.index(box), pays) for box, pays in rules.served_points.items()]:
        yield Feat("served", lambda row, _: any(row[place] == pays for place, pays in served))
    yield from [_points_in(rules, box, HIGH_CHANCE) for box in sorted(kinds(rules).catch_alls)]
    yield from map(made, (YACHT, *rules.after_yacht))
    yield from map(yachts, (2, 3) if rules.yacht_bonus else ())
    yield Feat("no-zero", lambda row, _: all(row[: rules.rounds]))


def _of_skill() -> Iterator[Feat]:
    def losing_under(points: int) -> Feat:
        return Feat("loss", lambda _, loss: loss < points, points)

    yield from map(losing_under, LOW_LOSSES)
    yield Feat("flawless", lambda _, loss: loss == 0)


def _points_in(rules: Rules, box: str, points: int) -> Feat:
    place = rules.boxes.index(box)
    return Feat("box-points", lambda row, _: row[place] >= points, points, box)
