"""The round of practice under way, stored so that leaving the page loses nothing."""

import json
from datetime import date
from typing import Any, NamedTuple, get_args

from yacht.app.services.practice import documents
from yacht.app.services.practice.schedule import key_of, position_of
from yacht.coach.habits.catalogue import HABITS
from yacht.dice import as_dice
from yacht.errors import IllegalMove
from yacht.game import Move, Position, Roll, check_hold
from yacht.rules import Rules

from .lessons import Exercise, Source

KEY = "practice-round"
VERSION = 1


class Answer(NamedTuple):
    move: Move
    is_right: bool


class Round(NamedTuple):
    exercises: list[Exercise]
    # The day on which it was dealt or last answered.
    day: str
    # The id of the latest game that told skill when it was dealt.
    latest_game: str | None
    # Whether the player's own games chose the positions.
    is_personal: bool
    answers: tuple[Answer, ...] = ()
    # The exercise on the board, or one past the last. It may have its answer already.
    at: int = 0

    @property
    def rules(self) -> Rules:
        return self.exercises[0].position.rules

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
        "answers": [
            [move if isinstance(move, str) else move.held, is_right]
            for move, is_right in round_.answers
        ],
    }
    return json.dumps(data, separators=(",", ":"))


def read(text: str | None) -> Round | None:
    if text is None:
        return None
    with documents.reading(text, VERSION, "the round of practice") as data:
        exercises = [_exercise(*fields) for fields in data["exercises"]]
        answers = tuple(
            Answer(legal_move(exercises[number].position, move), bool(is_right))
            for number, (move, is_right) in enumerate(data["answers"])
        )
        at = documents.count(data["at"])
        if not exercises or len(answers) not in (at, at + 1):
            raise ValueError("its answers do not fit its positions")
        day, is_personal = _day(data["day"]), bool(data["isPersonal"])
        return Round(exercises, day, data["latestGame"], is_personal, answers, at)


def legal_move(position: Position, move: str | list[int]) -> Move:
    """From a box, or the places of the dice to hold."""
    if isinstance(move, str):
        position.card.score(position.dice, move)
        return move
    check_hold(position, tuple(move))
    if len(move) == len(position.dice):
        raise IllegalMove("all_held", "five held dice cannot be rolled")
    return Roll(tuple(move))


def _exercise(key: str, dice: Any, source: Source, habit: Any, day: Any) -> Exercise:
    position = position_of(key)._replace(dice=as_dice(dice))
    if key_of(position) != key or source not in get_args(Source):
        raise ValueError("a position is miswritten")
    return Exercise(position, source, habit if habit in HABITS else None, day and _day(day))


def _day(text: str) -> str:
    return date.fromisoformat(text).isoformat()
