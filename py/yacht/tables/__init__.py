"""Each rule set's solved tables: reading, checking, and inflating one block at a time."""

import json
import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar, cast

from ..errors import Refusal, brief
from ..rules import MAIN, RULE_SETS, Rules, find

Name = Literal["values", "chances", "bonus"]
# The solver's small results, in JSON. Unlike the tables, they ship inside the engine.
Facts = Literal["perfect_play", "feats", "playbook", "puzzles", "odds"]

FOLDER = Path(__file__).parent
MAGIC: dict[Name, bytes] = {"values": b"YachtV", "chances": b"YachtC", "bonus": b"YachtB"}
VERSION = 1
# A block holds the rows that agree in the first eight boxes: they deflate well together.
BLOCKS = 1 << 8
# The magic, the format's version, and the CRC-32 of everything after them.
HEADER = struct.Struct("<6sHI")
# Where each block starts in the file, and where the last one ends.
OFFSETS = struct.Struct(f"<{BLOCKS + 1}I")

# False inside `without_waiting`.
may_wait = ContextVar("may_wait", default=True)
TO_SOLVE = "solve/"

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_cache_clearers: list[Callable[[], None]] = []


class TableError(Refusal):
    """The coach lacks a table. `details` has its name as `table`, and its `file`.

    The code is `table_missing` or `table_damaged`, or for house rules `no_coach` or `no_targets`.
    """


def remembered(
    size: int,
) -> Callable[[Callable[_Arguments, _Result]], Callable[_Arguments, _Result]]:
    """A cache of the last `size` results that `forget` empties. A failure is never kept."""

    def decorate(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
        cached = lru_cache(size)(function)
        _cache_clearers.append(cached.cache_clear)
        return cast("Callable[_Arguments, _Result]", cached)

    return decorate


def forget() -> None:
    """Drop the tables and all that was worked out from them, so that they are read again."""
    for clear in _cache_clearers:
        clear()


@contextmanager
def without_waiting() -> Iterator[None]:
    """For the page, which cannot wait seconds while house rules are solved.

    Their values are then a missing table, whose file is `TO_SOLVE` and their id.
    """
    token = may_wait.set(False)
    try:
        yield
    finally:
        may_wait.reset(token)


def solved_by_the_build() -> list[Rules]:
    """Every rule set, and the presets that a device could not solve."""
    presets = [find(f"{id_}:{text}") for id_, base in RULE_SETS.items() for text in base.presets]
    return [rules for rules in (*RULE_SETS.values(), *presets) if rules.has_tables]


def names(rules: Rules | str = MAIN) -> list[Name]:
    """The tables that the build solves for these rules."""
    rules = find(rules)
    needed = {"values": True, "chances": rules.has_targets, "bonus": rules.upper_bonus}
    return [name for name in MAGIC if rules.has_tables and needed[name]]


def _folder(rules: Rules) -> str:
    """The id, without the punctuation that a file system or an address might not take."""
    return re.sub("[:,=]", "-", rules.id)


def file(name: Name, rules: Rules | str = MAIN) -> str:
    """A table's place in `FOLDER`."""
    if not isinstance(name, str) or name not in MAGIC:
        raise Refusal("bad_table", f"there is no table {brief(name)}, only {', '.join(MAGIC)}")
    return f"{_folder(find(rules))}/{name}.bin"


def path(name: Name, rules: Rules | str = MAIN) -> Path:
    return FOLDER / file(name, rules)


def facts_path(name: Facts, rules: Rules) -> Path:
    """House rules get their game's."""
    return Path(__file__).parent / rules.base.id / f"{name}.json"


@cache
def facts(name: Facts, rules: Rules) -> dict[str, Any]:
    return dict(json.loads(facts_path(name, rules).read_bytes()))


def perfect_mean(rules: Rules) -> float:
    """Of a game without house rules. It needs no table."""
    return float(facts("perfect_play", rules)["mean"])


def load(name: Name, rules: Rules | str = MAIN) -> bytes:
    """The whole file, checked and still deflated."""
    return _load(file(name, rules), name, find(rules))


@remembered(len(MAGIC) * len(RULE_SETS))
def _load(place: str, name: Name, rules: Rules) -> bytes:
    if not rules.has_coach:
        message = f"there is no coach for the house rules {rules.id}"
        raise TableError("no_coach", message, table=name, file=place)
    if name == "chances" and not rules.has_targets:
        message = f"the coach has no chances of a target for the house rules {rules.id}"
        raise TableError("no_targets", message, table=name, file=place)
    try:
        data = (FOLDER / place).read_bytes()
    except OSError as error:
        message = f"the coach's table {place} cannot be read: {error.strerror}"
        raise TableError("table_missing", message, table=name, file=place) from error
    if fault := _fault(name, data):
        message = f"the coach's table {place} is damaged: {fault}"
        raise TableError("table_damaged", message, table=name, file=place)
    return data


def block(name: Name, number: int, rules: Rules | str = MAIN) -> bytes:
    data = load(name, rules)
    start, end = struct.unpack_from("<2I", data, HEADER.size + 4 * number)
    return zlib.decompress(data[start:end])


def _fault(name: Name, data: bytes) -> str | None:
    if len(data) < HEADER.size + OFFSETS.size:
        return "it is cut short"
    magic, version, checksum = HEADER.unpack_from(data)
    if magic != MAGIC[name]:
        return "it is some other file"
    if version != VERSION:
        return f"its format is version {version}, not {VERSION}"
    if checksum != zlib.crc32(memoryview(data)[HEADER.size :]):
        return "its checksum is wrong"
    return None
