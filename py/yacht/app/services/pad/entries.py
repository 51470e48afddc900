"""The second press of a turn: the points that a box can hold, each as a button."""

from typing import TypedDict

from yacht import pad
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, joined, say, signed
from yacht.app.vocabulary.names import box_name, third_person
from yacht.app.vocabulary.protocol import BoxId
from yacht.card import Card
from yacht.dice import FACES
from yacht.pad import Written
from yacht.rules import YACHT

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
    # Why the box takes nothing now, or not all the points that it can hold.
    caveat: Message | None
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
    closed = None if written else _why_closed(saved, seat)
    allowed = [] if closed else pad.entries_for(card, rules.known_box(into))
    groups: list[OfferGroup] = []
    for claims_bonus, heading in ((False, None), (True, say("pad-five-alike"))):
        if some := [_offer(card, e, written) for e in allowed if e.yacht_bonus == claims_bonus]:
            groups.append({"heading": heading, "offers": some, "isCrowded": len(some) > FEW})
    free = [other for other in rules.boxes if written and other not in now.boxes]
    return {
        "title": say("pad-correct", box=box_name(rules, box)) if written else box_name(rules, box),
        "isCorrection": written is not None,
        "caveat": closed or _why_withheld(card, into),
        "groups": groups,
        "boxes": [(other, box_name(rules, other)) for other in [box, *free]] if free else [],
    }


def _why_closed(saved: Saved, seat: int) -> Message | None:
    """Why a seat cannot write in its free boxes now."""
    to_move = saved.position.seat
    if saved.is_complete:
        return say("pad-ended-by-served")
    if seat == to_move:
        return None
    if name := third_person(saved.players, to_move):
        return say("pad-not-their-turn", name=name)
    return say("pad-still-your-turn")


def _why_withheld(card: Card, box: str) -> Message | None:
    rules = card.rules
    withheld = sorted(rules.possible_points(box) - {*pad.points_for(card, box)})
    if not withheld:
        return None
    if box in rules.after_yacht:
        return say("notice-box_needs", box=box_name(rules, box), first=box_name(rules, YACHT))
    return say("pad-joker-elsewhere", points=joined(withheld, ", "))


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
