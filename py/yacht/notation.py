"""Moves as text: `r` and the held places (1 to 5) for a roll, A onwards for the card's boxes.

>>> write(read("rr24r245L")) == "rr24r245L"
True
"""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from .dice import DICE, as_places
from .errors import Refusal, brief
from .game import Move, Roll
from .rules import MAIN, MAX_PLAYERS, ROLLS, Rules, find


def write(moves: Iterable[Move], rules: Rules | str = MAIN) -> str:
    rules = find(rules)
    if not isinstance(moves, Iterable) or isinstance(moves, str | Roll):
        raise Refusal("bad_moves", f"moves are a list of boxes and Rolls, not {brief(moves)}")
    return "".join([_token(move, rules) for move in moves])


def read(text: str, rules: Rules | str = MAIN) -> list[Move]:
    rules = find(rules)
    if not isinstance(text, str):
        raise Refusal("bad_moves", f"moves are read from a text, not {brief(text)}")
    if len(text) > (most := MAX_PLAYERS * rules.rounds * (ROLLS * DICE + 1)):
        raise Refusal("bad_moves", f"no game has moves of more than {most} characters")
    boxes = dict(zip(ascii_uppercase, rules.boxes, strict=False))
    return [_move(token, boxes) for token in re.findall(r"(?s)r1?2?3?4?5?|.", text)]


def _token(move: Move, rules: Rules) -> str:
    if isinstance(move, Roll):
        return "r" + "".join([str(place + 1) for place in sorted(as_places(move.held))])
    return ascii_uppercase[rules.boxes.index(rules.known_box(move))]


def _move(token: str, boxes: dict[str, str]) -> Move:
    if token[0] == "r":
        return Roll(tuple([int(digit) - 1 for digit in token[1:]]))
    if token not in boxes:
        raise Refusal("bad_moves", f"{token!r} is not a move")
    return boxes[token]
