"""A try at a position on the board."""

from ... import review
from ...dice import DICE
from ...errors import IllegalMove
from ...game import Move, Roll, check_hold
from ..protocol import BoxId
from .view import Judgement, Spot, judgement, position_of


def judge(spot: Spot, move: BoxId | list[int]) -> Judgement:
    """`move` is a box, or the places of the dice to hold."""
    position, held = position_of(spot), () if isinstance(move, str) else tuple(move)
    tried: Move = move if isinstance(move, str) else Roll(held)
    if isinstance(tried, str):
        position.card.score(position.dice, tried)
    else:
        check_hold(position, held)
        if len(held) == DICE:
            raise IllegalMove("all_held", "five held dice cannot be rolled")
    return judgement(review.judge(position, tried), spot["target"], held)
