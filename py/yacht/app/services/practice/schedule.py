"""The progress of practice: the positions to come back to, and when. See `docs/habits.md`."""

import json
from datetime import date, datetime
from typing import Any, NamedTuple

from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.messages import say
from yacht.card import Card
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.dice import as_dice
from yacht.errors import Refusal
from yacht.game import Position
from yacht.rules import ROLLS, find

from . import documents
from .documents import count

KEY = "practice"
VERSION = 1
# The days until a position returns, after each right answer in a row. One more solves it.
INTERVALS = (1, 3, 7, 21)
SOLVED = len(INTERVALS) + 1
MOST_POSITIONS = 600


class Lesson(NamedTuple):
    """What is kept about one position."""

    streak: int
    """The right answers in a row."""
    due: str
    answered: int
    """When, in seconds since 1970."""
    habit: HabitId | None

    def is_due(self, today: str) -> bool:
        """Also if its day is further off than its wait allows: the clock was ahead then."""
        # One day more, for a player who has travelled west.
        latest = days.shifted(today, _wait(self.streak) + 1)
        return self.streak < SOLVED and (not self.streak or not today < self.due <= latest)


# By `key_of` the position.
Progress = dict[str, Lesson]


def due(tx: Transaction) -> int:
    """How many positions wait to be answered again today. It needs no index and no coach."""
    return sum(lesson.is_due(tx.today) for lesson in documents.load(tx, KEY, read).values())


def key_of(position: Position) -> str:
    """The same for the same card, faces and rolls left, in whichever game they come."""
    card = position.card
    boxes = ",".join([str(card.boxes.get(box, "")) for box in card.rules.boxes])
    dice = "".join(map(str, sorted(position.dice)))
    return f"{card.rules.id}/{boxes}/{card.yacht_bonuses}/{dice}/{position.rolls_left}"


def position_of(key: str) -> Position:
    id_, boxes, bonuses, dice, rolls_left = key.split("/")
    points = zip(find(id_).boxes, boxes.split(","), strict=True)
    card = Card({box: int(text) for box, text in points if text}, int(bonuses), rules=id_)
    if card.is_full or int(rolls_left) not in range(ROLLS):
        raise ValueError("there is nothing to decide")
    return Position((card,), len(card.boxes), as_dice(map(int, dice)), int(rolls_left))


def after_answer(
    progress: Progress, key: str, habit: HabitId | None, is_right: bool, is_own: bool, now: str
) -> Progress:
    """A new position answered well is not kept, unless it was a mistake of the player's own."""
    today, known = now.partition("T")[0], progress.get(key)
    lessons, moment = dict(progress), int(datetime.fromisoformat(now).timestamp())
    if not is_right:
        lessons[key] = Lesson(0, today, moment, habit)
    # Answering again before its day, as in a second tab, proves nothing.
    elif known.is_due(today) if known else is_own:
        streak = known.streak + 1 if known else 1
        lessons[key] = Lesson(streak, days.shifted(today, _wait(streak)), moment, habit)
    return lessons


def merged(ours: Progress, theirs: Progress, now: str) -> Progress:
    """The later answer to each position holds, unless it is dated in the future.

    Importing the same backup twice adds nothing.
    """
    moment = datetime.fromisoformat(now).timestamp()
    lessons = [*theirs.items(), *ours.items()]
    return dict(sorted(lessons, key=lambda item: (item[1].answered <= moment, item[1].answered)))


def write(progress: Progress) -> str:
    latest = sorted(progress.items(), key=lambda item: (item[1].answered, item[0]))
    data = {"version": VERSION, "lessons": dict(latest[-MOST_POSITIONS:])}
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Progress:
    if text is None:
        return {}
    with documents.reading(text, VERSION, "the progress of practice") as data:
        return {key: _lesson(key, *fields) for key, fields in data["lessons"].items()}


def _wait(streak: int) -> int:
    """The days until a position returns, after so many right answers in a row."""
    return INTERVALS[streak - 1] if 0 < streak < SOLVED else 0


def _lesson(key: str, streak: Any, due: Any, answered: Any, habit: Any) -> Lesson:
    if key_of(position_of(key)) != key:
        raise ValueError("a position is miswritten")
    day = date.fromisoformat(due).isoformat()
    return Lesson(count(streak), day, count(answered), habit if habit in HABITS else None)


def take_in(tx: Transaction, theirs: str) -> None:
    """Take in the progress from a backup."""
    try:
        imported = read(theirs)
    except Refusal:
        tx.notify(say("notice-import_practice"))
        return
    ours = documents.load(tx, KEY, read)
    tx.store_document(KEY, write(merged(ours, imported, tx.now)))
