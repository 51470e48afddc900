"""Which of a player's games tell how they play now, and what grading found in them."""

from collections.abc import Iterable
from typing import NamedTuple

from ...coach.habits.findings import Tallies
from ...rules import Rules
from .. import policy
from ..grading import grades
from ..storage.history import Entry
from ..storage.saved import Saved

# Enough for a margin of a few points, and few enough to follow a player who improves.
RECENT = 30


class Graded(NamedTuple):
    saved: Saved
    tallies: Tallies


class Form(NamedTuple):
    """The latest games of one rule set, oldest first."""

    graded: list[Graded]
    """Up to twice `RECENT`, so that the recent ones have others to be compared with."""
    ungraded: list[str]

    @property
    def recent(self) -> list[Graded]:
        return self.graded[-RECENT:]


def telling(entries: Iterable[Entry], rules: Rules) -> list[Entry]:
    return [e for e in entries if e.saved.rules is rules and policy.shows_skill(e.saved)]


def form(games: list[Entry]) -> Form:
    """Of the games that `telling` gave."""
    found = Form([], [])
    for saved, summary in games[-2 * RECENT :]:
        if summary.loss is None or (tallies := grades.read(summary.grade)) is None:
            found.ungraded.append(saved.id)
        else:
            found.graded.append(Graded(saved, tallies))
    return found
