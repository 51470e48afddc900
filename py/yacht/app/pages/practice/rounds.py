"""The round of practice under way, stored so that leaving the page loses nothing."""

import json
from datetime import date
from typing import Any, Literal, NamedTuple, get_args

from yacht.app.services.practice import documents
from yacht.app.services.practice.drill import Answer, read_move, write_move
from yacht.dice import as_dice
from yacht.game import Position
from yacht.puzzles import key_of, position_of
from yacht.rules import Rules

KEY = "practice-round"
VERSION = 1

Source = Literal["again", "own", "new"]


class Exercise(NamedTuple):
    position: Position
    source: Source
    lesson: str | None
    day: str | None = None
    """When the game with this mistake was played."""


class Round(NamedTuple):
    exercises: list[Exercise]
    # The day on which it was dealt or last answered.
    day: str
    # The id of the latest game that told skill when it was dealt.
    latest_game: str | None
    answers: tuple[Answer, ...] = ()
    # The exercise on the board, or one past the last. It may have its answer already.
    at: int = 0

    @property
    def rules(self) -> Rules:
        """Under house rules, the drill's positions are still those of the plain game."""
        played = [exercise.position.rules for exercise in self.exercises]
        return max(played, key=lambda rules: bool(rules.amendments))

    @property
    def lesson(self) -> str | None:
        """The one lesson that all its positions are about, if there is one."""
        first, *others = {exercise.lesson for exercise in self.exercises}
        return None if others else first

    @property
    def is_personal(self) -> bool:
        return any(exercise.source != "new" for exercise in self.exercises)

    @property
    def is_over(self) -> bool:
        return self.at == len(self.exercises)

    @property
    def is_under_way(self) -> bool:
        return bool(self.answers) and not self.is_over

    def without(self, barred: set[str]) -> "Round":
        """With none of these positions still to answer."""
        done, to_come = self.exercises[: len(self.answers)], self.exercises[len(self.answers) :]
        kept = [exercise for exercise in to_come if key_of(exercise.position) not in barred]
        return self._replace(exercises=done + kept)


def write(round_: Round) -> str:
    data = {
        "version": VERSION,
        "day": round_.day,
        "latestGame": round_.latest_game,
        "isPersonal": round_.is_personal,
        "at": round_.at,
        "exercises": [
            [key_of(position), position.dice, *origin] for position, *origin in round_.exercises
        ],
        "answers": [[write_move(move), is_right] for move, is_right in round_.answers],
    }
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Round | None:
    if text is None:
        return None
    with documents.reading(text, VERSION, "the round of practice") as data:
        exercises = [_exercise(*fields) for fields in data["exercises"]]
        answers = tuple(
            Answer(read_move(exercises[number].position, move), bool(is_right))
            for number, (move, is_right) in enumerate(data["answers"])
        )
        at = documents.count(data["at"])
        if not exercises or len(answers) not in (at, at + 1):
            raise ValueError("its answers do not fit its positions")
        return Round(exercises, _day(data["day"]), data["latestGame"], answers, at)


def _exercise(key: str, dice: Any, source: Source, lesson: Any, day: Any) -> Exercise:
    position = position_of(key)._replace(dice=as_dice(dice))
    if key_of(position) != key or source not in get_args(Source):
        raise ValueError("a position is miswritten")
    return Exercise(position, source, documents.name(lesson), day and _day(day))


def _day(text: str) -> str:
    return date.fromisoformat(text).isoformat()
