"""The totals of the games that count for one rule set's records, and goals nearer than those."""

from collections.abc import Sequence
from typing import TypedDict

from ... import profile
from ...profile import Profile
from ...rules import Rules
from .. import policy
from ..progress.series import Series, series
from ..storage.history import Entry

TOP = 10


class Feat(TypedDict):
    id: str
    day: str
    value: float


class Scores(TypedDict):
    games: int
    abandoned: int
    # Of equal totals the earlier comes first.
    top: list[Feat]
    monthsBest: Feat | None
    history: Series
    profile: Profile | None


def scores(entries: Sequence[Entry], rules: Rules, today: str) -> Scores:
    counting = [entry for entry in entries if policy.counts_for_records(entry.saved)]
    ranked = sorted(counting, key=lambda entry: -entry.total)
    month = today[: len("YYYY-MM")]
    months_best = next((entry for entry in ranked if entry.saved.began.startswith(month)), None)
    return {
        "games": len(counting),
        "abandoned": sum(policy.counts_as_abandoned(entry.saved) for entry in entries),
        "top": [_feat(entry, entry.total) for entry in ranked[:TOP]],
        "monthsBest": _feat(months_best, months_best.total) if months_best else None,
        "history": series([entry.total for entry in counting]),
        "profile": profile.of(rules, [entry.summary.cards[0] for entry in counting]),
    }


def cleanest(entries: Sequence[Entry]) -> Feat | None:
    """The game with the least loss."""
    graded = [(entry.summary.loss, entry) for entry in entries if entry.summary.loss is not None]
    if not graded:
        return None
    loss, entry = min(graded, key=lambda pair: pair[0])
    return _feat(entry, loss)


def _feat(entry: Entry, value: float) -> Feat:
    return {"id": entry.saved.id, "day": entry.saved.day_begun, "value": value}
