"""The figures cached beside an ended game, so that records need not replay thousands."""

from typing import NamedTuple
from zlib import crc32

from ..card import Card
from ..dice import FACES, PLACES
from ..game import Game, Roll
from ..rules import BOXES, HIGHEST_TOTAL, ROUNDS
from . import Json
from .stored import Saved


class Summary(NamedTuple):
    totals: list[int]
    # For each seat of a complete game: its boxes in order, the upper bonus, the Yacht bonus.
    cards: list[list[int]]
    # How often the people at the table rolled each face.
    faces: list[int]
    # Points lost to mistakes in a complete solo game, once the coach has graded it.
    loss: float | None = None


def of(saved: Saved) -> Summary:
    """The cached summary if it belongs to these moves, or else one from a replay."""
    return _from_cache(saved) or _replayed(saved, saved.replay())


def _from_cache(saved: Saved) -> Summary | None:
    cache = saved.summary
    if isinstance(cache, dict):
        summary = Summary(*[cache.get(field) for field in Summary._fields])  # type: ignore[arg-type]
        if cache.get("check") == _check(saved, summary) and _is_sound(saved, summary):
            return summary
    return None


def refreshed(saved: Saved) -> Saved:
    """The game with a summary from a replay. A cached loss stays if all else agrees."""
    game = saved.replay()
    if saved.status == "playing":
        return saved._replace(summary=None)
    summary, cached = _replayed(saved, game), _from_cache(saved)
    return _cached(saved, cached if cached and cached._replace(loss=None) == summary else summary)


def with_loss(saved: Saved, loss: float) -> Saved:
    return _cached(saved, of(saved)._replace(loss=round(loss, 1)))


def card_row(card: Card) -> list[int]:
    return [*(card.boxes[box] for box in BOXES), card.upper_bonus, card.yacht_bonus]


def _replayed(saved: Saved, game: Game) -> Summary:
    rolled = [
        after.dice[place]
        for before, move, after in game.steps
        if isinstance(move, Roll) and not saved.players[before.seat].computer
        for place in PLACES
        if place not in move.held
    ]
    cards = game.position.cards
    return Summary(
        [card.total for card in cards],
        [card_row(card) for card in cards if saved.is_complete],
        [rolled.count(face) for face in FACES],
    )


def _cached(saved: Saved, summary: Summary) -> Saved:
    figures: Json = {key: value for key, value in summary._asdict().items() if value is not None}
    return saved._replace(summary=figures | {"check": _check(saved, summary)})


def _check(saved: Saved, summary: Summary) -> int:
    # The loss stays out: editors rewrite 12.0 as 12, which must not void the cache.
    return crc32(f"{saved.seed}/{saved.moves}/{summary[:3]}".encode(errors="replace"))


def _is_sound(saved: Saved, summary: Summary) -> bool:
    seats, loss = len(saved.players), summary.loss
    return (
        isinstance(summary.totals, list)
        and isinstance(summary.cards, list)
        and len(summary.totals) == seats
        and len(summary.cards) == (seats if saved.is_complete else 0)
        and (loss is None or (type(loss) in (int, float) and 0 <= loss <= HIGHEST_TOTAL * ROUNDS))
    )
