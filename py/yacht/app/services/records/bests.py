"""A player's bests under one rule set, worked out from the index.

Every function takes index lines, oldest first. Of two equal games, the earlier holds the best.
"""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.days import Period
from yacht.app.vocabulary.device import Device, first_weekday

TOP = 10
RUN = 5

_total = attrgetter("total")


class Bests(NamedTuple):
    """All from uncoached games."""

    ranked: list[IndexLine]
    """The games that count for records, highest total first."""
    periods: dict[Period, IndexLine]
    """The best of this month, this week and today, where one has been played."""
    run: list[IndexLine]
    """The best `RUN` games in a row, or none."""
    daily: IndexLine | None
    cleanest: IndexLine | None
    """The game with the least loss."""


def before(tx: Transaction, saved: Saved) -> list[IndexLine]:
    """The player's other games, without those that ended after this one.

    One that ended in the future was played with the clock ahead, and so is taken for earlier.
    """
    now = datetime.fromisoformat(tx.now).timestamp()
    ended = saved.ended if saved.status != "playing" else now
    return [line for line in tx.lines if line.id != saved.id and not ended < line.ended <= now]


def of(lines: Sequence[IndexLine], rules: str, today: str, device: Device) -> Bests:
    games = ranked(lines, rules)
    graded = [line for line in showing_skill(lines, rules) if line.loss is not None]
    return Bests(
        games,
        of_periods(games, today, device),
        _best_run(lines, rules),
        next((game for game in games if game.day), None),
        min(graded, key=lambda line: line.loss or 0, default=None),
    )


def ranked(lines: Sequence[IndexLine], rules: str, coached: bool = False) -> list[IndexLine]:
    """The games that count for the coached or the uncoached records, highest total first."""
    games = [
        line
        for line in lines
        if line.rules == rules and line.coached == coached and policy.counts_for_records(line)
    ]
    return sorted(games, key=_total, reverse=True)


def of_periods(games: Sequence[IndexLine], today: str, device: Device) -> dict[Period, IndexLine]:
    """Among `ranked` games. A game belongs to the day of its first roll."""
    return {
        period: best
        for period, start in days.period_starts(today, first_weekday(device)).items()
        if (best := next((game for game in games if start <= game.day_begun <= today), None))
    }


def average(games: Sequence[IndexLine]) -> float:
    return sum(map(_total, games)) / len(games)


def _best_run(lines: Sequence[IndexLine], rules: str) -> list[IndexLine]:
    """The `RUN` games in a row with the highest sum. An abandoned game ends a row."""
    best: list[IndexLine] = []
    latest: list[IndexLine] = []
    most = 0
    for line in lines:
        if line.rules != rules:
            continue
        if policy.counts_for_records(line) and not line.coached:
            latest = [*latest[1 - RUN :], line]
            if len(latest) == RUN and (points := sum(map(_total, latest))) > most:
                best, most = latest, points
        elif policy.counts_as_abandoned(line):
            latest = []
    return best


def showing_skill(lines: Sequence[IndexLine], rules: str) -> list[IndexLine]:
    """The uncoached games whose dice the player had not seen before."""
    return [g for g in lines if g.rules == rules and not g.repeated and policy.shows_skill(g)]
