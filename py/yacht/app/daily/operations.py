"""The calendar of the daily game."""

from datetime import date
from typing import Literal, TypedDict

from .. import days, policy
from ..storage import history
from ..storage.history import IndexLine


class CalendarDay(TypedDict):
    day: str
    # `practice` was played but does not count, and `closed` cannot be played yet.
    state: Literal["counted", "playing", "practice", "open", "closed"]
    total: int | None


class Calendar(TypedDict):
    today: CalendarDay
    number: int | None
    streak: int
    longestStreak: int
    daysPlayed: int
    # The days of the month shown, and the months on either side, as YYYY-MM.
    days: list[CalendarDay]
    earlier: str | None
    later: str | None


def calendar(lines: list[IndexLine], today: str, month: str | None) -> Calendar:
    games = history.in_order([line for line in map(IndexLine._make, lines) if line.day])
    firsts, counted = policy.first_tries(games), policy.counted_dailies(games)
    first = date.fromisoformat(f"{month or today[:7]}-01").isoformat()
    in_month = [day for n in range(31) if (day := days.shifted(first, n))[:7] == first[:7]]
    before, after = days.shifted(first, -1), days.shifted(in_month[-1], 1)

    def described(day: str) -> CalendarDay:
        if not (game := firsts.get(day)):
            return {"day": day, "state": "open" if day <= today else "closed", "total": None}
        if not policy.is_complete(game):
            return {"day": day, "state": "playing", "total": None}
        return {
            "day": day,
            "state": "counted" if day in counted else "practice",
            "total": game.total,
        }

    return {
        "today": described(today),
        "number": days.number(today),
        "streak": days.streak(counted, today),
        "longestStreak": days.longest_streak(counted),
        "daysPlayed": len(counted),
        "days": list(map(described, in_month)),
        "earlier": before[:7] if before >= min([days.FIRST_DAY, *firsts]) else None,
        "later": after[:7] if after <= today or after in firsts else None,
    }
