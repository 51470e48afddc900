"""A try at a position on the board."""

from ..protocol import BoxId
from .view import Judgement, Spot, judgement, move_of, position_of


def judge(spot: Spot, move: BoxId | list[int]) -> Judgement:
    """`move` is a box, or the places of the dice to hold."""
    return judgement(position_of(spot), move_of(move))
