"""Feats: what a single game can achieve, such as 300 points or a card with no zero.

A rule set's boxes and bonuses suggest the candidates. When its tables are built, those that perfect
play achieves are counted into `feats.json`, and only they are feats.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import inf
from operator import ge
from typing import Literal, NamedTuple

from . import tables
from .card import Card
from .dice import FACES
from .rules import YACHT, Rules
from .rules.kinds import kinds

Kind = Literal[
    "total",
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
# A full card, as `row_of` gives it.
Row = Sequence[int]

HIGH_UPPER_TOTAL = 75
FOUR_SIXES = 24
LOW_LOSSES = (20, 5)
MOST_YACHTS = 3
# House rules are not measured. Under the rules that are, perfect play gets at least this near to
# the best card with `MOST_YACHTS`.
WITHIN_REACH = 0.85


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


@cache
def of(rules: Rules) -> tuple[Feat, ...]:
    """Feats of one kind come together, the easiest first."""
    seen = tables.facts("feats", rules)["counts"]
    return tuple([feat for feat in candidates(rules) if feat.id in seen])


def row_of(card: Card) -> list[int]:
    """The boxes in order, with 0 for a free one, and then the upper bonus and the Yacht bonus."""
    boxes = [card.boxes.get(box, 0) for box in card.rules.boxes]
    return [*boxes, card.upper_bonus, card.yacht_bonus]


def achieved(rules: Rules, row: Row, loss: float | None) -> int:
    """A bit for each feat that a game achieves, in the order of `of`. None is a loss not known."""
    lost = inf if loss is None else loss
    return sum([1 << place for place, feat in enumerate(of(rules)) if feat.is_met(row, lost)])


def candidates(rules: Rules) -> tuple[Feat, ...]:
    skill = _of_skill() if rules.has_coach else ()
    return (*_of_totals(rules), *_of_upper_section(rules), *_of_lower_section(rules), *skill)


def _of_totals(rules: Rules) -> Iterator[Feat]:
    """Round totals, from a little under perfect play's mean upwards: 200 to 500 in Yacht."""

    def total(points: int) -> Feat:
        return Feat("total", lambda row, _: sum(row) >= points, points)

    totals = tables.facts("perfect_play", rules)["roundTotals"]
    best_card = rules.highest_total - rules.yacht_bonus * (rules.rounds - MOST_YACHTS)
    most = WITHIN_REACH * best_card if rules.amendments else best_card
    yield from [total(points) for points in totals if points <= most]


def _of_upper_section(rules: Rules) -> Iterator[Feat]:
    pars, boxes, sixes = list(rules.par.values()), len(FACES), rules.upper[-1]
    if rules.upper_bonus:
        yield Feat("upper-bonus", lambda row, _: row[-2])
    yield Feat("box-points", lambda row, _: row[boxes - 1] >= FOUR_SIXES, FOUR_SIXES, sixes)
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
    yield from map(made, (YACHT, *rules.after_yacht))
    yield from map(yachts, range(2, MOST_YACHTS + 1) if rules.yacht_bonus else ())
    yield Feat("no-zero", lambda row, _: all(row[: rules.rounds]))


def _of_skill() -> Iterator[Feat]:
    def losing_under(points: int) -> Feat:
        return Feat("loss", lambda _, loss: loss < points, points)

    yield from map(losing_under, LOW_LOSSES)
    yield Feat("flawless", lambda _, loss: loss == 0)
