"""Who sits at a game: reading them from storage or a form, and telling them apart."""

import re
from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict

from ..errors import Refusal, brief
from ..levels import LEVELS
from ..rules import MAX_PLAYERS
from .protocol import Level

MAX_NAME = 20
# About what a narrow column shows.
SHORT_NAME = 5

NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# These would turn round the text that follows a name.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Entrant(TypedDict):
    """A player as stored, and as the new-game form has one."""

    name: str
    computer: NotRequired[Level]


class Named(Entrant):
    """A player with what tells them from the others at their game."""

    # From 1, among the seats that would share a name.
    ordinal: int | None
    # A typed name in a few letters, unlike any other at the game.
    short: str


class Player(NamedTuple):
    """An empty name stands for the seat's default name, which follows the language."""

    name: str = ""
    computer: str | None = None

    def as_json(self) -> Entrant:
        if self.computer:
            return {"name": self.name, "computer": self.computer}
        return {"name": self.name}


def read(data: object) -> tuple[Player, ...]:
    if not isinstance(data, list) or not 1 <= len(data) <= MAX_PLAYERS:
        raise Refusal("bad_players", f"a game has 1 to {MAX_PLAYERS} players, not {brief(data)}")
    players = tuple(map(_read_one, data))
    if players[0].computer:
        raise Refusal("bad_players", "the first player must be a person")
    return players


def typed(data: object) -> tuple[Player, ...]:
    """Players from a form, where a name may be padded, too long or hold control characters."""
    return read([_tidied(entry) for entry in data] if isinstance(data, list) else data)


def tidy(name: str) -> str:
    words = NOT_TEXT.sub(" ", _DIRECTION_MARKS.sub("", name)).split()
    return " ".join(words)[:MAX_NAME].strip()


def is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME and not NOT_TEXT.search(name)


def identity(seat: int, player: Player) -> tuple[str, str, int | None]:
    """The same across games: a name in any case, a computer's level, or an unnamed seat."""
    name = tidy(player.name).casefold()
    return player.computer or "", name, None if name or player.computer else seat


def named(players: Sequence[Player]) -> list[Named]:
    names = [tidy(player.name) for player in players]
    labels = [
        name.casefold() or identity(seat, player)
        for seat, (name, player) in enumerate(zip(names, players, strict=True))
    ]
    return [
        {
            **player._replace(name=name).as_json(),
            "ordinal": labels[:seat].count(label) + 1 if labels.count(label) > 1 else None,
            "short": _short(name, names),
        }
        for seat, (player, name, label) in enumerate(zip(players, names, labels, strict=True))
    ]


def _short(name: str, names: list[str]) -> str:
    """Its first letters; or if another name starts alike, the letters where the two part."""
    if len(name) <= SHORT_NAME + 1:
        return name
    others = [other for other in names if other.casefold() != name.casefold()]
    shared = max((_shared_start(name.casefold(), other.casefold()) for other in others), default=0)
    if shared < SHORT_NAME:
        return name[:SHORT_NAME].strip() + "…"
    parting = min(shared + 2, len(name))
    return f"{name[:2]}…{name[parting - 3 : parting].strip()}"


def _shared_start(one: str, other: str) -> int:
    differing = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _tidied(entry: object) -> object:
    if isinstance(entry, dict) and isinstance(entry.get("name"), str):
        return entry | {"name": tidy(entry["name"])}
    return entry


def _read_one(data: object) -> Player:
    if isinstance(data, dict):
        name, computer = data.get("name"), data.get("computer")
        if is_name(name) and (computer is None or computer in LEVELS):
            return Player(str(name), computer)
    raise Refusal("bad_players", f"{brief(data)} is not a player")
