"""Grading one solo game, and the short text that keeps its loss by lesson beside it.

In `3fa1:120c,,0,7`, `3fa1` names the playbook. Then come its lessons in order, and last the fine
points. The first cost 12.0 points, most of all at decision `c`, the third. The second never came
up, and the third was kept.
"""

import re
from collections.abc import Sequence
from string import ascii_letters
from typing import NamedTuple

from yacht import playbook, review
from yacht.app.storage import summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.coach.playbook import Split
from yacht.game import Game, Step
from yacht.puzzles import LEAST_COST
from yacht.rules import Rules

# The key of what a game lost beyond the playbook, beside the ids of the lessons.
FINE_POINTS = "fine_points"

_TALLY = re.compile(r"([0-9]{1,5})([a-zA-Z]?)")


class Tally(NamedTuple):
    """What breaking one lesson cost in one game."""

    loss: float
    worst: int | None = None
    """The number of its costliest decision, if that makes a puzzle."""


# By lesson. One that never came up in the game is absent.
Tallies = dict[str, Tally]


def decisions(game: Game) -> list[Step]:
    """The steps that were choices, which leaves out each turn's first roll."""
    return [step for step in game.steps if step.before.dice]


def examine(game: Game, start: int = 0, stop: int | None = None) -> list[Split]:
    """What the decisions with these numbers cost."""
    book, steps = playbook(game.rules), decisions(game)[start:stop]
    return [book.split(*review.judge(position, move)) for position, move, _ in steps]


def tally(splits: Sequence[Split]) -> Tallies:
    costs: dict[str, dict[int, float]] = {}
    for number, (lesson, saved, fine) in enumerate(splits):
        costs.setdefault(lesson, {})[number] = saved
        costs.setdefault(FINE_POINTS, {})[number] = fine
    tallies = {}
    for lesson, lost in costs.items():
        worst = max(lost, key=lost.__getitem__)
        tallies[lesson] = Tally(sum(lost.values()), worst if lost[worst] >= LEAST_COST else None)
    return tallies


def graded(saved: Saved, found: Sequence[Split] = ()) -> Saved:
    """The game with its loss and grade. `found` is of the first decisions, if they are done."""
    found = [*found, *examine(saved.replay(), len(found))]
    by_round = [0.0] * saved.rules.rounds
    for step, split in zip(decisions(saved.replay()), found, strict=True):
        by_round[step.before.round] += split.saved + split.fine
    grade = write(saved.rules, tally(found))
    return summary.graded(saved, sum(by_round), grade, list(map(round, by_round)))


def tallies_of(saved: Saved) -> Tallies | None:
    """None for a game still to grade, as is one whose grade is damaged or by another playbook."""
    figures = summary.of(saved)
    return None if figures.loss is None else read(saved.rules, figures.grade or "")


def grade_now(tx: Transaction, saved: Saved) -> Saved:
    return tx.cache(graded(saved)) if tallies_of(saved) is None else saved


def write(rules: Rules, tallies: Tallies) -> str:
    texts = {
        lesson: f"{round(10 * loss)}{'' if worst is None else ascii_letters[worst]}"
        for lesson, (loss, worst) in tallies.items()
    }
    return _prefix(rules) + ",".join([texts.get(lesson, "") for lesson in _lessons(rules)])


def read(rules: Rules, grade: str) -> Tallies | None:
    texts, lessons = grade.removeprefix(_prefix(rules)).split(","), _lessons(rules)
    if not grade.startswith(_prefix(rules)) or len(texts) != len(lessons):
        return None
    tallies = {}
    for lesson, text in zip(lessons, texts, strict=True):
        if found := _TALLY.fullmatch(text):
            worst = ascii_letters.index(found[2]) if found[2] else None
            tallies[lesson] = Tally(int(found[1]) / 10, worst)
        elif text:
            return None
    return tallies


def _prefix(rules: Rules) -> str:
    return f"{playbook(rules).fingerprint[:4]}:"


def _lessons(rules: Rules) -> list[str]:
    return [*(lesson.id for lesson in playbook(rules).lessons), FINE_POINTS]
