"""The stored form of a game, as `docs/storage.md` describes it."""

import json
import re
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from .. import notation
from ..errors import Refusal, brief
from ..game import Game, check_hold
from ..levels import LEVELS
from ..rules import HIGHEST_TOTAL, LOWEST_TOTAL, MAX_PLAYERS, RULES_ID
from . import Json

VERSION = 1
MAX_NAME = 20
MAX_SEED = 200
MAX_TEXT = 10_000
# More than any seed and names can hold, and too few to overflow the parser by nesting.
MAX_BRACKETS = 400

ORIGINS = ("drawn", "link", "daily")
# A finished game's last box can still be undone; a closed game's cannot.
STATUSES = ("playing", "finished", "closed", "abandoned")

_ID = re.compile(r"[0-9a-z]{1,32}")
_BEGAN = re.compile(
    r"[12]\d{3}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:?\d\d)", re.ASCII
)
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class Player(NamedTuple):
    """An empty name stands for the seat's default name, which follows the language."""

    name: str = ""
    computer: str | None = None

    def as_json(self) -> Json:
        return {"name": self.name} | ({"computer": self.computer} if self.computer else {})


class Saved(NamedTuple):
    id: str
    seed: str
    origin: str
    began: str
    players: tuple[Player, ...]
    moves: str = ""
    status: str = "playing"
    coached: bool = False
    held: tuple[int, ...] = ()
    beat: int | None = None
    # A cache: `summary.of` checks it, and replays the game when it does not hold.
    summary: Any = None

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def is_complete(self) -> bool:
        return self.status in ("finished", "closed")

    @property
    def kind(self) -> str:
        if self.origin != "drawn":
            return self.origin
        return "solo" if self.is_solo else "group"

    @property
    def day_played(self) -> str:
        """By the player's own calendar, since `began` is in local time."""
        return self.began[: len("YYYY-MM-DD")]

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.began)

    @property
    def computer_to_move(self) -> str | None:
        """Its level, if it is a computer's turn."""
        if self.status != "playing":
            return None
        return self.players[self.replay().position.seat].computer

    @property
    def can_undo(self) -> bool:
        game = self.replay()
        is_open = self.status in ("playing", "finished") and game.can_undo
        return is_open and not self.players[game.steps[-1].before.seat].computer

    def replay(self) -> Game:
        """The game that the moves make, or a refusal if they or the status are impossible."""
        game = _replay(self.seed, len(self.players), self.moves)
        if game.position.is_over != self.is_complete:
            raise _damaged("status", self.status)
        if self.held and game.position.dice:
            check_hold(game.position._replace(rolls_left=1), self.held)
        return game

    def as_json(self) -> Json:
        optional = {"held": list(self.held), "beat": self.beat, "summary": self.summary}
        return {
            "version": VERSION,
            "id": self.id,
            "rules": RULES_ID,
            "seed": self.seed,
            "origin": self.origin,
            "began": self.began,
            "players": [player.as_json() for player in self.players],
            "moves": self.moves,
            "status": self.status,
            "coached": self.coached,
        } | {field: value for field, value in optional.items() if value}

    def as_text(self) -> str:
        # ASCII only: some browsers count a text double once it has one wide character.
        return json.dumps(self.as_json(), separators=(",", ":"))


@lru_cache(maxsize=8)
def _replay(seed: str, seats: int, moves: str) -> Game:
    return Game.replay(seed, seats, notation.read(moves))


def read(text: str) -> Saved:
    """A stored text as a game. This checks its fields; `Saved.replay` checks its moves."""
    if len(text) > MAX_TEXT or text.count("[") + text.count("{") > MAX_BRACKETS:
        raise _damaged("text", text)
    try:
        return from_json(json.loads(text))
    except Refusal:
        raise
    except ValueError:
        raise _damaged("text", text) from None


def from_json(data: object) -> Saved:
    if not isinstance(data, dict):
        raise _damaged("text", data)
    version, rules = data.get("version"), data.get("rules")
    if type(version) is not int or version < 1:
        raise _damaged("version", version)
    if version > VERSION:
        raise Refusal("newer_data", f"the game was saved in the newer format {version}")
    if rules != RULES_ID:
        raise unknown_rules(rules) if isinstance(rules, str) else _damaged("rules", rules)
    for field, is_valid in _FIELDS:
        if not is_valid(data.get(field)):
            raise _damaged(field, data.get(field))
    players = read_players(data.get("players"))
    if data["origin"] != "drawn" and len(players) > 1:
        raise _damaged("players", data["players"])
    return Saved(
        data["id"],
        data["seed"],
        data["origin"],
        data["began"],
        players,
        data["moves"],
        data["status"],
        data["coached"],
        tuple(data.get("held") or ()),
        data.get("beat"),
        data.get("summary"),
    )


def read_players(data: object) -> tuple[Player, ...]:
    if not isinstance(data, list) or not 1 <= len(data) <= MAX_PLAYERS:
        raise Refusal("bad_players", f"a game has 1 to {MAX_PLAYERS} players, not {brief(data)}")
    players = tuple(map(_read_player, data))
    if players[0].computer:
        raise Refusal("bad_players", "the first player must be a person")
    return players


def typed_players(entries: Iterable[Json]) -> tuple[Player, ...]:
    """Players from a form, where a name may be padded, too long or hold control characters."""
    return read_players([entry | {"name": _tidy(entry["name"])} for entry in entries])


def is_seed(seed: object) -> bool:
    return isinstance(seed, str) and 0 < len(seed) <= MAX_SEED and not _NOT_TEXT.search(seed)


def is_total(total: object) -> bool:
    return type(total) is int and LOWEST_TOTAL <= total <= HIGHEST_TOTAL


def unknown_rules(rules: str) -> Refusal:
    return Refusal("unknown_rules", f"the rules {brief(rules)} are not known")


def _tidy(name: str) -> str:
    return " ".join(_NOT_TEXT.sub(" ", name).split())[:MAX_NAME].strip()


def _read_player(data: object) -> Player:
    if isinstance(data, dict):
        name, computer = data.get("name"), data.get("computer")
        fits = isinstance(name, str) and len(name) <= MAX_NAME and not _NOT_TEXT.search(name)
        if fits and (computer is None or computer in LEVELS):
            return Player(str(name), computer)
    raise Refusal("bad_players", f"{brief(data)} is not a player")


def _is_moment(text: object) -> bool:
    if not isinstance(text, str) or not _BEGAN.fullmatch(text):
        return False
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _is_held(held: object) -> bool:
    return held is None or (isinstance(held, list) and all(type(place) is int for place in held))


_FIELDS: tuple[tuple[str, Callable[[object], object]], ...] = (
    ("id", lambda id_: isinstance(id_, str) and _ID.fullmatch(id_)),
    ("seed", is_seed),
    ("origin", ORIGINS.__contains__),
    ("began", _is_moment),
    ("moves", lambda moves: isinstance(moves, str) and moves.isascii()),
    ("status", STATUSES.__contains__),
    ("coached", lambda coached: isinstance(coached, bool)),
    ("held", _is_held),
    ("beat", lambda beat: beat is None or is_total(beat)),
)


def _damaged(field: str, value: object) -> Refusal:
    return Refusal("damaged_data", f"a stored game cannot have the {field} {brief(value)}")


def as_storage_problem(refusal: Refusal) -> Refusal:
    """To a player, an illegal move or seat in stored data is damage like any other."""
    code = {"newer_data": "newer_data", "unknown_rules": "newer_data"}.get(refusal.code)
    return Refusal(code or "damaged_data", str(refusal))
