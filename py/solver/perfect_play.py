"""Statistics of perfect play, from games that the coach plays on fixed seeds."""

import json
from collections.abc import Sequence
from functools import partial
from multiprocessing import get_context
from statistics import pstdev
from typing import Any

from yacht import feats, tables
from yacht.review import perfect_card
from yacht.rules import YACHT, Rules

from .sweep import Progress

GAMES = 10_000
# The feats are counted in the first so many.
FEAT_GAMES = 5_000
# The totals that are feats lie so many steps from the mean, and a step has one of these widths.
STEPS = (-1, 0, 1, 2, 3, 5)
WIDTHS = (25, 50, 100)


def write(rules: Rules, mean: float, bonus_chance: float, progress: Progress) -> None:
    rows = []
    # Fresh processes, which read the tables that were just written.
    with get_context("spawn").Pool() as pool:
        for row in pool.imap(partial(_play, rules), range(GAMES), chunksize=50):
            rows.append(row)
            progress(1)
    deviation, yacht = pstdev(map(sum, rows)), rules.boxes.index(YACHT)
    width = max(width for width in WIDTHS if width <= max(deviation, WIDTHS[0]))
    figures = {
        "games": GAMES,
        "mean": round(mean, 6),
        "deviation": round(deviation, 6),
        "upperBonus": round(bonus_chance, 6),
        "yacht": sum([bool(row[yacht]) for row in rows]) / GAMES,
        "roundTotals": [width * (round(mean / width) + step) for step in STEPS],
    }
    _store("perfect_play", rules, figures)
    _store("feats", rules, count_feats(rules, rows[:FEAT_GAMES]))


def count_feats(rules: Rules, rows: Sequence[feats.Row]) -> dict[str, Any]:
    """How many of these cards of perfect play achieve each feat. One that none does is no feat."""
    counts = {f.id: sum([bool(f.is_met(row, 0)) for row in rows]) for f in feats.candidates(rules)}
    return {"games": len(rows), "counts": {id_: times for id_, times in counts.items() if times}}


def _store(name: tables.Facts, rules: Rules, figures: object) -> None:
    tables.facts_path(name, rules).write_text(json.dumps(figures, indent=1) + "\n")
    tables.facts.cache_clear()


def _play(rules: Rules, number: int) -> list[int]:
    return feats.row_of(perfect_card(f"perfect-{number}", rules=rules))
