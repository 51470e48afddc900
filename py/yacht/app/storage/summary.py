"""The figures cached beside an ended game, so that records need not replay thousands."""

from typing import NamedTuple
from zlib import crc32

from yacht.app.vocabulary.protocol import Json
from yacht.feats import row_of
from yacht.game import leaders

from .saved import Saved


class Summary(NamedTuple):
    totals: list[int]
    # For each seat of a complete game: its boxes in order, the upper bonus, the Yacht bonus.
    # A box that a generala servida left free has 0.
    cards: list[list[int]]
    # Earlier releases counted the faces rolled, and their `check` includes that.
    faces: list[int] | None = None
    # Points lost to mistakes, once the coach has graded the game.
    loss: float | None = None
    # What else grading found, as a text that only it reads.
    grade: str | None = None
    # The seat that won at once.
    served: int | None = None
    # The loss again, round by round in whole points, for the meter.
    round_losses: list[float] | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        """Of a complete game."""
        return leaders(self.totals) if self.served is None else (self.served,)


def of(saved: Saved) -> Summary:
    """The cached summary if it belongs to these moves, or else one from a replay."""
    return _from_cache(saved) or _replayed(saved)


def is_cached(saved: Saved) -> bool:
    return _from_cache(saved) is not None


def refreshed(saved: Saved) -> Saved:
    """The game, checked by a replay, with its summary. A cached grade stays if all else agrees."""
    if saved.status == "playing":
        return saved.checked()._replace(summary=None)
    summary, cached = _replayed(saved), _from_cache(saved)
    if cached and cached[:2] == summary[:2]:
        summary = cached._replace(served=summary.served)
    return with_summary(saved, summary)


def with_summary(saved: Saved, summary: Summary) -> Saved:
    figures: Json = {key: value for key, value in summary._asdict().items() if value is not None}
    return saved._replace(summary=figures | {"check": _check(saved, summary)})


def graded(
    saved: Saved, loss: float, grade: str | None = None, round_losses: list[float] | None = None
) -> Saved:
    figures = of(saved)._replace(loss=round(loss, 1), grade=grade, round_losses=round_losses)
    return with_summary(saved, figures)


def _from_cache(saved: Saved) -> Summary | None:
    cache = saved.summary
    if isinstance(cache, dict):
        summary = Summary(*[cache.get(field) for field in Summary._fields])  # type: ignore[arg-type]
        if cache.get("check") == _check(saved, summary) and _is_sound(saved, summary):
            return summary
    return None


def _replayed(saved: Saved) -> Summary:
    position = saved.position
    return Summary(
        [card.total for card in position.cards],
        [row_of(card) for card in position.cards if saved.is_complete],
        served=position.served_by,
    )


def _check(saved: Saved, summary: Summary) -> int:
    # The loss stays out: editors rewrite 12.0 as 12, which must not void the cache.
    return crc32(f"{saved.seed}/{saved.moves}/{summary[:3]}".encode(errors="replace"))


def _is_sound(saved: Saved, summary: Summary) -> bool:
    seats, rules = saved.seats, saved.rules
    losses = [] if summary.loss is None else [summary.loss]
    most_loss = rules.highest_total * rules.rounds
    by_round = [0] * rules.rounds if summary.round_losses is None else summary.round_losses
    return (
        isinstance(summary.totals, list)
        and isinstance(summary.cards, list)
        and len(summary.totals) == seats
        and len(summary.cards) == (seats if saved.is_complete else 0)
        and isinstance(by_round, list)
        and len(by_round) == rules.rounds
        and all(type(lost) in (int, float) and 0 <= lost <= most_loss for lost in losses + by_round)
        and isinstance(summary.grade, str | None)
        and (summary.served is None or summary.served in range(seats))
    )
