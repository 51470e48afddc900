"""The index: a short line for each stored game, from which all records are worked out."""

from collections.abc import Sequence
from typing import NamedTuple

from yacht import feats
from yacht.app.vocabulary.players import Player
from yacht.app.vocabulary.protocol import Origin, RulesId, Status
from yacht.game import leaders

from . import policy
from .saved import Saved
from .summary import Summary


class Contestant(NamedTuple):
    """Someone in a complete group game, game with real dice or duel."""

    name: str
    computer: str | None
    # None if a generala servida cut the game short.
    total: int | None
    # A draw has several winners.
    is_winner: bool


class IndexLine(NamedTuple):
    """What the index holds of one game.

    A move does not change a game's line, so nothing is worked out again until the game ends.
    """

    # In seconds since 1970.
    began: float
    id: str
    rules: RulesId
    origin: Origin
    seats: int
    status: Status
    coached: bool
    # The day whose daily dice it is played on.
    day: str | None
    day_begun: str
    # The first seat's, or 0 until the game is complete.
    total: int
    loss: float | None
    seed: str
    # Whether it is no first try on its dice, though the first may have been deleted.
    repeated: bool
    is_duel: bool
    # What `feats.achieved` says of a complete solo game.
    feats: int
    # Each seat, or in a duel the player and then the rivals.
    contestants: Sequence[Contestant]
    is_begun: bool = True
    is_deleted: bool = False
    # When its last box was written, or else when it began.
    ended: float = 0
    round_losses: Sequence[float] = ()


def line_of(saved: Saved, figures: Summary) -> IndexLine:
    began = saved.moment.timestamp()
    return IndexLine(
        began,
        saved.id,
        saved.rules.id,
        saved.origin,
        saved.seats,
        "closed" if saved.is_complete else saved.status,
        saved.coached,
        saved.day,
        saved.day_begun,
        figures.totals[0] if saved.is_complete else 0,
        figures.loss,
        saved.seed,
        saved.repeated,
        saved.is_duel,
        _feats(saved, figures),
        tuple(_contestants(saved, figures)),
        bool(saved.moves),
        saved.is_deleted,
        began + saved.took,
        tuple(figures.round_losses or ()),
    )


def with_repeats_marked(lines: list[IndexLine]) -> list[IndexLine]:
    """`lines` are oldest first, and have the deleted games among them."""
    shared = {line.seed for line in lines if not policy.mode(line)}
    by_seed: dict[str, list[IndexLine]] = {}
    for line in lines:
        if line.seed in shared and line.is_begun:
            by_seed.setdefault(line.seed, []).append(line)
    later = {line.id for same in by_seed.values() for line in same if not policy.mode(line)}
    later -= {policy.first_try(same).id for same in by_seed.values()}
    return [line._replace(repeated=True) if line.id in later else line for line in lines]


def _feats(saved: Saved, figures: Summary) -> int:
    if saved.seats > 1 or not saved.is_complete:
        return 0
    return feats.achieved(saved.rules, figures.cards[0], figures.loss)


def _contestants(saved: Saved, figures: Summary) -> list[Contestant]:
    totals: Sequence[int | None]
    if policy.counts_for_people(saved):
        people, winners = saved.players, figures.winners
        totals = figures.totals if figures.served is None else [None] * saved.seats
    elif saved.rivals and saved.is_complete:
        people = (saved.players[0], *[Player(rival.name) for rival in saved.rivals])
        totals = points = [figures.totals[0], *[rival.total for rival in saved.rivals]]
        winners = leaders(points)
    else:
        return []
    return [
        Contestant(player.name, player.computer, total, place in winners)
        for place, (player, total) in enumerate(zip(people, totals, strict=True))
    ]
