"""The days of the daily game, written YYYY-MM-DD, and their seeds."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import lru_cache

SEED_PREFIX = "daily-"
# The daily game number 1.
FIRST_DAY = "2026-01-01"


def seed_of(day: str) -> str:
    return SEED_PREFIX + day


def day_of(seed: str) -> str | None:
    """The day whose daily game has this seed, if there is one."""
    day = seed.removeprefix(SEED_PREFIX)
    return day if day != seed and is_day(day) else None


@lru_cache(maxsize=64)
def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def shifted(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def number(day: str) -> int | None:
    """None for a day before the first, which a link can still open."""
    count = _ordinal(day) - _ordinal(FIRST_DAY) + 1
    return count if count > 0 else None


def streak(played: Collection[str], today: str) -> int:
    """Days in a row. It lasts while today's game is still to play, and may include tomorrow's."""
    now = _ordinal(today)
    return max((len(run) for run in _runs(played) if run[-1] >= now - 1), default=0)


def longest_streak(played: Collection[str]) -> int:
    return max(map(len, _runs(played)), default=0)


def _runs(played: Collection[str]) -> list[range]:
    runs: list[range] = []
    for day in sorted(map(_ordinal, played)):
        first = runs.pop().start if runs and runs[-1].stop == day else day
        runs.append(range(first, day + 1))
    return runs


def _ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()
