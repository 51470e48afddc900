"""The backup file: writing it, and reading it even after an editor has saved it another way."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from typing import TypedDict

from yacht.app.services import pasting
from yacht.app.services.belongings import CARRIED
from yacht.app.storage import codec, packs, summary
from yacht.app.storage.settings import portable
from yacht.app.storage.shelf import Shelf
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import Json
from yacht.errors import Refusal

FORMAT = "yacht-backup"
VERSION = codec.VERSION
# A full localStorage holds 5 MiB of characters. Unpacking or escaping makes at most six of one.
MAX_BYTES = 40_000_000
MAX_DEPTH = 20
MAX_GAMES = 100_000

_BRACKETS_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[{]}"))


class Backup(TypedDict):
    # Each as its JSON text, not yet checked.
    games: list[str]
    settings: Json
    documents: dict[str, str]


def write(
    games: Mapping[str, str],
    settings: Json,
    kept: Mapping[str, str],
    documents: Mapping[str, str | None],
    now: str,
) -> str:
    """Everything stored. What cannot be read goes in as raw text, so that it is not lost."""
    shelf = Shelf(games)
    found = [shelf.game(line.id) for line in shelf.lines() if line.is_begun or line.is_duel]
    # A stored summary is unchecked data of any depth, so each is replaced by the checked one.
    sound = [summary.with_summary(g, summary.of(g)) if g.summary else g for g in found if g]
    carried = [document for document in CARRIED if documents.get(document.key)]
    # An older release must refuse the file, or it would import only a part of it.
    version = max([1, *[document.since for document in carried], *map(codec.version_of, sound)])
    head = {
        "format": FORMAT,
        "version": version,
        "exported": now,
        "settings": portable(settings),
        **{document.key: documents[document.key] for document in carried},
        "unreadable": {**kept, **{key: games[key] for key in shelf.problems()}},
    }
    lines = ",\n".join(map(codec.write, sound))
    text = f'{json.dumps(head, separators=(",", ":"))[:-1]},"games":[\n{lines}\n]}}\n'
    # Without a space in it, there is no doubt how to undo a mail program's wrapping.
    return text.replace(" ", "\\u0020")


def read(content: bytes) -> Backup:
    data = _parse(content)
    settings, unreadable = data.get("settings"), data.get("unreadable")
    games = [json.dumps(game, separators=(",", ":")) for game in data["games"]]
    # What one version could not read may be a game that another can.
    for key, text in unreadable.items() if isinstance(unreadable, dict) else ():
        games += _games_in(key, text) if isinstance(text, str) else []
        _check_count(len(games))
    return Backup(
        games=games,
        settings=portable(settings) if isinstance(settings, dict) else {},
        documents={key: data[key] for key, _, _ in CARRIED if isinstance(data.get(key), str)},
    )


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refused(say("notice-backup_too_big", megabytes=MAX_BYTES // 10**6))


def _check_count(games: int) -> None:
    if games > MAX_GAMES:
        raise Refused(say("notice-backup_too_many", most=MAX_GAMES))


def _games_in(key: str, text: str) -> list[str]:
    """Of a value as it was stored. A pack that cannot be read counts as one game that cannot."""
    if packs.is_pack(key):
        with suppress(Refusal):
            return list(map(codec.write, packs.games(key, text)))
    return [text] if not key.startswith("kept:") or key.startswith("kept:game:") else []


def _parse(content: bytes) -> Json:
    text = _decoded(content).strip("\ufeff\x1a \t\r\n")
    if not text:
        raise Refused(say("notice-backup_empty"))
    _check_depth(text)
    try:
        data = _DECODER.decode(text)
    except ValueError as error:
        data = _from_a_message(text, getattr(error, "lineno", 1))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _foreign()
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise Refused(say("notice-backup_newer"))
    if type(version) is not int or version < 1 or not isinstance(data.get("games"), list):
        raise Refused(say("notice-backup_incomplete"))
    _check_count(len(data["games"]))
    return data


def _from_a_message(text: str, faulty_line: int) -> object:
    """A text that is not JSON may have a backup in it. If not, the refusal says what is wrong."""
    found, is_a_file = pasting.backup(text) or text, text.startswith("{")
    if not is_a_file and FORMAT not in found:
        raise _foreign()
    is_cut = _check_depth(found)
    try:
        data, end = _DECODER.raw_decode(found)
    except ValueError:
        damaged = say("notice-backup_damaged", line=faulty_line)
        altered = damaged if is_a_file else say("notice-backup_altered")
        raise Refused(say("notice-backup_cut") if is_cut else altered) from None
    if '"moves' in found[end:]:
        raise Refused(say("notice-backup_several"))
    return data


def _decoded(content: bytes) -> str:
    """A file that was cut may end in half a character."""
    text = content.decode(json.detect_encoding(content), "replace").removesuffix("\ufffd")
    if "\ufffd" in text:
        raise Refused(say("notice-backup_encoding")) if FORMAT in text else _foreign()
    return text


def _check_depth(text: str) -> int:
    """Refuse deep nesting before the parser recurses into it. Returns the brackets left open."""
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    quotes_and_brackets = unescaped.translate(None, _NOT_BRACKETS.replace(b'"', b""))
    outside_strings = b"".join(quotes_and_brackets.replace(b'""', b"").split(b'"')[::2])
    steps = memoryview(outside_strings.translate(_BRACKETS_AS_STEPS)).cast("b")
    if any(map(MAX_DEPTH.__lt__, accumulate(steps))):
        raise Refused(say("notice-backup_nested"))
    return max(sum(steps), 0)


def _number(text: str) -> float | None:
    """Some tools write 12 as 12.0. One too large for a float is no figure of ours."""
    number = float(text)
    if not abs(number) < 2**53:
        return None
    return int(number) if number.is_integer() else number


_DECODER = json.JSONDecoder(parse_float=_number, parse_constant=lambda _: None)


def _foreign() -> Refused:
    return Refused(say("notice-backup_foreign"))
