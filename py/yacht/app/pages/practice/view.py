"""What the practice page shows: a position with its verdict, or how the round went."""

from datetime import date

from yacht.app.services.practice.drill import Drill, Pip, Score, puzzle
from yacht.app.services.practice.schedule import SOLVED, Progress, Repeat
from yacht.app.vocabulary.messages import Message, day, say
from yacht.app.vocabulary.steps import link, run
from yacht.puzzles import key_of

from .rounds import Exercise, Round


def position(round_: Round, progress: Progress, today: str) -> Drill:
    at, count, exercise = round_.at, len(round_.exercises), round_.exercises[round_.at]
    pips: list[Pip] = ["right" if answer.is_right else "wrong" for answer in round_.answers]
    for place in range(len(pips), count):
        pips.append("now" if place == at else "later")
    answer, repeat = next(iter(round_.answers[at:]), None), progress.get(key_of(exercise.position))
    return {
        **puzzle(exercise.position, answer, is_last=at + 1 == count),
        "at": at,
        "title": say("practice-position", place=at + 1, count=count),
        "pips": pips,
        "remark": _comeback(repeat, today) if answer else _origin(exercise),
    }


def ending(round_: Round) -> Score:
    right, again = sum([answer.is_right for answer in round_.answers]), say("practice-another")
    return {
        "right": right,
        "title": say("practice-score", right=right, count=len(round_.answers)),
        "news": None,
        "steps": [
            run("another-round", again, "practice.begin", rules=round_.rules.id),
            link("lessons", say("progress-lessons"), "#progress"),
            link("play", say("progress-play"), "#"),
        ],
    }


def _origin(exercise: Exercise) -> Message | None:
    if exercise.day:
        return say("practice-from-game", day=day(exercise.day))
    return say("practice-again") if exercise.source == "again" else None


def _comeback(repeat: Repeat | None, today: str) -> Message | None:
    if not repeat:
        return None
    if repeat.streak >= SOLVED:
        return say("practice-solved")
    if repeat.is_due(today):
        return say("practice-returns-soon")
    wait = date.fromisoformat(repeat.due) - date.fromisoformat(today)
    return say("practice-returns", days=wait.days)
