"""A row of the history for each game."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from .. import players, policy
from ..duel.sides import Side, side
from ..players import Named
from ..protocol import Kind, RulesId, Status
from ..storage.history import Entry


class PastRival(TypedDict):
    name: str
    total: int
    winner: Side


class PastGame(TypedDict):
    id: str
    day: str
    kind: Kind
    rules: RulesId
    status: Status
    coached: bool
    hasReview: bool
    totals: list[int]
    # Unless one unnamed person played.
    seats: NotRequired[list[Named]]
    # Of a complete game of several players.
    winners: NotRequired[list[int]]
    # Their totals stay hidden until the player's game is complete.
    rivals: NotRequired[list[str]]
    results: NotRequired[list[PastRival]]


def rows(entries: Sequence[Entry], most: int) -> list[PastGame]:
    """Of the latest games, newest first."""
    firsts = policy.first_tries(entry.saved for entry in entries)
    return [_row(entry, policy.kind(entry.saved, firsts)) for entry in entries[::-1][:most]]


def _row(entry: Entry, kind: Kind) -> PastGame:
    saved, summary = entry
    row: PastGame = {
        "id": saved.id,
        "day": saved.day_begun,
        "kind": kind,
        "rules": saved.rules.id,
        "status": saved.status,
        "coached": saved.coached,
        "hasReview": policy.has_review(saved),
        "totals": summary.totals,
    }
    if saved.seats > 1 or (kind == "pad" and saved.players[0].name):
        row["seats"] = players.named(saved.players)
    if saved.seats > 1 and saved.is_complete:
        row["winners"] = list(summary.winners)
    if saved.rivals:
        row["rivals"] = [rival.name for rival in saved.rivals]
    if saved.rivals and saved.is_complete:
        row["results"] = [
            {"name": rival.name, "total": rival.total, "winner": side(entry.total - rival.total)}
            for rival in saved.rivals
        ]
    return row
