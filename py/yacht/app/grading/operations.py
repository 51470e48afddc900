"""Working out an ended game's loss and habits once, to keep beside it."""

from collections.abc import Sequence

from ...coach.habits import findings
from ...coach.habits.findings import Finding
from .. import policy
from ..storage import codec, history, summary
from ..storage.history import IndexLine
from . import grades

# About one turn: the longest that a press can have to wait.
DECISIONS_AT_A_TIME = 3


def due(lines: list[IndexLine]) -> list[str]:
    """The ids of the games with no loss yet, newest first."""
    games = reversed(history.in_order(lines))
    return [line.id for line in games if policy.is_graded(line) and line.loss is None]


def advance(game: str, start: int) -> list[Finding]:
    """Of the next few decisions. There are none after the last."""
    return grades.examine(codec.read(game).replay(), start, start + DECISIONS_AT_A_TIME)


def grade(game: str, found: Sequence[Finding] = ()) -> str:
    """The game's text with its grade. `found` is what `advance` has answered so far."""
    saved = codec.read(game)
    found = [*map(Finding._make, found), *grades.examine(saved.replay(), len(found))]
    loss = sum([finding.cost for finding in found])
    return codec.write(summary.graded(saved, loss, grades.write(findings.tally(found))))
