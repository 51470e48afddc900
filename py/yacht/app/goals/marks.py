"""The totals that a player is out to beat."""

from typing import Literal, TypedDict

from .. import policy
from ..storage.history import IndexLine
from ..storage.saved import Saved
from . import bests


class Mark(TypedDict):
    """A total to beat, and the target that beats it."""

    kind: Literal["record", "coachedRecord", "challenge"]
    total: int
    target: int


def my_record(lines: list[IndexLine], rules: str) -> Mark | None:
    """The uncoached best. Only a player who has none aims at the coached best."""
    if totals := [g.total for g in bests.ranked(lines, rules, coached=False)]:
        return _mark("record", max(totals))
    totals = [g.total for g in bests.ranked(lines, rules, coached=True)]
    return _mark("coachedRecord", max(totals)) if totals else None


def mark_of(saved: Saved, others: list[IndexLine]) -> Mark | None:
    """What a game is out to beat, given the other games."""
    if saved.beat:
        return _mark("challenge", saved.beat)
    return my_record(others, saved.rules.id) if policy.may_set_record(saved) else None


def _mark(kind: Literal["record", "coachedRecord", "challenge"], total: int) -> Mark:
    return {"kind": kind, "total": total, "target": total + 1}
