"""Five dice, and the rolls that a seed gives."""

from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from itertools import islice
from operator import index
from typing import SupportsIndex

from .errors import Refusal, brief

Dice = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
PLACES = range(DICE)


def whole_number(value: object) -> int | None:
    """`value` as an int if it is an integer of any library. True and 3.0 are not."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    return index(value)


def as_dice(dice: Iterable[int]) -> Dice:
    """`dice` as a tuple in the same order, or a refusal unless they are five faces."""
    given = tuple(islice(dice, DICE + 1)) if isinstance(dice, Iterable) else ()
    if len(given) != DICE:
        raise Refusal("bad_dice", f"a roll is {DICE} dice, not {brief(dice)}")
    for die in given:
        if whole_number(die) not in FACES:
            raise Refusal("bad_dice", f"a die shows an integer from 1 to 6, not {brief(die)}")
    return tuple(map(index, given))


def stream(seed: str, seat: int, round_: int, roll: int) -> Iterator[int]:
    """The faces of one roll. They depend only on where it stands in the game, counted from 0."""
    number = int.from_bytes(sha256(f"{seed}/{seat}/{round_}/{roll}".encode()).digest(), "big")
    for _ in PLACES:
        number, digit = divmod(number, len(FACES))
        yield digit + 1


def reroll(dice: Dice, held: Collection[int], faces: Iterator[int]) -> Dice:
    """The dice outside the `held` places take the next `faces`, from left to right."""
    return tuple([dice[place] if place in held else next(faces) for place in PLACES])


def places_of(keep: Iterable[int], dice: Dice) -> tuple[int, ...]:
    """The leftmost places of `dice` that show the faces in `keep`."""
    free = list(PLACES)
    for face in keep:
        free.remove(next(place for place in free if dice[place] == face))
    return tuple(place for place in PLACES if place not in free)
