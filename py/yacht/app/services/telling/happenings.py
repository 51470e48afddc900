"""The events of a move: what the page should animate, sound and read out."""

from itertools import islice

from yacht.app.storage import policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.events import celebration, spoken
from yacht.app.vocabulary.messages import joined, say
from yacht.app.vocabulary.names import box_name, served_name
from yacht.game import Position
from yacht.rules import YACHT
from yacht.rules.scoring import is_yacht

from . import speech, written
from .result import outcome
from .viewer import viewer_of
from .written import WrittenBox


def tell(tx: Transaction, before: Saved, after: Saved) -> None:
    """Emit the events of a hold, a roll, a box, or a computer's skipped turns."""
    if after.moves == before.moves:
        tx.emit({"kind": "held"})
        tx.emit(spoken(speech.held(after)))
        return
    position = after.position
    boxes = [*islice(written.latest_first(after), position.turn - before.position.turn)]
    if position.dice:
        _tell_of_roll(tx, before.position, after)
    else:
        _tell_of_box(tx, after, boxes[0])
    reports = [
        say("table-spoken-box", move=written.report(after, box), total=box.total)
        for box in reversed(boxes)
    ]
    tx.emit(spoken(*reports, speech.dice(after), *speech.prompt_line(after, viewer_of(tx, after))))
    if position.is_over:
        _tell_of_end(tx, after)


def tell_of_undo(tx: Transaction, saved: Saved) -> None:
    total = say("table-spoken-undone", total=saved.position.card.total)
    tx.emit(spoken(total, speech.dice(saved), *speech.prompt_line(saved, viewer_of(tx, saved))))


def tell_of_other_game(tx: Transaction, saved: Saved) -> None:
    tx.emit({"kind": "gameChanged"})
    tx.emit(spoken(speech.dice(saved), *speech.prompt_line(saved, viewer_of(tx, saved))))


def _tell_of_roll(tx: Transaction, before: Position, saved: Saved) -> None:
    position, rules = saved.position, saved.rules
    # The pad knows only that five alike were served, and not which.
    dice = () if saved.origin == "real" else position.dice
    if dice:
        held = [place in saved.held for place in range(len(dice))]
        is_persons = not saved.players[position.seat].computer
        tx.emit({"kind": "rolled", "dice": list(dice), "held": held, "byPerson": is_persons})
    if position.served_by is not None:
        title = say("table-cry", name=served_name(rules, YACHT))
        tx.emit(celebration("served", "landing" if dice else "nothing", title, dice=dice))
    elif is_yacht(dice) and not (before.dice and is_yacht(before.dice)):
        is_served = rules.served_wins and position.is_first_roll
        title = say("table-cry", name=box_name(rules, rules.five_alike_box(position.options)))
        tx.emit(celebration("served" if is_served else "yacht", "landing", title))


def _tell_of_box(tx: Transaction, saved: Saved, box: WrittenBox) -> None:
    tx.emit(
        {
            "kind": "scored",
            "seat": box.seat,
            "box": box.box,
            "points": box.points,
            "totalBefore": box.total - box.points - box.bonus,
            # On the pad the next entry may come at once, and must find the next player's card.
            "lingers": saved.seats > 1 and saved.origin != "real",
        }
    )
    if box.bonus:
        names = [say("card-upper-bonus")] if box.upper_bonus else []
        names += [say("card-yacht-bonus")] if box.yacht_bonus else []
        title = say("table-bonus-banner", bonus=box.bonus)
        tx.emit(celebration("bonus", "scoring", title, joined(names, " · ")))


def _tell_of_end(tx: Transaction, saved: Saved) -> None:
    position = saved.position
    is_won_on_points = position.served_by is None
    tx.emit({"kind": "ended", "counted": outcome(saved) if is_won_on_points else None})
    has_person_won = any(not saved.players[seat].computer for seat in position.winners)
    if is_won_on_points and saved.seats > 1 and has_person_won:
        tx.emit(celebration("win", "count"))
    if policy.is_graded(saved):
        tx.later("goals.celebrate", id=saved.id)
