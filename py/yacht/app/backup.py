"""The backup file: writing it, reading it however it was saved again, and merging its games."""

import json
from binascii import a2b_base64
from itertools import accumulate

from ..errors import Refusal
from . import Json, history, stored, summary
from .stored import Saved

FORMAT = "yacht-backup"
VERSION = 1
MAX_BYTES = 20_000_000
MAX_DEPTH = 20
MAX_GAMES = 100_000

_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


def export(games: dict[str, str], settings: Json, kept: dict[str, str], now: str) -> Json:
    """Everything stored. What cannot be read goes in as raw text, so that it is not lost."""
    entries, unreadable = history.read_all(games)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "exported": now,
        "settings": settings,
        "unreadable": kept | {id_: games[id_] for id_ in unreadable},
    }
    lines = ",\n".join(entry.saved.as_text() for entry in entries)
    return {"text": f'{json.dumps(head)[:-1]}, "games": [\n{lines}\n]}}\n'}


def unpack(file: str) -> Json:
    """The settings and the still unchecked games of a backup, which comes in base64."""
    data = parse(a2b_base64(file))
    settings = data.get("settings")
    unreadable = data.get("unreadable")
    # What an older version could not read may be a game that this one can.
    raw = list(unreadable.values()) if isinstance(unreadable, dict) else []
    return {
        "games": [json.dumps(game, separators=(",", ":")) for game in data["games"]]
        + [text for text in raw if isinstance(text, str) and _readable(text)],
        "settings": settings if isinstance(settings, dict) else {},
    }


def parse(content: bytes) -> Json:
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
        raise Refusal("backup_too_big", f"a backup has at most {MAX_GAMES} games")
    return data


def check(games: list[str]) -> Json:
    """Replay a batch of a backup's games: the sound ones as `[id, text]`, and why others failed."""
    sound, refused = [], []
    for text in games:
        try:
            saved = stored.read(text)
            if saved.status == "finished":
                saved = saved._replace(status="closed", held=())
            saved = summary.refreshed(saved)
        except Refusal as refusal:
            refused.append(stored.as_storage_problem(refusal).code)
        else:
            if saved.moves:
                sound.append([saved.id, saved.as_text()])
    return {"sound": sound, "refused": refused}


def merge(pairs: list[list[str]]) -> Json:
    """For each `[ours, theirs]` of one id, which to keep: `ours`, or a text to store instead."""
    return {"outcomes": [_merged(ours, stored.read(theirs)) for ours, theirs in pairs]}


def _merged(our_text: str, theirs: Saved) -> Json:
    ours = _readable(our_text)
    if ours is None:
        return {"outcome": "added", "text": theirs.as_text()}
    further = max(ours, theirs, key=_progress)._replace(coached=ours.coached or theirs.coached)
    if further == ours:
        return {"outcome": "known"}
    return {"outcome": "updated", "text": further.as_text()}


def _progress(saved: Saved) -> tuple[bool, int, bool]:
    # Of two different endings of one game, ours stays.
    length = 0 if saved.is_complete else len(saved.moves)
    return saved.is_complete, length, saved.status == "abandoned"


def _readable(text: str) -> Saved | None:
    try:
        saved = stored.read(text)
        summary.of(saved)
    except Refusal:
        return None
    return saved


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
