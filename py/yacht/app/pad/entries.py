"""What can be written on the pad."""

from typing import TypedDict

from ... import pad
from ...card import Card
from ...dice import FACES
from ...pad import Written
from ..protocol import BoxId


class PadEntry(TypedDict):
    box: BoxId
    points: int
    # Whether it claims a Yacht bonus that the points alone do not prove.
    bonus: bool


class Offer(TypedDict):
    entry: PadEntry
    # In an upper box, how many dice that is.
    dice: int | None
    # Whether these are the points of a first roll.
    isServed: bool
    # The points of the Yacht bonus that it brings.
    yachtBonus: int
    # Whether the box holds it now.
    isWritten: bool


def entry(written: Written) -> PadEntry:
    return {"box": written.box, "points": written.points, "bonus": written.yacht_bonus}


def offer(card: Card, written: Written, is_written: bool) -> Offer:
    rules, (box, points, _) = card.rules, written
    return {
        "entry": entry(written),
        "dice": points // FACES[rules.upper.index(box)] if box in rules.upper else None,
        "isServed": points == rules.served_points.get(box),
        "yachtBonus": rules.yacht_bonus * pad.brings_yacht_bonus(card, written),
        "isWritten": is_written,
    }
