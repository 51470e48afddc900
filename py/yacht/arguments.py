"""Checks that the public functions share. Each returns the argument, or refuses it by name."""

from collections.abc import Iterable
from itertools import islice
from operator import index
from typing import SupportsIndex, TypeVar

from .errors import Refusal, brief

_Kind = TypeVar("_Kind")


def whole_number(value: object) -> int | None:
    """`value` as an int if it is an integer of any library. True and 3.0 are not."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        return None
    return index(value)


def number_in(allowed: range, name: str, value: object) -> int:
    number = whole_number(value)
    if number is None or number not in allowed:
        span = f"from {allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise Refusal(f"bad_{name}", f"{name} must be {span} here, not {brief(value)}")
    return number


def numbers_in(allowed: range, values: object, most: int) -> tuple[int, ...] | None:
    """`values` as a tuple, or None unless they are at most `most` of the allowed integers."""
    if not isinstance(values, tuple):
        if not isinstance(values, Iterable) or isinstance(values, str):
            return None
        values = tuple(islice(values, most + 1))
    numbers = []
    for value in values[: most + 1]:
        # Every roll of a replay comes by here, so a plain int skips the call.
        number = value if type(value) is int else whole_number(value)
        if number is None or number not in allowed:
            return None
        numbers.append(number)
    return tuple(numbers) if len(numbers) <= most else None


def instance_of(kind: type[_Kind], name: str, value: object) -> _Kind:
    if not isinstance(value, kind):
        raise Refusal(f"bad_{name}", f"{name} must be a {kind.__name__}, not {brief(value)}")
    return value


def as_target(target: object) -> int:
    total = whole_number(target)
    if total is None:
        raise Refusal("bad_target", f"a target is a whole number of points, not {brief(target)}")
    return total


def as_seed(seed: object) -> str:
    if not isinstance(seed, str):
        raise Refusal("bad_seed", f"a seed is a text, not {brief(seed)}")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise Refusal("bad_seed", f"the seed {brief(seed)} is not valid Unicode") from None
    return seed
