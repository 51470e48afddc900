"""What the practice page shows: a position with its verdict, or how the round went."""

from datetime import date
from typing import Literal, TypedDict

from yacht import review
from yacht.app.services.coaching.board import Board, Judgement, board, judgement
from yacht.app.services.practice.schedule import SOLVED, Lesson, Progress, key_of
from yacht.app.services.skill import wording
from yacht.app.vocabulary.messages import Message, day, say
from yacht.app.vocabulary.steps import NextStep, link, run
from yacht.app.vocabulary.tiles import Tile, tile
from yacht.coach.habits import findings
from yacht.coach.habits.catalogue import HABITS, NO_PLAN, WHOLE_GAME_HABITS, HabitId
from yacht.rules import Rules

from .lessons import Exercise, Source
from .rounds import Answer, Round

RULES_TO_REMEMBER = 3

Pip = Literal["right", "wrong", "now", "later"]


class Feedback(TypedDict):
    judgement: Judgement
    isRight: bool
    label: Message
    # When the position comes back.
    comeback: Message | None
    rule: Message | None
    next: Message


class Drill(TypedDict):
    # From 0.
    at: int
    # The page hands it back with an answer, which counts only for this position.
    key: str
    title: Message
    pips: list[Pip]
    source: Source
    origin: Message | None
    board: Board
    verdict: Feedback | None


class RoundEnding(TypedDict):
    right: int
    title: Message
    remember: list[Message]
    tiles: list[Tile]
    steps: list[NextStep]


def drill(round_: Round, progress: Progress, today: str) -> Drill:
    at, count, exercise = round_.at, len(round_.exercises), round_.exercises[round_.at]
    pips: list[Pip] = ["right" if answer.is_right else "wrong" for answer in round_.answers]
    for place in range(len(pips), count):
        pips.append("now" if place == at else "later")
    key, verdict = key_of(exercise.position), None
    if at < len(round_.answers):
        comeback = _comeback(progress.get(key), today)
        verdict = _verdict(exercise, round_.answers[at], comeback, is_last=at + 1 == count)
    return {
        "at": at,
        "key": key,
        "title": say("practice-position", place=at + 1, count=count),
        "pips": pips,
        "source": exercise.source,
        "origin": _origin(exercise),
        "board": board(exercise.position),
        "verdict": verdict,
    }


def ending(round_: Round, progress: Progress, today: str) -> RoundEnding:
    answered = zip(round_.exercises, round_.answers, strict=True)
    missed = [(exercise, answer) for exercise, answer in answered if not answer.is_right]
    broken = dict(filter(None, [rule_of_thumb(*miss) for miss in missed]))
    right, count = len(round_.answers) - len(missed), len(round_.answers)
    return {
        "right": right,
        "title": say("practice-score", right=right, count=count),
        "remember": list(broken.values())[:RULES_TO_REMEMBER],
        "tiles": _tiles(progress, round_.rules, today),
        "steps": [
            run("another-round", say("practice-another"), "practice.begin", rules=round_.rules.id),
            link("play", say("progress-play"), "#"),
        ],
    }


def rule_of_thumb(exercise: Exercise, answer: Answer) -> tuple[HabitId, Message] | None:
    """The rule that a right answer followed, or that a wrong one broke, and its habit.

    It is given only if following it is a right answer in this very position.
    """
    decision = review.judge(exercise.position, answer.move)
    seen, costs = findings.situation_of(exercise.position), findings.costs_of(decision.choices)
    chosen = findings.option_of(decision.chosen)
    if answer.is_right:
        habits = [exercise.habit] if exercise.habit else []
    else:
        broken = findings.examine(seen, costs, chosen).rule_is_right
        # One move cannot show a whole-game habit, unless that is the habit being drilled.
        habits = [habit for habit in broken if habit == exercise.habit]
        habits += [habit for habit in broken if habit not in (*WHOLE_GAME_HABITS, NO_PLAN)]
    for habit in habits:
        fork = HABITS[habit](seen)
        is_consistent = fork.instead == chosen or not answer.is_right
        if fork.instead is not None and is_consistent and findings.rule_is_right(fork, costs):
            return habit, wording.rule(habit, seen, fork.instead)
    return None


def _verdict(
    exercise: Exercise, answer: Answer, comeback: Message | None, is_last: bool
) -> Feedback:
    thumb = rule_of_thumb(exercise, answer)
    return {
        "judgement": judgement(exercise.position, answer.move),
        "isRight": answer.is_right,
        "label": say("practice-right") if answer.is_right else say("practice-wrong"),
        "comeback": comeback,
        "rule": thumb[1] if thumb else None,
        "next": say("practice-finish") if is_last else say("practice-next"),
    }


def _origin(exercise: Exercise) -> Message | None:
    if exercise.day:
        return say("practice-from-game", day=day(exercise.day))
    return say("practice-again") if exercise.source == "again" else None


def _comeback(lesson: Lesson | None, today: str) -> Message | None:
    if not lesson:
        return None
    if lesson.streak >= SOLVED:
        return say("practice-solved")
    if lesson.is_due(today):
        return say("practice-returns-soon")
    wait = date.fromisoformat(lesson.due) - date.fromisoformat(today)
    return say("practice-returns", days=wait.days)


def _tiles(progress: Progress, rules: Rules, today: str) -> list[Tile]:
    """How many of the kept positions are due, waiting and solved."""
    lessons = [lesson for key, lesson in progress.items() if key.startswith(f"{rules.id}/")]
    due = sum(lesson.is_due(today) for lesson in lessons)
    solved = sum(lesson.streak >= SOLVED for lesson in lessons)
    tiles = [
        tile("due", say("practice-due"), due),
        tile("waiting", say("practice-waiting"), len(lessons) - due - solved),
        tile("solved", say("practice-mastered"), solved),
    ]
    return tiles if lessons else []
