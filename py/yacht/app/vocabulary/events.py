"""What has just happened in a game. The page plays each event as motion, sound or speech."""

from typing import Literal, TypedDict

from .messages import Message
from .protocol import BoxId

# From the commonest to the rarest, which is the longest celebrated.
Moment = Literal["bonus", "win", "yacht", "record", "served"]
# The motion that a celebration waits for: the dice, a box's points or the final count.
Cue = Literal["nothing", "landing", "scoring", "count"]


class Changed(TypedDict):
    """Another game has come to the table, or other dice are held."""

    kind: Literal["gameChanged", "held"]


class DiceRolled(TypedDict):
    kind: Literal["rolled"]
    dice: list[int]
    held: list[bool]
    byPerson: bool


class BoxScored(TypedDict):
    kind: Literal["scored"]
    seat: int
    box: BoxId
    points: int
    totalBefore: int
    # Whether this seat's card stays in view for a moment, before the next player's.
    lingers: bool


class GameEnded(TypedDict):
    kind: Literal["ended"]
    # The heading, whose argument `total` is counted up to. None if no total decided the game.
    counted: Message | None


class Celebration(TypedDict):
    kind: Literal["celebration"]
    moment: Moment
    after: Cue
    title: Message | None
    detail: Message | None
    # Dice that ended the game, and so have no tray left to land in.
    dice: list[int]


class Spoken(TypedDict):
    """Sentences for a screen reader."""

    kind: Literal["spoken"]
    sentences: list[Message]


GameEvent = Changed | DiceRolled | BoxScored | GameEnded | Celebration | Spoken


def spoken(*sentences: Message | None) -> Spoken:
    return {"kind": "spoken", "sentences": [sentence for sentence in sentences if sentence]}


def celebration(
    moment: Moment,
    after: Cue,
    title: Message | None = None,
    detail: Message | None = None,
    dice: tuple[int, ...] = (),
) -> Celebration:
    return {
        "kind": "celebration",
        "moment": moment,
        "after": after,
        "title": title,
        "detail": detail,
        "dice": list(dice),
    }
