"""Reading stored games in bulk, and the index: a short line for each, which is quicker to read."""

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from typing import NamedTuple

from yacht import feats
from yacht.app.vocabulary.players import Player
from yacht.app.vocabulary.protocol import Origin, RulesId, Status
from yacht.errors import Refusal
from yacht.game import leaders

from . import codec, policy, summary
from .saved import Saved
from .summary import Summary


class Entry(NamedTuple):
    saved: Saved
    summary: Summary

    @property
    def total(self) -> int:
        """The first seat's."""
        return self.summary.totals[0]


class Contestant(NamedTuple):
    """Someone in a complete group game, game with real dice or duel."""

    name: str
    computer: str | None
    # None if a generala servida cut the game short.
    total: int | None
    # A draw has several winners.
    is_winner: bool


class IndexLine(NamedTuple):
    """What the index holds of one game. The page keeps the index in memory and never looks inside.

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
    repeated: bool
    is_duel: bool
    # What `feats.achieved` says of a complete solo game.
    feats: int
    # Each seat, or in a duel the player and then the rivals. They come from the page as lists.
    contestants: Sequence[Contestant]


def read_one(id_: str, text: str) -> Entry:
    saved = codec.read(text)
    if saved.id != id_:
        raise Refusal("damaged_data", "the game is stored under another game's key")
    return Entry(saved, summary.of(saved))


def read_all(
    games: Mapping[str, str], with_waiting: bool = False
) -> tuple[list[Entry], dict[str, str]]:
    """The games that were begun, oldest first; and by id, why any other cannot be read.

    `with_waiting` adds the duels that are still to be begun.
    """
    entries, unreadable = [], {}
    for id_, text in games.items():
        try:
            entry = read_one(id_, text)
        except Refusal as refusal:
            unreadable[id_] = codec.problem(refusal)
        else:
            if entry.saved.moves or (with_waiting and entry.saved.is_waiting):
                entries.append(entry)
    entries.sort(key=lambda entry: entry.saved.moment)
    return entries, unreadable


def line_of(entry: Entry) -> IndexLine:
    saved = entry.saved
    return IndexLine(
        saved.moment.timestamp(),
        saved.id,
        saved.rules.id,
        saved.origin,
        saved.seats,
        "closed" if saved.is_complete else saved.status,
        saved.coached,
        saved.day,
        saved.day_begun,
        entry.total if saved.is_complete else 0,
        entry.summary.loss,
        saved.seed,
        saved.repeated,
        saved.is_duel,
        _feats(entry),
        _contestants(entry),
    )


def in_order(index: Iterable[IndexLine]) -> list[IndexLine]:
    """The lines as they come from the page, oldest first."""
    return sorted(map(IndexLine._make, index), key=itemgetter(0))


def first_on_their_dice(lines: Sequence[IndexLine]) -> set[str]:
    """The ids of the games whose dice the player had not seen before. `lines` is oldest first."""
    firsts: dict[str, IndexLine] = {}
    # Dice that the app drew were new, even if a wrong clock dates a later game on them earlier.
    drawn = [line for line in lines if policy.has_fresh_dice(line)]
    for line in (*drawn, *lines):
        firsts.setdefault(line.seed, line)
    return {line.id for line in (*drawn, *firsts.values()) if line.seed and not line.repeated}


def _feats(entry: Entry) -> int:
    saved, figures = entry
    if saved.seats > 1 or not saved.is_complete:
        return 0
    return feats.achieved(saved.rules, figures.cards[0], figures.loss)


def _contestants(entry: Entry) -> list[Contestant]:
    saved, figures = entry
    totals: Sequence[int | None]
    if policy.counts_for_people(saved):
        people, winners = saved.players, figures.winners
        totals = figures.totals if figures.served is None else [None] * saved.seats
    elif saved.rivals and saved.is_complete:
        people = (saved.players[0], *[Player(rival.name) for rival in saved.rivals])
        totals = points = [entry.total, *[rival.total for rival in saved.rivals]]
        winners = leaders(points)
    else:
        return []
    return [
        Contestant(player.name, player.computer, total, place in winners)
        for place, (player, total) in enumerate(zip(people, totals, strict=True))
    ]
