"""The second press of a turn: the points that a box can hold, each as a button."""

from typing import TypedDict

from yacht import pad
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, joined, say, signed
from yacht.app.vocabulary.names import box_name
from yacht.app.vocabulary.protocol import BoxId
from yacht.card import Card
from yacht.dice import FACES
from yacht.pad import Written

# With more offers than this, they are bare numbers in a tighter grid.
FEW = 9


class PadEntry(TypedDict):
    box: BoxId
    points: int
    # Whether it claims a Yacht bonus that the points alone do not prove.
    bonus: bool


class Offer(TypedDict):
    entry: PadEntry
    note: Message
    # Whether the box holds it now.
    isWritten: bool


class OfferGroup(TypedDict):
    heading: Message | None
    offers: list[Offer]
    isCrowded: bool


class Offers(TypedDict):
    title: Message
    isCorrection: bool
    groups: list[OfferGroup]
    # Where a filled box's entry could move to, its own box first. Empty if it cannot move.
    boxes: list[tuple[BoxId, Message]]


def entry(written: Written) -> PadEntry:
    return {"box": written.box, "points": written.points, "bonus": written.yacht_bonus}


def offers(saved: Saved, seat: int, box: str, into: str) -> Offers:
    sheet, rules = saved.sheet(), saved.rules
    now, number = sheet.position.cards[seat], sheet.turn_of(seat, rules.known_box(box))
    card = now if number is None else sheet.positions[number].card
    written = None if number is None else sheet.turns[number]
    groups: list[OfferGroup] = []
    for claims_bonus, heading in ((False, None), (True, say("pad-five-alike"))):
        allowed = pad.entries_for(card, rules.known_box(into))
        some = [_offer(card, one, written) for one in allowed if one.yacht_bonus == claims_bonus]
        if some:
            groups.append({"heading": heading, "offers": some, "isCrowded": len(some) > FEW})
    free = [other for other in rules.boxes if written and other not in now.boxes]
    return {
        "title": say("pad-correct", box=box_name(rules, box)) if written else box_name(rules, box),
        "isCorrection": written is not None,
        "groups": groups,
        "boxes": [(other, box_name(rules, other)) for other in [box, *free]] if free else [],
    }


def _offer(card: Card, offered: Written, written: Written | None) -> Offer:
    rules, (box, points, _) = card.rules, offered
    notes = []
    if points and box in rules.upper:
        notes.append(say("pad-dice", dice=points // FACES[rules.upper.index(box)]))
    if not points and rules.zero_is_crossed_out:
        notes.append(say("pad-cross-out"))
    if points == rules.served_points.get(box):
        notes.append(say("pad-first-roll"))
    if pad.brings_yacht_bonus(card, offered):
        notes.append(signed(rules.yacht_bonus))
    return {"entry": entry(offered), "note": joined(notes, " "), "isWritten": offered == written}
