"""How the game on the table stands among the stored ones: the meter, a record, a streak."""

from typing import Literal, TypedDict

from .. import days, policy
from ..protocol import Kind
from ..storage import codec, history, summary
from ..storage.history import Entry, IndexLine
from .marks import Mark, mark_of, my_record


class Indexed(TypedDict):
    lines: dict[str, IndexLine]
    # By id, why a game cannot be read.
    unreadable: dict[str, str]


class Rank(TypedDict):
    """Among the games that count as this one does: coached ones if it is coached."""

    place: int
    of: int


class DailyStanding(TypedDict):
    counts: bool
    streak: int


class Standing(TypedDict):
    # As the history has it, which may know of an earlier try at the same dice.
    kind: Kind
    # Of the other games under these rules.
    best: int | None
    coachedBest: int | None
    # What "my record" means: the uncoached best, or for a player without one the coached best.
    myRecord: Mark | None
    # What the meter follows: only something that this game can achieve.
    meter: Mark | None
    # At most one is set, and only when the game has ended.
    record: Literal["first", "new"] | None
    coachedRecord: Literal["first", "new"] | None
    rank: Rank | None
    daily: DailyStanding | None


def index(games: dict[str, str]) -> Indexed:
    """A batch of games for the index, small enough not to delay a press."""
    entries, unreadable = history.read_all(games)
    return {"lines": {e.saved.id: history.line_of(e) for e in entries}, "unreadable": unreadable}


def of(lines: list[IndexLine], game: str, today: str) -> Standing:
    saved = codec.read(game)
    own = history.line_of(Entry(saved, summary.of(saved)))
    others = [line for line in history.in_order(lines) if line.id != saved.id]
    days_tried = history.in_order([line for line in [*others, own] if line.day])
    totals = {c: history.record_totals(others, saved.rules.id, coached=c) for c in (False, True)}
    peers = totals[saved.coached]
    counts = policy.counts_for_records(saved)
    feat: Literal["first", "new"] | None = None
    if counts and all(own.total > total for total in peers):
        feat = "new" if peers else "first"
    counted = policy.counted_dailies(days_tried)
    kind = policy.kind(own, policy.first_tries(days_tried))
    return {
        "kind": kind,
        "best": max(totals[False], default=None),
        "coachedBest": max(totals[True], default=None),
        "myRecord": my_record([*others, own], saved.rules.id),
        "meter": mark_of(saved, others),
        "record": None if saved.coached else feat,
        "coachedRecord": feat if saved.coached else None,
        "rank": _rank(own.total, peers) if counts else None,
        "daily": _daily(kind, days.streak(counted, today)) if saved.day else None,
    }


def _rank(own: int, peers: list[int]) -> Rank:
    # Of equal totals, the earlier ranks higher.
    return {"place": 1 + sum(total >= own for total in peers), "of": 1 + len(peers)}


def _daily(kind: Kind, streak: int) -> DailyStanding:
    return {"counts": kind == "daily", "streak": streak}
