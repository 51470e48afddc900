"""How a seed rolls the dice. Nothing is checked here, since a replay comes by for every roll."""

from collections.abc import Container, Iterator
from hashlib import sha256

DICE = 5
FACES = range(1, 7)
PLACES = range(DICE)


def faces_at(seed: str, seat: int, round_: int, roll: int) -> Iterator[int]:
    number = int.from_bytes(sha256(f"{seed}/{seat}/{round_}/{roll}".encode()).digest(), "big")
    for _ in PLACES:
        number, digit = divmod(number, len(FACES))
        yield digit + 1


def rerolled(dice: tuple[int, ...], held: Container[int], faces: Iterator[int]) -> tuple[int, ...]:
    return tuple([dice[place] if place in held else next(faces) for place in PLACES])
