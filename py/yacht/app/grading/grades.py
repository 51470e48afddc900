"""What grading finds in a solo game, and the short text that keeps it beside the game.

The text is `VERSION` and then, for each habit that was at stake, its letter and its tally's
numbers, with points in tenths: `1a7,2,31,12,20c25`.
"""

import re
from string import ascii_lowercase

from ... import review
from ...coach.habits import findings
from ...coach.habits.catalogue import HABITS, HabitId
from ...coach.habits.findings import Finding, Tallies, Tally
from ...coach.habits.situation import Situation
from ...game import Game, Step

# Raise it when a habit changes: games are then graded again.
VERSION = "1"

_LETTERS: dict[HabitId | None, str] = {
    **dict(zip(HABITS, ascii_lowercase, strict=False)),
    None: "z",
}
_HABITS = {letter: habit for habit, letter in _LETTERS.items()}
_TALLY = re.compile(rf"([{''.join(_HABITS)}])(\d\d?(?:(?:,\d{{1,5}}){{4}})?)", re.ASCII)


def decisions(game: Game) -> list[Step]:
    """The steps that were choices, which leaves out each turn's first roll."""
    return [step for step in game.steps if step.before.dice]


def examine(game: Game, start: int = 0, stop: int | None = None) -> list[Finding]:
    """Of the decisions with these numbers."""
    found = []
    for position, move, _ in decisions(game)[start:stop]:
        _, choices, chosen = review.judge(position, move)
        seen = Situation(position.card, position.dice, position.rolls_left)
        found.append(findings.examine(seen, findings.costs_of(choices), findings.option_of(chosen)))
    return found


def write(tallies: Tallies) -> str:
    return VERSION + "".join(_LETTERS[habit] + _numbers(tally) for habit, tally in tallies.items())


def read(grade: str | None) -> Tallies | None:
    """None for a game still to grade, as is one whose text is damaged or of another version."""
    if not grade or _TALLY.sub("", grade) != VERSION:
        return None
    tallies = {_HABITS[letter]: _tally(numbers) for letter, numbers in _TALLY.findall(grade)}
    return tallies if all(0 <= t.slips <= t.chances > 0 for t in tallies.values()) else None


def _numbers(tally: Tally) -> str:
    chances, slips, loss, example, cost = tally
    numbers = chances, slips, round(10 * loss), example, round(10 * cost)
    return ",".join(map(str, numbers)) if slips else str(chances)


def _tally(numbers: str) -> Tally:
    if "," not in numbers:
        return Tally(int(numbers))
    chances, slips, loss, example, cost = map(int, numbers.split(","))
    return Tally(chances, slips, loss / 10, example, cost / 10)
