"""Who sits at a game: reading them from storage or a form, and telling them apart."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, islice
from os.path import commonprefix
from typing import NamedTuple, NotRequired, TypedDict

from yacht.computer import LEVELS
from yacht.errors import Refusal, brief
from yacht.rules import MAX_PLAYERS

from .protocol import Level

MAX_NAME = 20
# About what a narrow column shows.
SHORT_NAME = 5

NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Direction marks would turn round the text after a name. The rest are spaces with no width.
_UNWANTED = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u200b\u2060\ufeff]")
# They draw nothing, though Unicode calls them letters or marks: fillers and variation selectors.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")


class Entrant(TypedDict):
    """A player as JSON, in a stored game or the settings."""

    name: str
    computer: NotRequired[Level]


class Named(NamedTuple):
    """What tells a player from the others at their game. An empty name is the seat's default."""

    name: str
    # From 1, among the seats that would share this name.
    ordinal: int | None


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
    """A typed name as it is stored. One with nothing to see is no name."""
    words = unicodedata.normalize("NFC", NOT_TEXT.sub(" ", _UNWANTED.sub("", name))).split()
    name = " ".join(words)[:MAX_NAME].strip()
    return name if spelling(name) else ""


def is_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_NAME and not NOT_TEXT.search(name)


def spelling(name: str) -> str:
    """What two names share if a reader would take them for the same, whatever their case."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", "".join(filter(_is_visible, name)))
    return " ".join(name.casefold().split())


def identity(seat: int, player: Player) -> tuple[str, str, int | None]:
    """Who this is across games: a name's spelling, a computer's level, or an unnamed seat."""
    name = spelling(tidy(player.name))
    return player.computer or "", name, None if name or player.computer else seat


@lru_cache(32)
def named(players: tuple[Player, ...], is_short: bool = False) -> list[Named]:
    """No two read alike, in full or in a few letters. Every press asks for them."""
    names = [tidy(player.name) for player in players]
    if is_short:
        names = [_short(name, names) for name in names]
    labels = [spelling(name) or identity(seat, players[seat]) for seat, name in enumerate(names)]
    return list(map(Named, names, _ordinals(labels)))


def with_default_names(players: Sequence[Player], defaults: Sequence[str]) -> list[Player]:
    """The players of a form, given each seat's default name in the language on the screen.

    A seat's own default is stored as no name, so that it follows the language. But if someone
    else has typed it too, such as "Player 3", it is stored, so that `named` numbers the two.
    """
    own = [
        player._replace(name="") if player.name == default else player
        for player, default in zip(players, defaults, strict=True)
    ]
    # Without a number too: "Good bot 2" is what the second good bot is called.
    typed_names = [spelling(player.name) for player in own]
    taken = {
        *typed_names,
        *(name.rpartition(" ")[0] for name in typed_names if name[-1:].isdigit()),
    }
    return [
        player._replace(name=tidy(default))
        if not player.name and spelling(default) in taken
        else player
        for player, default in zip(own, defaults, strict=True)
    ]


def _ordinals(labels: Sequence[object]) -> list[int | None]:
    """A number for each seat that shares its label. Beside an "A 2", two named "A" get 1 and 3."""
    ordinals: list[int | None] = []
    for seat, label in enumerate(labels):
        free = (number for number in count(1) if f"{label} {number}" not in labels)
        earlier = labels[:seat].count(label)
        ordinals.append(next(islice(free, earlier, None)) if labels.count(label) > 1 else None)
    return ordinals


def _is_visible(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and not _BLANKS.match(letter)


def _short(name: str, names: list[str]) -> str:
    """Its first letters; or if another name starts alike, the letters where the two part."""
    if len(name) <= SHORT_NAME + 1:
        return name
    others = [other for other in names if spelling(other) != spelling(name)]
    starts = [commonprefix([name.casefold(), o.casefold()]) for o in others]  # noqa: RUF071
    shared = max(map(len, starts), default=0)
    if shared < SHORT_NAME:
        return name[:SHORT_NAME].strip() + "…"
    parting = min(shared + 2, len(name))
    return f"{name[:2]}…{name[parting - 3 : parting].strip()}"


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
