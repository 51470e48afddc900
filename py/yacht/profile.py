"""Statistics of many full cards, such as the mean total, and the stored ones of perfect play."""

import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from typing import TypedDict

from .card import Card
from .errors import Refusal
from .rules import YACHT, Rules

# `from` is the band's lowest total.
Band = TypedDict("Band", {"from": int, "share": float})


class Profile(TypedDict):
    games: int
    mean: float
    deviation: float
    bands: list[Band]
    boxes: dict[str, float]
    upperBonus: float
    yacht: float


def row(card: Card) -> list[int]:
    """A full card's boxes in order, and then both bonuses."""
    return [*(card.boxes[box] for box in card.rules.boxes), card.upper_bonus, card.yacht_bonus]


def in_bands(rules: Rules, rows: Sequence[Sequence[int]], starts: Sequence[int]) -> Profile:
    """The profile of these `row`s. `starts` are the lowest totals of the bands, rising from 0."""
    games, totals = len(rows), list(map(sum, rows))
    mean = sum(totals) / games
    *boxes, upper_bonuses, _ = zip(*rows, strict=True)
    columns = dict(zip(rules.boxes, boxes, strict=True))
    bands = Counter(bisect_right(starts, total) - 1 for total in totals)
    return {
        "games": games,
        "mean": mean,
        "deviation": sqrt(sum((total - mean) ** 2 for total in totals) / games),
        "bands": [{"from": start, "share": bands[n] / games} for n, start in enumerate(starts)],
        "boxes": {box: sum(column) / games for box, column in columns.items()},
        "upperBonus": 1 - upper_bonuses.count(0) / games,
        "yacht": 1 - columns[YACHT].count(0) / games,
    }


@cache
def perfect(rules: Rules) -> Profile:
    """Measured by the solver over many games. Its mean and share of upper bonuses are exact."""
    if rules.amendments:
        raise Refusal("no_profile", f"perfect play is not measured for the house rules {rules.id}")
    profile: Profile = json.loads(perfect_path(rules).read_bytes())
    return profile


def perfect_path(rules: Rules) -> Path:
    """The solver writes this file beside the tables. Unlike them, it ships inside the engine."""
    return Path(__file__).parent / "tables" / rules.id / "perfect_play.json"
