"""Keeping the score of real dice."""

from typing import TypedDict

from ... import pad
from ...card import as_box
from ...dice import FACES
from ...errors import Refusal, brief
from ...pad import Sheet, Written
from .. import seating
from ..protocol import BoxId
from ..storage.saved import Saved
from ..transaction import Transaction


class Offer(TypedDict):
    points: int
    # In an upper box, how many dice that is.
    dice: int | None
    # Whether these are the points of a first roll.
    isServed: bool
    # Whether they may come with a Yacht bonus.
    mayEarnBonus: bool


class Offers(TypedDict):
    offers: list[Offer]
    # For a box that is being corrected: what it holds, and the free boxes that it could move to.
    written: int | None
    hasBonus: bool
    otherBoxes: list[BoxId]


def offers(tx: Transaction, seat: int, box: BoxId, into: BoxId | None = None) -> Offers:
    """What a seat's box can hold, or the box that a filled one's entry is to move `into`."""
    sheet = _pad(tx).sheet()
    rules, now = sheet.position.rules, sheet.position.cards[_seat(sheet, seat)]
    number = sheet.turn_of(seat, as_box(box, rules))
    card = now if number is None else sheet.positions[number].card
    written = None if number is None else sheet.turns[number]
    box = as_box(into or box, rules)
    face = FACES[rules.upper.index(box)] if box in rules.upper else None
    return {
        "offers": [
            {
                "points": points,
                "dice": face and points // face,
                "isServed": points == rules.served_points.get(box),
                "mayEarnBonus": pad.earns_yacht_bonus(card, box, points),
            }
            for points in pad.points_for(card, box)
        ],
        "written": written.points if written else None,
        "hasBonus": bool(written and written.yacht_bonus),
        "otherBoxes": [other for other in rules.boxes if written and other not in now.boxes],
    }


def write(tx: Transaction, box: BoxId, points: int, bonus: bool = False) -> None:
    """The turn of the player to move."""
    _keep(tx, _pad(tx).sheet().add(Written(box, points, bonus)))


def served(tx: Transaction) -> None:
    """The player to move has rolled five alike at the first try, and wins."""
    _keep(tx, _pad(tx).sheet().add(None))


def correct(
    tx: Transaction,
    seat: int,
    box: BoxId,
    points: int,
    bonus: bool = False,
    into: BoxId | None = None,
) -> None:
    """Write any entry anew, in its box or `into` another, also after the game's end."""
    sheet = _pad(tx).sheet()
    number = sheet.turn_of(_seat(sheet, seat), box)
    if number is None:
        raise Refusal("bad_box", f"the seat {seat} has written nothing in {brief(box)}")
    _keep(tx, sheet.correct(number, Written(into or box, points, bonus)))


def _pad(tx: Transaction) -> Saved:
    saved = tx.shown
    if saved.origin != "real" or saved.status == "abandoned":
        raise Refusal("no_game", "the game on the table is not one with real dice")
    return saved


def _seat(sheet: Sheet, seat: int) -> int:
    if seat not in range(len(sheet.position.cards)):
        raise Refusal("bad_players", f"the game has no seat {brief(seat)}")
    return seat


def _keep(tx: Transaction, sheet: Sheet) -> None:
    seating.keep(tx, tx.shown.moved(pad.write(sheet), sheet.position, tx.now))
