"""Grading one solo game, and the short text that keeps its habits beside it.

The text is `VERSION` and then each habit's letter and tally, with points in tenths. For example,
`2A7,2,31,12,20d25`; `docs/habits.md` explains it.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from yacht import review
from yacht.app.storage import summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.coach.habits import findings
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.coach.habits.findings import Finding, Tallies, Tally
from yacht.game import Game, Step

# Raise it when a habit changes: recent games are then graded again.
VERSION = "2"

_LETTERS: dict[HabitId | None, str] = dict(zip(HABITS, ascii_lowercase, strict=False)) | {None: "z"}
_HABITS = {letter: habit for habit, letter in _LETTERS.items()}
_TALLY = re.compile(
    rf"([{''.join(_HABITS)}])(\d\d?)(?:,(\d\d?)(?:,(\d{{1,5}}),(\d\d?),(\d{{1,5}}))?)?",
    re.ASCII | re.IGNORECASE,
)


def decisions(game: Game) -> list[Step]:
    """The steps that were choices, which leaves out each turn's first roll."""
    return [step for step in game.steps if step.before.dice]


def examine(game: Game, start: int = 0, stop: int | None = None) -> list[Finding]:
    """What the decisions with these numbers show."""
    steps = decisions(game)[start:stop]
    return [findings.of_decision(review.judge(position, move)) for position, move, _ in steps]


def graded(saved: Saved, found: Sequence[Finding] = ()) -> Saved:
    """The game with its loss and habits. `found` is of the first decisions, if they are done."""
    found = [*found, *examine(saved.replay(), len(found))]
    loss = sum([finding.cost for finding in found])
    return summary.graded(saved, loss, write(findings.tally(found)))


def tallies_of(saved: Saved) -> Tallies | None:
    """None for a game still to grade, as is one whose grade is damaged or of another version."""
    figures = summary.of(saved)
    return None if figures.loss is None else read(figures.grade)


def grade_now(tx: Transaction, saved: Saved) -> Saved:
    return tx.cache(graded(saved)) if tallies_of(saved) is None else saved


def write(tallies: Tallies) -> str:
    return VERSION + "".join([_written(habit, tally) for habit, tally in tallies.items()])


def read(grade: str | None) -> Tallies | None:
    if not grade or _TALLY.sub("", grade) != VERSION:
        return None
    tallies = {}
    for letter, *numbers in _TALLY.findall(grade):
        chances, slips, loss, example, cost = [int(number or 0) for number in numbers]
        if slips > chances:
            return None
        tally = Tally(chances, slips, loss / 10, example, cost / 10, letter.isupper())
        tallies[_HABITS[letter.lower()]] = tally
    return tallies


def _written(habit: HabitId | None, tally: Tally) -> str:
    chances, slips, loss, example, cost, rule_is_right = tally
    numbers = [chances, slips, round(10 * loss), example, round(10 * cost)]
    letter = _LETTERS[habit].upper() if rule_is_right else _LETTERS[habit]
    return letter + ",".join(map(str, numbers if loss else numbers[: 2 if slips else 1]))
