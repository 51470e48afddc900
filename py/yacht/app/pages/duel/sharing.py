"""A finished game of one player as a short text and a link, for a chat."""

from typing import TypedDict

from yacht import review
from yacht.app.services import seating
from yacht.app.services.coaching import marks
from yacht.app.services.duels import rivals
from yacht.app.services.duels.rivals import SIDES
from yacht.app.services.records import streak
from yacht.app.storage import links, policy, settings, summary
from yacht.app.storage.saved import Rival, Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.messages import Message, day, joined, say, say_one, signed, verbatim
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.steps import NextStep, on_page

# By a round's mark, from the best decided to the worst.
SQUARES = "🟩🟨🟧🟥"


class Shared(TypedDict):
    # The text has the heading, the `figures` if there are any, the closing and the link.
    heading: Message
    closing: Message
    link: str
    # The name in a duel link. None where the link has only the dice.
    name: str | None
    # Why this game cannot be sent as a duel, and a step to the one that can.
    note: Message | None
    instead: NextStep | None


def shared(tx: Transaction, saved: Saved) -> Shared:
    """Only a first game on its dice is a duel, since a friend's answer is compared with that."""
    first = seating.first_on_dice(tx, saved)
    if not first or first.id != saved.id:
        return _only_the_dice(tx, saved, first)
    name, total = settings.own_name(tx.settings), summary.of(saved).totals[0]
    own = Rival(name, saved.moves, total, saved.coached)
    is_practice = policy.kind(saved) == "practice"
    return {
        "heading": _heading(saved, say("share-practice") if is_practice else None),
        "closing": _closing(saved),
        "link": _address(tx, links.Link(saved.seed, saved.rules, rival=own, series=saved.series)),
        "name": name,
        "note": None,
        "instead": None,
    }


def figures(tx: Transaction, saved: Saved) -> list[Message]:
    """How the game was played, which tells nothing of its dice, and the streak that it made."""
    played = review.review(saved.replay())
    lines = [
        verbatim("".join(SQUARES[mark] for mark in marks.of_rounds(saved, played))),
        say("share-figures", luck=signed(played.luck), loss=signed(-played.loss)),
    ]
    in_a_row = streak.made_by(tx, saved)[1]
    return [*lines, say("share-streak", days=in_a_row)] if in_a_row else lines


def _only_the_dice(tx: Transaction, saved: Saved, first: Saved | None) -> Shared:
    instead = None
    if first and first.seats == 1 and first.is_complete:
        label = say("share-first-instead", total=summary.of(first).totals[0])
        instead = on_page("share-first", label, "share", id=first.id, panel=saved.id)
    return {
        "heading": _heading(saved, say("share-repeated")),
        "closing": say("share-try-them"),
        "link": _address(tx, links.Link(saved.seed, saved.rules)),
        "name": None,
        "note": say("share-not-first"),
        "instead": instead,
    }


def _address(tx: Transaction, link: links.Link) -> str:
    return f"{tx.device['site']}#{links.write(link, tx.today)}"


def _heading(saved: Saved, caveat: Message | None) -> Message:
    game = rules_name(saved.rules)
    if daily := links.Link(saved.seed, saved.rules).day:
        number = days.number(daily)
        numbered = say("share-daily", game=game, number=number or 0)
        game = numbered if number else joined([game, day(daily)], " ")
    heading = say("share-heading", game=game, total=summary.of(saved).totals[0])
    notes = [note for note in (caveat, saved.coached and say("duel-coached")) if note]
    return say("share-with-notes", heading=heading, notes=joined(notes, ", ")) if notes else heading


def _closing(saved: Saved) -> Message:
    if not saved.rivals:
        if not (series := saved.series):
            return say("share-dare")
        return joined([say("share-rematch"), _score(series.won, series.lost)], " ")
    rival, own = saved.rivals[-1], summary.of(saved).totals[0]
    winner = rivals.winner(saved, rival)
    if rival.name:
        said = say_one("share-won", winner, SIDES, name=rival.name, own=own, theirs=rival.total)
    else:
        said = say_one("share-won-unnamed", winner, SIDES, own=own, theirs=rival.total)
    if not rivals.is_rematch_with(saved, rival):
        return said
    return joined([said, _score(*rivals.running_score(saved, rival))], " ")


def _score(won: int, lost: int) -> Message:
    return say_one("share-score", rivals.side(won - lost), SIDES, won=won, lost=lost)
