"""The progress of practice: the positions to come back to, and when. See `docs/progress.md`."""

import json
from datetime import date, datetime
from typing import Any, NamedTuple

from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.puzzles import key_of, position_of

from . import documents
from .documents import count

KEY = "practice"
VERSION = 1
# The days until a position returns, after each right answer in a row. One more solves it.
INTERVALS = (1, 3, 7, 21)
SOLVED = len(INTERVALS) + 1
MOST_POSITIONS = 600


class Repeat(NamedTuple):
    """What is kept about one position."""

    streak: int
    """The right answers in a row."""
    due: str
    answered: int
    """When, in seconds since 1970."""
    lesson: str | None
    """The id of the lesson that it was dealt for, which a later playbook may not have."""

    def is_due(self, today: str) -> bool:
        """Also if its day is further off than its wait allows: the clock was ahead then."""
        # One day more, for a player who has travelled west.
        latest = days.shifted(today, _wait(self.streak) + 1)
        return self.streak < SOLVED and (not self.streak or not today < self.due <= latest)


# By `key_of` the position.
Progress = dict[str, Repeat]


def due(tx: Transaction) -> int:
    """How many positions wait to be answered again today. It needs no index and no coach."""
    return sum(repeat.is_due(tx.today) for repeat in documents.load(tx, KEY, read).values())


def after_answer(
    progress: Progress, key: str, lesson: str | None, is_right: bool, is_own: bool, now: str
) -> Progress:
    """A new position answered well is not kept, unless it was a mistake of the player's own."""
    today, known = now.partition("T")[0], progress.get(key)
    repeats, moment = dict(progress), int(datetime.fromisoformat(now).timestamp())
    if not is_right:
        repeats[key] = Repeat(0, today, moment, lesson)
    # Answering again before its day, as in a second tab, proves nothing.
    elif known.is_due(today) if known else is_own:
        streak = known.streak + 1 if known else 1
        repeats[key] = Repeat(streak, days.shifted(today, _wait(streak)), moment, lesson)
    return repeats


def merged(ours: Progress, theirs: Progress, now: str) -> Progress:
    """The later answer to each position holds, unless it is dated in the future.

    Importing the same backup twice adds nothing.
    """
    moment = datetime.fromisoformat(now).timestamp()
    repeats = [*theirs.items(), *ours.items()]
    return dict(sorted(repeats, key=lambda item: (item[1].answered <= moment, item[1].answered)))


def write(progress: Progress) -> str:
    latest = sorted(progress.items(), key=lambda item: (item[1].answered, item[0]))
    data = {"version": VERSION, "lessons": dict(latest[-MOST_POSITIONS:])}
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Progress:
    if text is None:
        return {}
    with documents.reading(text, VERSION, "the progress of practice") as data:
        return {key: _repeat(key, *fields) for key, fields in data["lessons"].items()}


def _wait(streak: int) -> int:
    """The days until a position returns, after so many right answers in a row."""
    return INTERVALS[streak - 1] if 0 < streak < SOLVED else 0


def _repeat(key: str, streak: Any, due: Any, answered: Any, lesson: Any) -> Repeat:
    if key_of(position_of(key)) != key:
        raise ValueError("a position is miswritten")
    day = date.fromisoformat(due).isoformat()
    return Repeat(count(streak), day, count(answered), documents.name(lesson))


def take_in(tx: Transaction, theirs: str) -> None:
    tx.store_document(KEY, write(merged(documents.load(tx, KEY, read), read(theirs), tx.now)))
