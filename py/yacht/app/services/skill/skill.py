"""Skill: what a player's decisions are worth with luck taken out, and which games tell it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, say
from yacht.estimate import Estimate, change_in, mean_of
from yacht.rules import Rules, find

from . import grades, ranks
from .grades import Tallies

# Enough games for a margin of a few points, and few enough to follow a player who improves.
RECENT = 30

Item = TypeVar("Item")


class Graded(NamedTuple):
    saved: Saved
    tallies: Tallies


def games_by_rules(lines: Sequence[IndexLine]) -> dict[Rules, list[IndexLine]]:
    """The games that tell skill, oldest first. The rules of the latest come last.

    They are complete solo games without hints, on dice that the player had not seen before. A
    day's game that is said not to count does not count here either.
    """
    by_id: dict[str, list[IndexLine]] = {}
    for line in lines:
        if policy.shows_skill(line) and not line.repeated and policy.kind(line) != "practice":
            by_id.setdefault(line.rules, []).append(line)
    latest_last = sorted(by_id.items(), key=lambda item: item[1][-1].began)
    return {find(id_): games for id_, games in latest_last if find(id_).has_coach}


def studied(games: Sequence[Item]) -> list[Item]:
    """The games whose lessons are looked at: the recent ones, and the first, to see a gain by."""
    return [*games[:-RECENT][:RECENT], *games[-RECENT:]]


def graded(games: Iterable[Saved]) -> list[Graded]:
    found = [(saved, grades.tallies_of(saved)) for saved in games]
    return [Graded(saved, tallies) for saved, tallies in found if tallies is not None]


def estimate(rules: Rules, losses: Sequence[float]) -> Estimate:
    """Perfect play's mean, less the mean loss of the recent games."""
    loss = mean_of(losses[-RECENT:])
    return loss._replace(value=ranks.perfect_mean(rules) - loss.value)


def promotion(rules: Rules, earlier: Sequence[IndexLine], game: IndexLine) -> Message | None:
    """For a game's ending, if a new rank was earned with that game."""
    games = games_by_rules([*earlier, game]).get(rules, [])
    if games[-1:] != [game] or game.loss is None:
        return None
    rank = new_rank(rules, [line.loss for line in games if line.loss is not None])
    return say("skill-new-rank", rank=rank.name) if rank else None


def new_rank(rules: Rules, losses: Sequence[float]) -> ranks.Rank | None:
    """The rank that the last of these games earned, unless a recent game had earned it already."""
    if rank := _earned(rules, losses):
        earlier = (_earned(rules, losses[:-back]) for back in range(1, RECENT))
        if not any(other and other.number >= rank.number for other in earlier):
            return rank
    return None


def _earned(rules: Rules, losses: Sequence[float]) -> ranks.Rank | None:
    """The player's rank, if they owe it to a real gain. Skill also drifts over a rank by chance."""
    if not (change := change_in(losses)) or change.after > change.before:
        return None
    rank = ranks.rank_of(rules, estimate(rules, losses).value)
    before = ranks.rank_of(rules, ranks.perfect_mean(rules) - change.before)
    return rank if rank.number > before.number else None
