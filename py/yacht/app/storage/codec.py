"""A saved game as text and back, as `docs/storage.md` describes it."""

import json
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any, Literal, get_args

from yacht.app.vocabulary import players
from yacht.app.vocabulary.protocol import Json, Origin, Status
from yacht.errors import Refusal, brief
from yacht.rules import MAIN, Rules, find

from .saved import Revision, Rival, Saved, Series

VERSION = 4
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
    is_renamed = any(rival.renamed for rival in saved.rivals)
    if saved.deleted or saved.revised.at or is_renamed:
        return 4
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
        "rivals": list(map(_rival_as_json, saved.rivals)),
        "aims": list(map(list, saved.aims)),
        "series": saved.series and saved.series._asdict(),
        "repeated": saved.repeated,
        "took": saved.took,
        "deleted": saved.deleted,
        "restored": saved.restored,
        "revised": saved.revised.at and list(saved.revised),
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


def write(saved: Saved, version: int | None = None) -> str:
    data = as_json(saved)
    # ASCII only: some browsers count a text double once it has one wide character.
    return json.dumps(data | {"version": version} if version else data, separators=(",", ":"))


def read(text: str) -> Saved:
    """Refuses impossible fields. The moves are not replayed here: `Saved.checked` does that."""
    if len(text) > MAX_TEXT or text.count("[") + text.count("{") > MAX_BRACKETS:
        raise _damaged("text", text)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise _damaged("text", text) from None
    return _checked(data)


def from_json(data: Json) -> Saved:
    """Of fields that are known to be sound."""
    rules = _rules(data["rules"])
    return Saved(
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
        _series(data["series"]) if data.get("series") is not None else None,
        data.get("repeated") or False,
        data.get("deleted") or 0,
        data.get("restored") or 0,
        Revision(*data.get("revised") or ()),
        data.get("took") or 0,
    )


def is_seed(seed: object) -> bool:
    return isinstance(seed, str) and 0 < len(seed) <= MAX_SEED and not players.NOT_TEXT.search(seed)


def is_total(total: object, rules: Rules) -> bool:
    return type(total) is int and rules.lowest_total <= total <= rules.highest_total


def problem(refusal: Refusal) -> Literal["newer_data", "damaged_data"]:
    """The code for a stored game's fault. To a player, an illegal move is damage like any other."""
    return "newer_data" if refusal.code == "newer_data" else "damaged_data"


def _checked(data: object) -> Saved:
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
    saved = from_json(data)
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


def _rival_as_json(rival: Rival) -> Json:
    return {field: value for field, value in rival._asdict().items() if value or field != "renamed"}


def _rival(data: Any, rules: Rules) -> Rival:
    if isinstance(data, dict) and {*data, "renamed"} == set(Rival._fields):
        rival = Rival(**data)
        is_sound = players.is_name(rival.name) and _is_moves(rival.moves)
        has_marks = isinstance(rival.coached, bool) and _is_count(rival.renamed)
        if is_sound and has_marks and is_total(rival.total, rules):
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


def _is_count(count: object) -> bool:
    return type(count) is int and 0 <= count < 2**53


def _is_revision(pair: object) -> bool:
    match pair:
        case [reach, at]:
            return _is_count(reach) and _is_count(at)
    return False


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
    *[(field, lambda n: n is None or _is_count(n)) for field in ("took", "deleted", "restored")],
    ("revised", lambda revised: revised is None or _is_revision(revised)),
    ("held", _list_of(lambda place: type(place) is int)),
    ("rivals", _list_of(bool)),
    ("aims", _list_of(_is_aim)),
)


def _damaged(field: str, value: object) -> Refusal:
    return Refusal("damaged_data", f"a stored game cannot have the {field} {brief(value)}")
