"""A player's bests under one rule set, worked out from the index.

Every function takes index lines, oldest first. Of two equal games, the earlier holds the best.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from yacht.app.storage import history, policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.days import Period
from yacht.app.vocabulary.device import first_weekday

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


def of(tx: Transaction, lines: Sequence[IndexLine], rules: str) -> Bests:
    games = ranked(lines, rules)
    periods = {
        period: best
        for period, start in period_starts(tx).items()
        if (best := best_between(games, start, tx.today))
    }
    dailies = [line for line in uncoached_dailies(lines, tx.today) if line.rules == rules]
    graded = [line for line in showing_skill(lines, rules) if line.loss is not None]
    return Bests(
        games,
        periods,
        best_run(lines, rules),
        max(dailies, key=_total, default=None),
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


def counts_uncoached(line: IndexLine) -> bool:
    return not line.coached and policy.counts_for_records(line)


def period_starts(tx: Transaction) -> dict[Period, str]:
    return days.period_starts(tx.today, first_weekday(tx.device))


def best_between(games: Sequence[IndexLine], first: str, last: str) -> IndexLine | None:
    """Among `ranked` games, the best that was begun from the first day to the last."""
    return next((game for game in games if first <= game.day_begun <= last), None)


def average(games: Sequence[IndexLine]) -> float:
    return sum(map(_total, games)) / len(games)


def best_run(lines: Sequence[IndexLine], rules: str) -> list[IndexLine]:
    """The `RUN` games in a row with the highest sum. An abandoned game ends a row."""
    best: list[IndexLine] = []
    latest: list[IndexLine] = []
    most = 0
    for line in lines:
        if line.rules != rules:
            continue
        if counts_uncoached(line):
            latest = [*latest[1 - RUN :], line]
            if len(latest) == RUN and (points := sum(map(_total, latest))) > most:
                best, most = latest, points
        elif policy.counts_as_abandoned(line):
            latest = []
    return best


def counted_dailies(lines: Sequence[IndexLine], today: str) -> dict[str, IndexLine]:
    """By day. One that was played with the clock set ahead waits for its day to open."""
    counted = policy.counted_dailies([line for line in lines if line.day])
    tomorrow = days.shifted(today, 1)
    return {day: line for day, line in counted.items() if day <= tomorrow}


def uncoached_dailies(lines: Sequence[IndexLine], today: str) -> list[IndexLine]:
    return [line for line in counted_dailies(lines, today).values() if not line.coached]


def showing_skill(lines: Sequence[IndexLine], rules: str) -> list[IndexLine]:
    """The uncoached games whose dice the player had not seen before."""
    firsts = history.first_on_their_dice(lines)
    return [
        line
        for line in lines
        if line.rules == rules and line.id in firsts and policy.shows_skill(line)
    ]
