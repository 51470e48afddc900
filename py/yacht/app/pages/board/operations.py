"""A try at a position on the board."""

from yacht.app.services.coaching.board import Judgement, Spot, judgement, move_of, position_of
from yacht.app.vocabulary.protocol import BoxId


def judge(spot: Spot, move: BoxId | list[int]) -> Judgement:
    """`move` is a box, or the places of the dice to hold."""
    return judgement(position_of(spot), move_of(move))
