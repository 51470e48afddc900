"""Five dice, and the rolls that a seed gives."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from itertools import islice
from operator import index

from .arguments import as_seed, numbers_in, whole_number
from .errors import Refusal, brief

DICE = 5
FACES = range(1, 7)
PLACES = range(DICE)

Dice = tuple[int, ...]


def as_dice(dice: Iterable[int]) -> Dice:
    """`dice` as a tuple in the same order, or a refusal unless they are five faces."""
    given = tuple(islice(dice, DICE + 1)) if isinstance(dice, Iterable) else ()
    if len(given) != DICE:
        raise Refusal("bad_dice", f"a roll is {DICE} dice, not {brief(dice)}")
    for die in given:
        if whole_number(die) not in FACES:
            raise Refusal("bad_dice", f"a die shows an integer from 1 to 6, not {brief(die)}")
    return tuple(map(index, given))


def as_places(held: Iterable[int]) -> tuple[int, ...]:
    """The places of held dice as a tuple, or a refusal unless they are distinct and from 0 to 4."""
    places = numbers_in(PLACES, held, DICE)
    if places is None or len(set(places)) != len(places):
        raise Refusal("bad_hold", f"held dice are distinct places from 0 to 4, not {brief(held)}")
    return places


def stream(seed: str, seat: int, round_: int, roll: int) -> Iterator[int]:
    """The five faces that a seed offers to one roll. Seat, round and roll count from 0."""
    for name, given in [("seat", seat), ("round", round_), ("roll", roll)]:
        if (number := whole_number(given)) is None or number < 0:
            raise Refusal(f"bad_{name}", f"a {name} is a whole number from 0, not {brief(given)}")
    return faces_at(as_seed(seed), seat, round_, roll)


def faces_at(seed: str, seat: int, round_: int, roll: int) -> Iterator[int]:
    number = int.from_bytes(sha256(f"{seed}/{seat}/{round_}/{roll}".encode()).digest(), "big")
    for _ in PLACES:
        number, digit = divmod(number, len(FACES))
        yield digit + 1


def rerolled(dice: Dice, held: Collection[int], faces: Iterator[int]) -> Dice:
    return tuple([dice[place] if place in held else next(faces) for place in PLACES])


def reroll(dice: Dice, held: Collection[int], faces: Iterator[int]) -> Dice:
    """The dice outside the `held` places take the next `faces`, from left to right.

    Before a turn's first roll, `dice` is `()`.
    """
    places = as_places(held)
    shown = as_dice(dice) if places else _dice_or_none(dice)
    wanted = DICE - len(places)
    new = numbers_in(FACES, islice(faces, wanted), wanted) if isinstance(faces, Iterable) else None
    if new is None or len(new) < wanted:
        raise Refusal("bad_faces", f"this roll needs {wanted} faces from 1 to 6: {brief(faces)}")
    return rerolled(shown, places, iter(new))


def places_of(keep: Iterable[int], dice: Dice) -> tuple[int, ...]:
    """The leftmost places of `dice` that show the faces in `keep`."""
    dice, faces = _dice_or_none(dice), numbers_in(FACES, keep, DICE)
    if faces is None or Counter(faces) - Counter(dice):
        message = f"the dice do not show those faces: cannot keep {brief(keep)} of {dice}"
        raise Refusal("bad_hold", message)
    return tuple(
        [place for place, face in enumerate(dice) if dice[:place].count(face) < faces.count(face)]
    )


def _dice_or_none(dice: Dice) -> Dice:
    """Five faces, or `()` as before a turn's first roll."""
    return () if isinstance(dice, tuple | list) and not dice else as_dice(dice)
