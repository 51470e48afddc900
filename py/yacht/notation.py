"""Moves as text: `r` and the held places (1 to 5) for a roll, A to M for the boxes in order.

>>> write(read("rr24r245L")) == "rr24r245L"
True
"""

import re
from collections.abc import Iterable

from .dice import DICE
from .errors import Refusal
from .game import Move, Roll
from .rules import BOXES, MAX_PLAYERS, ROLLS, ROUNDS

MAX_LENGTH = MAX_PLAYERS * ROUNDS * (ROLLS * DICE + 1)

_LETTERS = {box: chr(ord("A") + number) for number, box in enumerate(BOXES)}
_BOXES = {letter: box for box, letter in _LETTERS.items()}


def write(moves: Iterable[Move]) -> str:
    return "".join(map(_token, moves))


def read(text: str) -> list[Move]:
    if len(text) > MAX_LENGTH:
        raise Refusal("bad_moves", f"no game has moves of more than {MAX_LENGTH} characters")
    return [_move(token) for token in re.findall(r"(?s)r1?2?3?4?5?|.", text)]


def _token(move: Move) -> str:
    if isinstance(move, Roll):
        return "r" + "".join([str(place + 1) for place in sorted(move.held)])
    return _LETTERS[move]


def _move(token: str) -> Move:
    if token[0] == "r":
        return Roll(tuple([int(digit) - 1 for digit in token[1:]]))
    if token not in _BOXES:
        raise Refusal("bad_moves", f"{token!r} is not a move")
    return _BOXES[token]
