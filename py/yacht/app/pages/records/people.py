"""The table of everyone who has played here in a group, with real dice or in a duel."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypedDict

from yacht.app.storage.history import Contestant, IndexLine
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import Message, figure, joined, say, verbatim
from yacht.app.vocabulary.names import seat_name
from yacht.app.vocabulary.players import Player

Outcome = Literal["won", "drawn", "lost", "alone"]


class Person(TypedDict):
    name: Message
    # Such as "3 wins · 1 draw · 2 losses".
    results: Message
    # Of the games that were played to the last box.
    best: Message
    average: Message


class _Appearance(NamedTuple):
    """One person in one game."""

    player: Player
    seat: int
    # A rival from a link has a row apart, even under the name of someone who plays here.
    is_rival: bool
    total: int | None
    outcome: Outcome


def people(lines: Iterable[IndexLine], own_name: str) -> list[Person]:
    """Most wins first. In a duel the player goes by `own_name`."""
    # Two players of one game can share a name, as two computers of one level do.
    by_person: dict[tuple[object, int], list[_Appearance]] = {}
    for line in lines:
        if line.contestants:
            namesakes = Counter[object]()
            for seen in _appearances(line, own_name):
                who = seen.is_rival, players.identity(seen.seat, seen.player)
                namesakes[who] += 1
                by_person.setdefault((who, namesakes[who]), []).append(seen)
    ranked = sorted(by_person.items(), key=lambda item: _rank(item[1]), reverse=True)
    return [_person(games, namesake) for (_, namesake), games in ranked]


def _appearances(line: IndexLine, own_name: str) -> Iterator[_Appearance]:
    contestants = list(map(Contestant._make, line.contestants))
    winners = sum([one.is_winner for one in contestants])
    at_the_top: Outcome = "alone" if len(contestants) == 1 else "won" if winners == 1 else "drawn"
    is_duel = len(contestants) > line.seats
    for place, (name, computer, total, is_winner) in enumerate(contestants):
        player = Player(own_name if is_duel and not place else name, computer)
        seat, is_rival = (0, place > 0) if is_duel else (place, False)
        yield _Appearance(player, seat, is_rival, total, at_the_top if is_winner else "lost")


def _rank(games: list[_Appearance]) -> tuple[int, int, int]:
    outcomes = [game.outcome for game in games]
    return outcomes.count("won"), outcomes.count("drawn"), len(games)


def _person(games: list[_Appearance], namesake: int) -> Person:
    totals = [game.total for game in games if game.total is not None]
    count = Counter([game.outcome for game in games])
    results = [
        say("records-won", games=count["won"]),
        say("records-drawn", games=count["drawn"]),
        say("records-lost", games=count["lost"]),
        say("records-alone", games=count["alone"]),
    ]
    return {
        "name": _name(games[-1], namesake),
        "results": joined([result for result in results if result["args"]["games"]]),
        "best": figure(max(totals)) if totals else verbatim("–"),
        "average": figure(sum(totals) / len(totals)) if totals else verbatim("–"),
    }


def _name(seen: _Appearance, namesake: int) -> Message:
    if seen.is_rival and not seen.player.name:
        name = say("records-unnamed-rival")
    else:
        # An unnamed player's name follows from the seat, and any other from the player alone.
        is_unnamed = seen.player == Player()
        seat = seen.seat if is_unnamed else 0
        name = seat_name([seen.player] * (seat + 1), seat)
    name = joined([name, namesake], " ") if namesake > 1 else name
    return say("records-rival", name=name) if seen.is_rival else name
