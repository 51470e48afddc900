"""A saved game as text and back, as `docs/storage.md` describes it."""

import json
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any, get_args

from yacht.app.vocabulary import players
from yacht.app.vocabulary.protocol import Json, Origin, Status
from yacht.errors import Refusal, brief
from yacht.rules import MAIN, Rules, find

from .saved import Rival, Saved, Series

VERSION = 3
# The rules that the release of version 2 knows.
RULES_OF_VERSION_2 = ("yacht13", "generala", "yacht12", "yatzy")
MAX_SEED = 200
MAX_RIVALS = 30
MAX_SERIES = 9999
MAX_TEXT = 30_000
# More than any game holds, and too few to overflow the parser by nesting.
MAX_BRACKETS = 900

_ID = re.compile(r"[0-9a-z]{1,32}")
_BEGAN = re.compile(
    r"[12]\d{3}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:?\d\d)", re.ASCII
)


def version_of(saved: Saved) -> int:
    """The oldest version that can hold this game.

    An older release leaves a newer game alone, but drops unknown fields from one that it opens.
    """
    aims_at_win = any(aim == "win" for _, aim in saved.aims)
    if saved.rules.id not in RULES_OF_VERSION_2 or saved.series or saved.repeated or aims_at_win:
        return 3
    if saved.rules != MAIN or saved.origin == "real" or saved.rivals or saved.aims:
        return 2
    return 1


def as_json(saved: Saved) -> Json:
    optional = {
        "held": list(saved.held),
        "beat": saved.beat,
        "rivals": [rival._asdict() for rival in saved.rivals],
        "aims": list(map(list, saved.aims)),
        "series": saved.series and saved.series._asdict(),
        "repeated": saved.repeated,
        "summary": saved.summary,
    }
    return {
        "version": version_of(saved),
        "id": saved.id,
        "rules": saved.rules.id,
        "seed": saved.seed,
        "origin": saved.origin,
        "began": saved.began,
        "players": [player.as_json() for player in saved.players],
        "moves": saved.moves,
        "status": saved.status,
        "coached": saved.coached,
    } | {field: value for field, value in optional.items() if value}


def write(saved: Saved) -> str:
    # ASCII only: some browsers count a text double once it has one wide character.
    return json.dumps(as_json(saved), separators=(",", ":"))


def read(text: str) -> Saved:
    """Refuses impossible fields. The moves are not replayed here: `Saved.checked` does that."""
    if len(text) > MAX_TEXT or text.count("[") + text.count("{") > MAX_BRACKETS:
        raise _damaged("text", text)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged("text", text) from None
    return _from_json(data)


def is_seed(seed: object) -> bool:
    return isinstance(seed, str) and 0 < len(seed) <= MAX_SEED and not players.NOT_TEXT.search(seed)


def is_total(total: object, rules: Rules) -> bool:
    return type(total) is int and rules.lowest_total <= total <= rules.highest_total


def problem(refusal: Refusal) -> str:
    """The code for a stored game's fault. To a player, an illegal move is damage like any other."""
    return "newer_data" if refusal.code == "newer_data" else "damaged_data"


def _from_json(data: object) -> Saved:
    if not isinstance(data, dict):
        raise _damaged("text", data)
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("version", version)
    if version > VERSION:
        raise Refusal("newer_data", f"the game was saved in the newer format {version}")
    for field, is_valid in _FIELDS:
        if not is_valid(data.get(field)):
            raise _damaged(field, data.get(field))
    rules = _rules(data["rules"])
    saved = Saved(
        data["id"],
        data["seed"],
        data["origin"],
        data["began"],
        players.read(data.get("players")),
        data["moves"],
        data["status"],
        data["coached"],
        tuple(data.get("held") or ()),
        data.get("beat"),
        data.get("summary"),
        rules,
        tuple([_rival(rival, rules) for rival in data.get("rivals") or ()]),
        tuple(map(tuple, data.get("aims") or ())),
        _series(data["series"]) if "series" in data else None,
        data.get("repeated") or False,
    )
    if conflict := _conflicting_field(saved):
        raise _damaged(conflict, data.get(conflict))
    return saved


def _conflicting_field(saved: Saved) -> str | None:
    """A field that is valid alone, but impossible beside the others."""
    if saved.beat is not None and not is_total(saved.beat, saved.rules):
        return "beat"
    if saved.origin == "real":
        has_dice = saved.seed or saved.is_duel or saved.held
        return "origin" if has_dice or any(player.computer for player in saved.players) else None
    if not is_seed(saved.seed):
        return "seed"
    return "players" if saved.seats > 1 and (saved.origin != "drawn" or saved.is_duel) else None


def _rules(id_: str) -> Rules:
    try:
        return find(id_)
    except Refusal as refusal:
        raise Refusal("newer_data", f"the game has rules of a newer version: {refusal}") from None


def _series(data: Any) -> Series:
    if isinstance(data, dict) and data.keys() == set(Series._fields):
        rival, after, *score = series = Series(**data)
        is_score = all(type(wins) is int and 0 <= wins <= MAX_SERIES for wins in score)
        if is_score and players.is_name(rival) and is_seed(after):
            return series
    raise _damaged("series", data)


def _rival(data: Any, rules: Rules) -> Rival:
    if isinstance(data, dict) and data.keys() == set(Rival._fields):
        rival = Rival(**data)
        is_sound = players.is_name(rival.name) and _is_moves(rival.moves)
        if is_sound and is_total(rival.total, rules) and isinstance(rival.coached, bool):
            return rival
    raise _damaged("rival", data)


def _is_moment(text: object) -> bool:
    if not isinstance(text, str) or not _BEGAN.fullmatch(text):
        return False
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _is_moves(moves: object) -> bool:
    return isinstance(moves, str) and moves.isascii()


def _is_aim(aim: object) -> bool:
    match aim:
        case [int(), int() | "win" | None]:
            return True
    return False


def _list_of(is_item: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda items: items is None or (isinstance(items, list) and all(map(is_item, items)))


_FIELDS: tuple[tuple[str, Callable[[object], object]], ...] = (
    ("rules", lambda rules: isinstance(rules, str)),
    ("id", lambda id_: isinstance(id_, str) and _ID.fullmatch(id_)),
    ("seed", lambda seed: isinstance(seed, str)),
    ("origin", get_args(Origin).__contains__),
    ("began", _is_moment),
    ("moves", _is_moves),
    ("status", get_args(Status).__contains__),
    ("coached", lambda coached: isinstance(coached, bool)),
    ("repeated", lambda repeated: isinstance(repeated, bool | None)),
    ("held", _list_of(lambda place: type(place) is int)),
    ("rivals", _list_of(bool)),
    ("aims", _list_of(_is_aim)),
)


def _damaged(field: str, value: object) -> Refusal:
    return Refusal("damaged_data", f"a stored game cannot have the {field} {brief(value)}")
