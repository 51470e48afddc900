"""The review of an ended game, and how it stands beside the player's others."""

from typing import TypedDict

from ...card import Card
from ...coach import probability
from ...errors import Refusal, brief
from .. import links, policy
from ..goals.marks import Mark, mark_of
from ..progress.skill import RECENT
from ..storage import codec, history
from ..storage.history import IndexLine
from ..storage.saved import Saved
from .view import ReviewView, view


class Chase(TypedDict):
    mark: Mark
    # The chance of beating it, at the start and after each round.
    curve: list[float]
    isReached: bool
    # The round that took most off the curve, and the one that took it to 0 with rounds to go.
    steepest: int | None
    lostIn: int | None


def game_id(fragment: str) -> str:
    return links.fields(fragment).get("review", "")


def of_seat(game: str, fragment: str) -> ReviewView:
    """The fragment may name the `seat`, and the `decision` to open on. Both count from 0."""
    saved, named = _ended(game), links.fields(fragment)
    shown = view(saved, _one_of(saved.seats, "seat", named.get("seat", "0")))
    if "decision" in named:
        shown["first"] = _one_of(len(shown["decisions"]), "decision", named["decision"])
    return shown


def usual_loss(game: str, lines: list[IndexLine]) -> float | None:
    """In the player's other games under the same rules."""
    saved = _ended(game)
    others = [line for line in history.in_order(lines) if line.id != saved.id]
    losses = [
        line.loss
        for line in others
        if line.rules == saved.rules.id and policy.shows_skill(line) and line.loss is not None
    ][-RECENT:]
    return sum(losses) / len(losses) if losses else None


def chase(game: str, lines: list[IndexLine]) -> Chase | None:
    """After the total that there was to beat when the game began, if there was one."""
    saved = _ended(game)
    earlier = [line for line in history.in_order(lines) if line.began < saved.moment.timestamp()]
    cards = [after.cards[0] for _, move, after in saved.replay().steps if isinstance(move, str)]
    if not cards or not (mark := mark_of(saved, earlier)):
        return None
    curve = [probability(card, mark["target"]) for card in (Card(rules=saved.rules), *cards)]
    steepest = max(range(1, len(curve)), key=lambda number: curve[number - 1] - curve[number])
    is_reached = cards[-1].total >= mark["target"]
    return {
        "mark": mark,
        "curve": curve,
        "isReached": is_reached,
        "steepest": steepest if not is_reached and curve[steepest] < curve[steepest - 1] else None,
        "lostIn": curve.index(0) if curve[0] and 0 in curve[: saved.rules.rounds] else None,
    }


def _ended(game: str) -> Saved:
    saved = codec.read(game)
    if not policy.has_review(saved):
        raise Refusal("still_playing", "only an ended game with our dice has a review")
    return saved


def _one_of(count: int, name: str, number: str) -> int:
    if number not in map(str, range(count)):
        raise Refusal("bad_link", f"the game has no {name} {brief(number)}")
    return int(number)
