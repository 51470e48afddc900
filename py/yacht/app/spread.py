"""How a set of complete cards is spread: the player's own, or those of perfect play."""

import json
from bisect import bisect_right
from collections import Counter
from math import sqrt
from pathlib import Path

from ..rules import BOXES, Box
from . import Json

# The lowest total of each band but the first.
BANDS = (150, 200, 250, 300, 350, 400)
PERFECT_PLAY = Path(__file__).with_name("perfect_play.json")


def describe(cards: list[list[int]]) -> Json | None:
    """Each card is its boxes in order and then both bonuses, as in a summary."""
    if not cards:
        return None
    games, totals = len(cards), list(map(sum, cards))
    mean = sum(totals) / games
    *boxes, upper_bonuses, _ = zip(*cards, strict=True)
    columns = dict(zip(BOXES, boxes, strict=True))
    bands = Counter(bisect_right(BANDS, total) for total in totals)
    return {
        "games": games,
        "mean": mean,
        "deviation": sqrt(sum((total - mean) ** 2 for total in totals) / games),
        "bands": [
            {"from": lowest, "share": bands[band] / games}
            for band, lowest in enumerate((0, *BANDS))
        ],
        "boxes": {box: sum(column) / games for box, column in columns.items()},
        "upperBonus": 1 - upper_bonuses.count(0) / games,
        "yacht": 1 - columns[Box.YACHT].count(0) / games,
    }


def perfect_play() -> Json:
    """`describe` of many perfect games, as `python build.py tables` wrote it."""
    figures: Json = json.loads(PERFECT_PLAY.read_text())
    return figures
