"""What the page says. Python picks a message; the catalogues in `locales/` hold its words.

`say("review-loss", points=figure(3.26, 1))` reads "… 3.3 points" or "… 3,3 puntos". An argument
is a number, a text, another message, or a list of those, which reads "a, b and c". The page
formats the other kinds of message here through `Intl`, in `js/wording.js`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Literal

from .protocol import Json

Message = Annotated[Json, "Message"]
Part = Message | str | float
Argument = Part | Sequence[Part]

# A chance nearer than this to 0 or 1 cannot be told from the coach's error.
FAINT = 0.001


def say(id_: str, /, **args: Argument) -> Message:
    """Write the id out in full, so that `build.py check` finds it."""
    return {"id": id_, "args": args} if args else {"id": id_}


def say_one(family: str, key: str, keys: Collection[str], /, **args: Argument) -> Message:
    """The message `FAMILY-KEY`. `keys` is a constant of the calling module with every key.

    `build.py check` reads it, to know which messages the catalogues need.
    """
    return say(f"{family}-{key}", **args)


def verbatim(text: str) -> Message:
    """A text that is the same in every language, such as a name that a player typed."""
    return {"text": text}


def figure(value: float, decimals: int = 0) -> Message:
    return _number(value, decimals)


def signed(value: float, decimals: int = 0) -> Message:
    return _number(value, decimals, signDisplay="exceptZero")


def percent(share: float, decimals: int = 0) -> Message:
    """For a share of things counted. A probability is a `chance`."""
    return _number(share, decimals, style="percent")


def chance(probability: float) -> Message:
    """Only what is impossible reads 0%, and only what is certain reads 100%."""
    if 0 < probability < FAINT:
        return say("chance-under", share=percent(FAINT, 1))
    if 1 - FAINT < probability < 1:
        return say("chance-over", share=percent(1 - FAINT, 1))
    is_near_an_end = 0 < probability < 0.0995 or 0.9905 <= probability < 1
    return percent(probability, 1 if is_near_an_end else 0)


def chances_read_alike(one: float, other: float) -> bool:
    """Whether `chance` shows both as the same words."""

    def as_read(message: Message) -> object:
        if "number" not in message:
            return message
        # `Intl` rounds a half up, where Python's `round` goes to the even neighbour.
        scale = 100 * 10 ** message["decimals"]
        return int(message["number"] * scale + 0.5) / scale

    return as_read(chance(one)) == as_read(chance(other))


def ordinal(place: int) -> Message:
    return say("ordinal", place=_number(place, 0, type="ordinal"))


def day(date: str, style: Literal["date", "long", "month", "weekday"] = "date") -> Message:
    """A YYYY-MM-DD as "2 Jan 2026", "2 January 2026", "January 2026" or its weekday's initial."""
    return {"day": date, "style": style}


def either(choices: Iterable[Part]) -> Message:
    return {"either": list(choices)}


def joined(parts: Iterable[Part], between: str = " · ") -> Message:
    """Labels side by side, or whole sentences with a space. Never the pieces of one sentence."""
    return {"parts": list(parts), "between": between}


def faces(dice: Iterable[int]) -> Message:
    """Such as 4-4-6, with hyphens at which no line breaks."""
    return verbatim("\u2011".join(map(str, dice)))


def _number(value: float, decimals: int, **options: str) -> Message:
    return {"number": value, "decimals": decimals, **options}
