"""Keeping the score of real dice."""

from typing import TypedDict

from yacht import pad
from yacht.app.services.pad import changes, entries, news
from yacht.app.services.pad.changes import shown_pad
from yacht.app.services.pad.entries import Offers
from yacht.app.services.telling import happenings
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.names import seat_name
from yacht.app.vocabulary.protocol import BoxId
from yacht.errors import Refusal, brief
from yacht.pad import Turn, Written


class PadTray(TypedDict):
    canRedo: bool
    # Whether five alike on a first roll would win the game.
    canServe: bool
    change: Message | None
    tip: Message


def tray(tx: Transaction) -> PadTray:
    saved, trail = shown_pad(tx), changes.trail(tx)
    change = news.last_change(saved, trail)
    return {
        "canRedo": trail.now + 1 < len(trail.states),
        "canServe": pad.may_be_served(saved.position),
        "change": change.text if change else None,
        "tip": say("pad-how-to-correct") if saved.moves else say("pad-how-it-works"),
    }


def offers(tx: Transaction, seat: int, box: BoxId, into: BoxId | None = None) -> Offers:
    """What a seat's box can hold, or the box that a filled one's entry is to move `into`."""
    saved = shown_pad(tx)
    return entries.offers(saved, _checked_seat(saved, seat), box, into or box)


def write(tx: Transaction, box: BoxId, points: int, bonus: bool = False) -> None:
    """The turn of the player to move."""
    _add(tx, Written(box, points, bonus))


def correct(
    tx: Transaction,
    seat: int,
    box: BoxId,
    points: int,
    bonus: bool = False,
    into: BoxId | None = None,
) -> None:
    """Write any entry anew, in its box or `into` another, also after the game's end."""
    saved = shown_pad(tx)
    number = saved.sheet().turn_of(_checked_seat(saved, seat), box)
    if number is None:
        raise Refusal("bad_box", f"the seat {seat} has written nothing in {brief(box)}")
    changes.make(tx, saved.sheet().correct(number, Written(into or box, points, bonus)))
    news.read_out(tx)


def served(tx: Transaction) -> None:
    """The player to move has rolled five alike at the first try, and wins."""
    saved = shown_pad(tx)
    # Refused here, if at all, so that no question is asked in vain.
    saved.sheet().add(None)
    winner = say("pad-served-winner", name=seat_name(saved.players, saved.position.seat))
    tx.ask(
        {
            "code": "served",
            "title": say("pad-served-title"),
            "body": [say("pad-served-means"), winner],
            "yes": say("pad-served-yes"),
            "prefersNo": True,
        }
    )
    _add(tx, None)


def redo(tx: Transaction) -> None:
    changes.redo(tx)
    news.read_out(tx)


def _add(tx: Transaction, turn: Turn) -> None:
    before = shown_pad(tx)
    changes.make(tx, before.sheet().add(turn))
    happenings.tell(tx, before, tx.shown)


def _checked_seat(saved: Saved, seat: int) -> int:
    if seat not in range(saved.seats):
        raise Refusal("bad_players", f"the game has no seat {brief(seat)}")
    return seat
