"""One table of everyone who has played here in a group, with real dice or in a duel."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypedDict

from ...game import leaders
from .. import players, policy
from ..players import Named, Player
from ..storage.history import Entry


class Person(TypedDict):
    player: Named
    # An unnamed player's name follows from it.
    seat: int
    # A rival from a link has a row apart, even under the name of someone who plays here.
    isRival: bool
    games: int
    # A draw is not one, and nor is a game played alone.
    wins: int
    # Of the games that were played to the last box.
    best: int | None
    average: float | None


class _Showing(NamedTuple):
    player: Player
    seat: int
    is_rival: bool
    total: int | None
    has_won: bool


def people(entries: Iterable[Entry], own_name: str) -> list[Person]:
    """Most wins first. In a duel the player goes by `own_name`."""
    showings: dict[tuple[object, int], list[_Showing]] = {}
    for entry in entries:
        namesakes = Counter[object]()
        for shown in _showings(entry, own_name):
            who = shown.is_rival, players.identity(shown.seat, shown.player)
            namesakes[who] += 1
            showings.setdefault((who, namesakes[who]), []).append(shown)
    rows = [_person(own, ordinal) for (_, ordinal), own in showings.items()]
    return sorted(rows, key=lambda row: (-row["wins"], -row["games"], -(row["average"] or 0)))


def _showings(entry: Entry, own_name: str) -> Iterator[_Showing]:
    saved, summary = entry
    if policy.counts_for_people(saved):
        for seat, (player, total) in enumerate(zip(saved.players, summary.totals, strict=True)):
            has_won = saved.seats > 1 and summary.winners == (seat,)
            yield _Showing(player, seat, False, total if summary.served is None else None, has_won)
    elif saved.rivals and policy.is_complete(saved):
        sides = [(own_name, entry.total), *((rival.name, rival.total) for rival in saved.rivals)]
        winners = leaders([total for _, total in sides])
        for side, (name, total) in enumerate(sides):
            yield _Showing(Player(name), 0, side > 0, total, winners == (side,))


def _person(showings: list[_Showing], ordinal: int) -> Person:
    latest = showings[-1]
    totals = [shown.total for shown in showings if shown.total is not None]
    player = players.named([latest.player])[0]
    player["ordinal"] = ordinal if ordinal > 1 else None
    return {
        "player": player,
        "seat": latest.seat,
        "isRival": latest.is_rival,
        "games": len(showings),
        "wins": sum(shown.has_won for shown in showings),
        "best": max(totals, default=None),
        "average": sum(totals) / len(totals) if totals else None,
    }
