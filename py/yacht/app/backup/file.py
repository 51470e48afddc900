"""The backup file: writing it, and reading it however it was saved again."""

import json
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from ...errors import Refusal
from ..protocol import Json
from ..storage import codec, history, summary
from ..storage.settings import portable

FORMAT = "yacht-backup"
VERSION = codec.VERSION
# A full localStorage holds 5 MiB of characters, and escaping makes one at most six bytes long.
MAX_BYTES = 40_000_000
MAX_DEPTH = 20
MAX_GAMES = 100_000

_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


class Backup(NamedTuple):
    # As texts, not yet checked.
    games: list[str]
    settings: Json
    practice: str | None


def write(
    games: Mapping[str, str],
    settings: Json,
    kept: Mapping[str, str],
    practice: str | None,
    now: str,
) -> str:
    """Everything stored. What cannot be read goes in as raw text, so that it is not lost."""
    entries, unreadable = history.read_all(games, with_waiting=True)
    # With only a summary that holds: any other could be anything, at any depth.
    sound = [summary.with_summary(*e) if e.saved.summary else e.saved for e in entries]
    # An older release must refuse the file, or it would import only a part of it.
    version = max([2 if practice else 1, *map(codec.version_of, sound)])
    head = {
        "format": FORMAT,
        "version": version,
        "exported": now,
        "settings": portable(settings),
        **({"practice": practice} if practice else {}),
        "unreadable": {**kept, **{id_: games[id_] for id_ in unreadable}},
    }
    lines = ",\n".join(map(codec.write, sound))
    return f'{json.dumps(head)[:-1]}, "games": [\n{lines}\n]}}\n'


def read(content: bytes) -> Backup:
    data = _parse(content)
    settings, practice, unreadable = map(data.get, ("settings", "practice", "unreadable"))
    # What one version could not read may be a game that another can.
    raw = unreadable.items() if isinstance(unreadable, dict) else ()
    return Backup(
        [json.dumps(game, separators=(",", ":")) for game in data["games"]]
        + [text for key, text in raw if isinstance(text, str) and _is_a_games_key(key)],
        portable(settings) if isinstance(settings, dict) else {},
        practice if isinstance(practice, str) else None,
    )


def _is_a_games_key(key: str) -> bool:
    return not key.startswith("kept:") or key.startswith("kept:game:")


def _parse(content: bytes) -> Json:
    if len(content) > MAX_BYTES:
        raise Refusal("backup_too_big", f"a backup has at most {MAX_BYTES} bytes")
    text = _decoded(content).strip("\ufeff\x1a \t\r\n")
    if not text:
        raise Refusal("backup_empty", "the file is empty")
    depth_left_open = _check_depth(text)
    try:
        data = json.loads(text, parse_float=_number, parse_constant=lambda _: None)
    except ValueError as error:
        if not text.startswith("{"):
            raise _foreign() from None
        if depth_left_open:
            raise Refusal("backup_cut", "the file ends before the backup does") from None
        line = getattr(error, "lineno", 1)
        raise Refusal("backup_damaged", f"the JSON breaks at line {line}", line=line) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _foreign()
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Refusal("backup_newer", f"the backup has the newer format {version}")
    if type(version) is not int or version < 1 or not isinstance(data.get("games"), list):
        raise Refusal("backup_incomplete", "the backup has no version or no list of games")
    if len(data["games"]) > MAX_GAMES:
        raise Refusal("backup_too_many", f"a backup has at most {MAX_GAMES} games", most=MAX_GAMES)
    return data


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if error.reason in ("truncated data", "unexpected end of data"):
            return content[: error.start].decode(error.encoding, "replace")
        if FORMAT.encode() not in content:
            raise _foreign() from None
        raise Refusal("backup_encoding", "the file is neither UTF-8 nor UTF-16") from None


def _check_depth(text: str) -> int:
    """Refuse deep nesting before the parser recurses into it. Returns the brackets left open."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    quotes_and_brackets = unescaped.translate(None, _NOT_BRACKETS.replace(b'"', b""))
    outside_strings = b"".join(quotes_and_brackets.replace(b'""', b"").split(b'"')[::2])
    steps = memoryview(outside_strings.translate(_BRACKETS_AS_STEPS)).cast("b")
    if any(map(MAX_DEPTH.__lt__, accumulate(steps))):
        raise Refusal("backup_nested", f"a backup nests at most {MAX_DEPTH} levels deep")
    return max(sum(steps), 0)


def _number(text: str) -> float | None:
    """Some tools write 12 as 12.0. One too large for a float is no figure of ours."""
    number = float(text)
    if not abs(number) < 2**53:
        return None
    return int(number) if number.is_integer() else number


def _foreign() -> Refusal:
    return Refusal("backup_foreign", "the file is not a Yacht backup")
