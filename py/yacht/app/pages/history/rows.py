"""What the history says of one game: the same words in the list and above the game's card."""

from typing import TypedDict

from yacht.app.services import naming
from yacht.app.services.duels import rivals
from yacht.app.services.duels.rivals import SIDES
from yacht.app.storage import links, summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.summary import Summary
from yacht.app.vocabulary.messages import Message, day, joined, ordinal, say, say_one, signed
from yacht.app.vocabulary.names import rules_name, seat_name, third_person
from yacht.app.vocabulary.protocol import Kind


class HistoryRow(TypedDict):
    id: str
    href: str
    lead: Message
    # The totals of several players, or how a duel went.
    outcome: Message | None
    about: Message
    # Points lost to mistakes, once the coach has graded the game.
    loss: Message | None


def row(saved: Saved, kind: Kind) -> HistoryRow:
    figures = summary.of(saved)
    lead, outcome = _lead_and_outcome(saved, figures)
    about = [day(saved.day_begun), rules_name(saved.rules), naming.kind_name(saved, kind)]
    if saved.coached:
        about.append(say("duel-coached"))
    return {
        "id": saved.id,
        "href": links.to_game(saved.id),
        "lead": lead,
        "outcome": outcome,
        "about": joined(about),
        "loss": None if figures.loss is None else signed(-figures.loss),
    }


def _lead_and_outcome(saved: Saved, figures: Summary) -> tuple[Message, Message | None]:
    if saved.is_waiting:
        return say("history-waiting"), None
    scores = _scores(saved, figures.totals)
    if saved.status == "playing":
        return say("history-playing", round=naming.how_far(saved)), scores
    if saved.status == "abandoned":
        return say("history-abandoned"), scores
    if saved.seats > 1:
        return _winner(saved, figures), scores
    return scores, _duel(saved, figures.totals[0])


def _scores(saved: Saved, totals: list[int]) -> Message:
    if saved.seats == 1 and not (saved.origin == "real" and saved.players[0].name):
        return say("history-points", total=totals[0])
    return joined(
        say("history-score", name=seat_name(saved.players, seat), total=total)
        for seat, total in enumerate(totals)
    )


def _winner(saved: Saved, figures: Summary) -> Message:
    first, *others = figures.winners
    if others:
        names = [seat_name(saved.players, seat) for seat in figures.winners]
        is_of_all = len(names) == saved.seats
        return say("history-draw") if is_of_all else say("history-draw-of", names=names)
    name = third_person(saved.players, first)
    if figures.served is not None:
        return say("history-served", name=name) if name else say("history-served-you")
    return say("history-won", name=name) if name else say("history-won-you")


def _duel(saved: Saved, total: int) -> Message | None:
    match saved.rivals:
        case []:
            return say("history-unanswered") if saved.series else None
        case [rival]:
            winner = rivals.winner(saved, rival)
            return say_one("history-duel", winner, SIDES, own=total, theirs=rival.total)
    place = 1 + sum(rival.total > total for rival in saved.rivals)
    return say("history-duel-place", place=ordinal(place), players=len(saved.rivals) + 1)
