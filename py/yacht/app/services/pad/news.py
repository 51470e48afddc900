"""The pad's last change in words, so that whoever holds the phone can see what it did."""

from itertools import zip_longest
from typing import NamedTuple

from yacht import pad
from yacht.app.services.telling import speech
from yacht.app.services.telling.viewer import viewer_of
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.events import spoken
from yacht.app.vocabulary.messages import Message, joined, say
from yacht.app.vocabulary.names import box_name, seat_name
from yacht.pad import Sheet, Written

from .changes import Trail, sheet_of, trail


class Change(NamedTuple):
    seat: int
    text: Message


def last_change(saved: Saved, trail: Trail) -> Change | None:
    states, now, before = trail
    if before not in (now - 1, now + 1) or before not in range(len(states)):
        return None
    earlier, later = (sheet_of(saved, states[at]) for at in sorted([now, before]))
    number, old, new = next(
        (number, old, new)
        for number, (old, new) in enumerate(zip_longest(earlier.turns, later.turns, fillvalue=""))
        if old != new
    )
    if not isinstance(new, Written):
        change = say("pad-served")
    elif isinstance(old, Written):
        change = say("pad-corrected", old=_entry(earlier, number), new=_entry(later, number))
    elif saved.rules.zero_is_crossed_out and not new.points:
        change = say("pad-crossed-out", box=box_name(saved.rules, new.box))
    else:
        change = _entry(later, number)
    seat = later.positions[number].seat
    if saved.seats > 1:
        change = say("pad-whose", name=seat_name(saved.players, seat), change=change)
    return Change(seat, say("pad-undone", change=change) if now < before else change)


def _entry(sheet: Sheet, number: int) -> Message:
    written, card = sheet.turns[number], sheet.positions[number].card
    assert written
    entry = say("pad-entry", points=written.points, box=box_name(card.rules, written.box))
    if pad.brings_yacht_bonus(card, written):
        return joined([entry, f"+{card.rules.yacht_bonus}"], " ")
    return entry


def read_out(tx: Transaction) -> None:
    saved = tx.shown
    report = None
    if change := last_change(saved, trail(tx)):
        total = saved.position.cards[change.seat].total
        report = say("table-spoken-box", move=change.text, total=total)
    tx.emit(spoken(report, *speech.prompt_line(saved, viewer_of(tx, saved))))
