"""The streak of daily games, and the missed day that can still save it."""

from collections.abc import Sequence

from yacht.app.services import seating
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days


def is_waiting(tx: Transaction, day: str, lines: Sequence[IndexLine]) -> bool:
    """Whether the game of today or yesterday can still be played, or finished, and count."""
    if tries := [line for line in lines if line.day == day]:
        return any(policy.kind(line) == "daily" and not policy.is_complete(line) for line in tries)
    return not seating.is_spent(tx, days.seed_of(day))


def current(tx: Transaction, lines: Sequence[IndexLine], today: str) -> list[str]:
    """The days of the streak. It lasts while today's game, or yesterday's, is still waiting."""
    may_make_up = is_waiting(tx, days.shifted(today, -1), lines)
    return days.current_run(policy.counted_dailies(lines), today, may_make_up)


def made_by(tx: Transaction, saved: Saved) -> tuple[int, int]:
    """The streak's length before and after a game ended, or 0 and 0 if it was no part of it."""
    lines = [line for line in tx.lines if line.day and line.ended <= saved.ended]
    after = current(tx, lines, saved.day_ended)
    if saved.day not in after or policy.counted_dailies(lines)[saved.day].id != saved.id:
        return 0, 0
    # A day that was made up may have joined two runs.
    return len(days.longest_run(set(after) - {saved.day}, saved.day_ended)), len(after)
