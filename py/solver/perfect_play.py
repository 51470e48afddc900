"""The profile of perfect play, from games that the coach plays on fixed seeds."""

import json
from functools import partial
from multiprocessing import get_context
from statistics import pstdev

from yacht import feats, profile
from yacht.review import perfect_card
from yacht.rules import Rules

from .sweep import Progress

GAMES = 10_000
# The feats are counted in the first so many.
FEAT_GAMES = 5_000
# The widths that a band of totals may have, and where the bands start, in widths from the mean.
WIDTHS = (25, 50, 100)
BANDS = range(-2, 4)


def write(rules: Rules, mean: float, bonus_chance: float, progress: Progress) -> None:
    rows = []
    # Fresh processes, which read the tables that were just written.
    with get_context("spawn").Pool() as pool:
        for row in pool.imap(partial(_play, rules), range(GAMES), chunksize=50):
            rows.append(row)
            progress(1)
    deviation = pstdev(map(sum, rows))
    width = max(width for width in WIDTHS if width <= max(deviation, WIDTHS[0]))
    starts = [width * (round(mean / width) + band) for band in BANDS]
    figures = profile.in_bands(rules, rows, [0, *(start for start in starts if start > 0)])
    figures["mean"], figures["upperBonus"] = mean, bonus_chance
    rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 6))
    profile.perfect_path(rules).write_text(json.dumps(rounded, indent=1) + "\n")
    rarities = feats.count(rules, rows[:FEAT_GAMES])
    feats.rarities_path(rules).write_text(json.dumps(rarities, indent=1) + "\n")


def _play(rules: Rules, number: int) -> list[int]:
    return profile.row(perfect_card(f"perfect-{number}", rules=rules))
