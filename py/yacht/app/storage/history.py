"""Stored games read in bulk, and the index that stands for them where less will do."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...errors import Refusal
from .. import policy
from ..protocol import Origin, RulesId, Status
from . import codec, summary
from .saved import Saved
from .summary import Summary


class Entry(NamedTuple):
    saved: Saved
    summary: Summary

    @property
    def total(self) -> int:
        """The first seat's."""
        return self.summary.totals[0]


class IndexLine(NamedTuple):
    """A game in the index, which the page keeps in memory without reading it.

    A move does not change a game's line, so that nothing is worked out again until it ends.
    """

    began: float
    id: str
    rules: RulesId
    origin: Origin
    seats: int
    status: Status
    coached: bool
    day: str | None
    day_begun: str
    total: int
    loss: float | None


def read_one(id_: str, text: str) -> Entry:
    saved = codec.read(text)
    if saved.id != id_:
        raise Refusal("damaged_data", "the game is stored under another game's key")
    return Entry(saved, summary.of(saved))


def read_all(
    games: Mapping[str, str], with_waiting: bool = False
) -> tuple[list[Entry], dict[str, str]]:
    """The games that were begun, oldest first; and by id, why any other cannot be read.

    `with_waiting` adds the duels that are still to be begun.
    """
    entries, unreadable = [], {}
    for id_, text in games.items():
        try:
            entry = read_one(id_, text)
        except Refusal as refusal:
            unreadable[id_] = codec.problem(refusal)
        else:
            if entry.saved.moves or (with_waiting and entry.saved.is_waiting):
                entries.append(entry)
    entries.sort(key=lambda entry: entry.saved.moment)
    return entries, unreadable


def line_of(entry: Entry) -> IndexLine:
    saved = entry.saved
    return IndexLine(
        saved.moment.timestamp(),
        saved.id,
        saved.rules.id,
        saved.origin,
        saved.seats,
        "closed" if saved.is_complete else saved.status,
        saved.coached,
        saved.day,
        saved.day_begun,
        entry.total if saved.is_complete else 0,
        entry.summary.loss,
    )


def in_order(index: Iterable[IndexLine]) -> list[IndexLine]:
    """The lines as they come from the page, oldest first."""
    return sorted(map(IndexLine._make, index), key=lambda line: line.began)


def record_totals(lines: Iterable[IndexLine], rules: str, coached: bool) -> list[int]:
    """The totals that count for one of the records."""
    return [
        line.total
        for line in lines
        if line.rules == rules and line.coached == coached and policy.counts_for_records(line)
    ]
