"""How a player stands with each lesson of the playbook, and which one to take up next."""

from collections.abc import Sequence
from typing import NamedTuple

from yacht.coach.playbook import Playbook
from yacht.estimate import change_in

from .grades import Tallies
from .skill import RECENT

# Whether a lesson is kept goes by so few games that taking it up soon shows.
LATELY = 10
# A lesson is kept if it costs less than these points a game, and less than this share of its worth.
TOLERATED_POINTS, TOLERATED_SHARE = 1, 0.25
# A lesson was learnt if its cost fell by so many standard errors, and to this share of what it was.
REAL_GAIN, LEFT_OVER = 3.4, 0.15


class Standing(NamedTuple):
    """All figures are in points a game."""

    id: str
    worth: float
    """What the lesson adds to those before it."""
    cost: float
    """What breaking it cost in the games that tell skill."""
    lately: float | None
    """The same in the latest games, if the lesson came up in them."""
    gain: int
    """How much less it costs than it did. It is 0 unless the change is real."""

    @property
    def is_kept(self) -> bool:
        tolerated = min(TOLERATED_POINTS, TOLERATED_SHARE * self.worth)
        return self.lately is not None and self.lately < tolerated


def standings(book: Playbook, games: Sequence[Tallies]) -> list[Standing]:
    """In the order taught. `games` are oldest first."""
    found, mean_before = [], book.start
    for lesson in book.lessons:
        id_ = lesson.id
        # A rare lesson may not have come up lately.
        seen = (games[-n:] for n in (LATELY, RECENT) if any(id_ in game for game in games[-n:]))
        lately = next((cost_of(id_, latest) for latest in seen), None)
        cost, worth = cost_of(id_, games[-RECENT:]), lesson.mean - mean_before
        found.append(Standing(id_, worth, cost, lately, _gain(id_, games)))
        mean_before = lesson.mean
    return found


def cost_of(lesson: str, games: Sequence[Tallies]) -> float:
    return sum([game[lesson].loss for game in games if lesson in game]) / max(len(games), 1)


def next_lesson(found: Sequence[Standing]) -> str | None:
    """The first that is not kept, unless a later one costs over twice as much."""
    waiting = {each.id: each.lately or 0 for each in found if not each.is_kept}
    return next((id_ for id_, cost in waiting.items() if 2 * cost >= max(waiting.values())), None)


def _gain(lesson: str, games: Sequence[Tallies]) -> int:
    # A game in which the lesson never came up says nothing of whether it was learnt.
    losses = [game[lesson].loss for game in games if lesson in game]
    change = change_in(losses, REAL_GAIN)
    if not change or change.after > LEFT_OVER * change.before:
        return 0
    return round((change.before - change.after) * len(losses) / len(games))
