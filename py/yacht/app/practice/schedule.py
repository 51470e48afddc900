"""The progress of practice: the positions to come back to, and when. See `docs/habits.md`."""

import json
from datetime import date, datetime
from typing import Any, NamedTuple

from ...card import Card
from ...coach.habits.catalogue import HABITS, HabitId
from ...dice import as_dice
from ...errors import Refusal
from ...game import Position
from ...rules import ROLLS, find
from .. import days

VERSION = 1
# The days until a position returns, after each right answer in a row. One more solves it.
INTERVALS = (1, 3, 7, 21)
SOLVED = len(INTERVALS) + 1
MOST_POSITIONS = 600
MAX_TEXT = 200_000


class Lesson(NamedTuple):
    """How a position stands."""

    streak: int
    due: str
    answered: int
    """When, in seconds since 1970."""
    habit: HabitId | None

    def is_due(self, today: str) -> bool:
        return self.streak < SOLVED and self.due <= today


# By `key_of` the position.
Progress = dict[str, Lesson]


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
        streak = known.streak if known else 0
        wait = INTERVALS[streak] if streak < len(INTERVALS) else 0
        lessons[key] = Lesson(streak + 1, days.shifted(today, wait), moment, habit)
    return lessons


def merged(ours: Progress, theirs: Progress) -> Progress:
    """The later answer to each position holds. Importing the same backup twice adds nothing."""
    return dict(sorted([*theirs.items(), *ours.items()], key=lambda item: item[1].answered))


def write(progress: Progress) -> str:
    latest = sorted(progress.items(), key=lambda item: (item[1].answered, item[0]))
    data = {"version": VERSION, "lessons": dict(latest[-MOST_POSITIONS:])}
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Progress:
    if text is None:
        return {}
    try:
        if len(text) > MAX_TEXT or text.count("[") + text.count("{") > MOST_POSITIONS + 10:
            raise ValueError("it is too large")
        data = json.loads(text)
        is_newer = _count(data["version"]) > VERSION
        if not is_newer:
            return {key: _lesson(key, *fields) for key, fields in data["lessons"].items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        is_newer = getattr(error, "code", "") == "unknown_rules"
        if not is_newer:
            raise Refusal("damaged_data", f"the progress of practice is damaged: {error}") from None
    raise Refusal("newer_data", "the progress of practice is from a newer version")


def _lesson(key: str, streak: Any, due: Any, answered: Any, habit: Any) -> Lesson:
    if key_of(position_of(key)) != key:
        raise ValueError("a position is miswritten")
    day = date.fromisoformat(due).isoformat()
    return Lesson(_count(streak), day, _count(answered), habit if habit in HABITS else None)


def _count(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("a count is not a whole number")
    return value
