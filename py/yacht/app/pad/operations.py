"""Keeping the score of real dice."""

from typing import TypedDict

from ... import pad
from ...card import as_box
from ...errors import Refusal, brief
from ...pad import Sheet, Written
from .. import seating
from ..protocol import BoxId
from ..transaction import Transaction
from .entries import Offer, offer
from .pads import shown_pad


class Offers(TypedDict):
    offers: list[Offer]
    isCorrection: bool
    # The free boxes that an entry which is being corrected could move to.
    otherBoxes: list[BoxId]


def offers(tx: Transaction, seat: int, box: BoxId, into: BoxId | None = None) -> Offers:
    """What a seat's box can hold, or the box that a filled one's entry is to move `into`."""
    sheet = shown_pad(tx).sheet()
    rules, now = sheet.position.rules, sheet.position.cards[_seat(sheet, seat)]
    number = sheet.turn_of(seat, as_box(box, rules))
    card = now if number is None else sheet.positions[number].card
    written = None if number is None else sheet.turns[number]
    entries = pad.entries_for(card, as_box(into or box, rules))
    return {
        "offers": [offer(card, entry, entry == written) for entry in entries],
        "isCorrection": written is not None,
        "otherBoxes": [other for other in rules.boxes if written and other not in now.boxes],
    }


def write(tx: Transaction, box: BoxId, points: int, bonus: bool = False) -> None:
    """The turn of the player to move."""
    _keep(tx, shown_pad(tx).sheet().add(Written(box, points, bonus)))


def served(tx: Transaction) -> None:
    """The player to move has rolled five alike at the first try, and wins."""
    _keep(tx, shown_pad(tx).sheet().add(None))


def correct(
    tx: Transaction,
    seat: int,
    box: BoxId,
    points: int,
    bonus: bool = False,
    into: BoxId | None = None,
) -> None:
    """Write any entry anew, in its box or `into` another, also after the game's end."""
    sheet = shown_pad(tx).sheet()
    number = sheet.turn_of(_seat(sheet, seat), box)
    if number is None:
        raise Refusal("bad_box", f"the seat {seat} has written nothing in {brief(box)}")
    _keep(tx, sheet.correct(number, Written(into or box, points, bonus)))


def _seat(sheet: Sheet, seat: int) -> int:
    if seat not in range(len(sheet.position.cards)):
        raise Refusal("bad_players", f"the game has no seat {brief(seat)}")
    return seat


def _keep(tx: Transaction, sheet: Sheet) -> None:
    seating.show(tx, tx.shown.moved(pad.write(sheet), sheet.position, tx.now))
