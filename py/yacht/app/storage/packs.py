"""Many ended games in one text, at a quarter of their size. See `docs/storage.md`.

A pack never changes. Its name is a hash of its text, which also shows that it is undamaged.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any

from yacht.app.vocabulary.protocol import Json
from yacht.errors import Refusal

from . import codec, summary
from .saved import Saved
from .summary import Summary

VERSION = 1
# No game's id has a colon.
PREFIX = "pack:"
GAMES = 200
# Earlier releases wrote longer grades, which nothing reads now.
MAX_GRADE = 100
_FAULTS = (ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error)


def is_pack(key: str) -> bool:
    return key.startswith(PREFIX)


def write(games: Sequence[Saved]) -> tuple[str, str]:
    """The pack's name and its text."""
    rows = list(map(_row, games))
    # Like values side by side compress best.
    columns = {field: [row.get(field) for row in rows] for field in sorted(set().union(*rows))}
    # These two stay plain, so that the page can find the pack that has a game.
    pack = {"version": VERSION, "ids": columns.pop("id"), "seeds": columns.pop("seed")}
    pack["games"] = b2a_base64(zlib.compress(_json(columns).encode(), 9), newline=False).decode()
    return _name(text := _json(pack)), text


def read(name: str, text: str, only: str | None = None) -> list[tuple[Saved, Summary]]:
    """Its games, or `only` the one with this id. Each has its summary beside it, and not in it."""
    try:
        fields, rows = _table(name, text)
        wanted = [rows[only]] if only else rows.values()
        return [_entry(dict(zip(fields, row, strict=True))) for row in wanted]
    except Refusal:
        raise
    except _FAULTS as fault:
        raise Refusal("damaged_data", f"a pack of games is damaged: {fault}") from None


def games(name: str, text: str, only: str | None = None) -> list[Saved]:
    """As they were before they were packed."""
    return [
        saved if saved.status == "playing" else summary.with_summary(saved, figures)
        for saved, figures in read(name, text, only)
    ]


def _row(saved: Saved) -> Json:
    figures = summary.of(saved)
    if len(figures.grade or "") > MAX_GRADE:
        figures = figures._replace(grade=None)
    row = codec.as_json(saved._replace(summary=None)) | figures._asdict()
    del row["version"]
    return row


def _entry(row: Json) -> tuple[Saved, Summary]:
    return codec.from_json(row), Summary._make(map(row.get, Summary._fields))


@lru_cache(maxsize=4)
def _table(name: str, text: str) -> tuple[list[str], dict[str, tuple[Any, ...]]]:
    """The fields, and by id each game's values."""
    pack = json.loads(text)
    if pack["version"] > VERSION:
        raise Refusal("newer_data", f"a pack of games has the newer format {pack['version']}")
    if name != _name(text):
        raise ValueError("it does not match its name")
    data = zlib.decompressobj().decompress(a2b_base64(pack["games"]), GAMES * codec.MAX_TEXT)
    columns = {"id": pack["ids"], "seed": pack["seeds"], **json.loads(data)}
    return list(columns), {row[0]: row for row in zip(*columns.values(), strict=True)}


def _name(text: str) -> str:
    return PREFIX + sha256(text.encode()).hexdigest()[:16]


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))
