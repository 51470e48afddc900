"""Days, written YYYY-MM-DD: the daily game's seeds and streaks, and the periods of the bests."""

from collections.abc import Collection
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal

SEED_PREFIX = "daily-"
# The day of daily game number 1.
FIRST_DAY = "2026-01-01"
WEEK = 7

Period = Literal["month", "week", "today"]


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
    """The daily game's number. None for a day before the first, which a link can still open."""
    count = _ordinal(day) - _ordinal(FIRST_DAY) + 1
    return count if count > 0 else None


def place_in_week(day: str, first_weekday: int) -> int:
    """From 0, in a week that starts on `first_weekday`: 1 for Monday, up to 7 for Sunday."""
    return (date.fromisoformat(day).isoweekday() - first_weekday) % WEEK


def period_starts(today: str, first_weekday: int) -> dict[Period, str]:
    """The first day of this month, of this week and of today."""
    return {
        "month": date.fromisoformat(today).replace(day=1).isoformat(),
        "week": shifted(today, -place_in_week(today, first_weekday)),
        "today": today,
    }


def runs(played: Collection[str], today: str) -> list[list[str]]:
    """The days played, grouped into days in a row, oldest first.

    Tomorrow counts, since its game opens from a link. A later day does not: it can only have been
    played with the clock set ahead.
    """
    found: list[list[str]] = []
    previous, tomorrow = 0, shifted(today, 1)
    for day in sorted([day for day in played if day <= tomorrow]):
        if _ordinal(day) != previous + 1:
            found.append([])
        found[-1].append(day)
        previous = _ordinal(day)
    return found


def current_run(played: Collection[str], today: str, may_make_up: bool = True) -> list[str]:
    """The days of the streak. It needs neither today nor a yesterday that can be made up."""
    last = shifted(today, -2 if may_make_up else -1)
    return max([run for run in runs(played, today) if run[-1] >= last], key=len, default=[])


def longest_run(played: Collection[str], today: str) -> list[str]:
    return max(runs(played, today), key=len, default=[])


def _ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()
