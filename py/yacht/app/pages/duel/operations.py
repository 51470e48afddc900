"""Sending a game to a friend, comparing it with theirs, and playing them again."""

from yacht.app.services import pasting, seating
from yacht.app.services.duels import following, rivals
from yacht.app.storage import codec, links
from yacht.app.storage.saved import Rival, Saved, Series
from yacht.app.storage.transaction import TABLE, Transaction
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Question, Refused
from yacht.errors import Refusal

from . import sharing
from .comparison import Comparison, comparison
from .sharing import Shared


def share(tx: Transaction, id: str, name: str | None) -> Shared:
    """A `name` is remembered for later links. Without one, the last is used."""
    saved = _finished(tx, id)
    if saved.status == "finished":
        # What has been sent must not change, so the last box can no longer be undone.
        seating.amend(tx, saved := seating.close(tx, saved))
    if name is not None:
        tx.remember(sender=players.tidy(name))
    return sharing.shared(tx, saved)


def figures(tx: Transaction, id: str) -> list[Message]:
    """The part of the shared text that needs the coach, so that the link need not wait for it."""
    saved = _finished(tx, id)
    return sharing.figures(tx, saved) if saved.rules.has_coach else []


def compare(tx: Transaction, id: str) -> Comparison | None:
    saved = tx.game(id)
    if not saved or not saved.rivals:
        return None
    first = seating.first_on_dice(tx, saved)
    is_first = bool(first and first.id == saved.id)
    with tx.if_the_coach_can():
        return comparison(saved, saved.rules.has_coach, is_first)
    return comparison(saved, False, is_first)


def show_rival(tx: Transaction, id: str, moves: str) -> None:
    """Make this rival the one who is shown, answered and asked for a rematch."""
    saved = seating.stored_game(tx, id)
    seating.amend(tx, saved.with_rival(_rival(saved, moves)))
    tx.refresh()


def remove_rival(tx: Transaction, id: str, moves: str) -> None:
    saved = seating.stored_game(tx, id)
    name = rivals.name_of(saved, _rival(saved, moves))
    title, body = say("duel-remove-title", name=name), say("duel-remove-body")
    tx.ask(Question(code="remove_rival", title=title, body=[body], yes=say("duel-remove-yes")))
    others = tuple(rival for rival in saved.rivals if rival.moves != moves)
    if saved._replace(rivals=others).is_blank:
        seating.delete(tx, saved)
        tx.go_to("history")
    else:
        # Without its rival, a finished game could take back its last box.
        seating.amend(tx, seating.close(tx, saved._replace(rivals=others)))
        tx.refresh()


def rematch(tx: Transaction, id: str) -> None:
    """A duel with the rival shown, on new dice. It displaces no other game."""
    ended = _finished(tx, id)
    if not ended.rivals:
        raise Refusal("no_rival", "only a duel has a rematch")
    rival = ended.rivals[-1]
    won, lost = (min(wins, codec.MAX_SERIES) for wins in rivals.running_score(ended, rival))
    series = Series(rival.name, ended.seed, won, lost)
    link = links.Link(rivals.rematch_seed(ended, rival), ended.rules, series=series)
    saved = seating.linked_game(tx, link)
    seating.switch_to(tx, saved._replace(series=saved.series or series))
    tx.go_to(TABLE)


def recover(tx: Transaction, fragments: list[str]) -> None:
    """Add these links' rivals again, where another tab has stored its game over this tab's."""
    following.receive(tx, [link for link in fragments if following.is_lost(tx, link)])


def pasted(text: str, today: str) -> str:
    """The fragment of the link in a pasted message, if that link can be used."""
    return pasting.link(text, today)


def _finished(tx: Transaction, id_: str) -> Saved:
    saved = seating.stored_game(tx, id_)
    if not saved.is_complete or saved.seats > 1 or saved.origin == "real":
        raise Refused(say("notice-not_sendable"))
    return saved


def _rival(saved: Saved, moves: str) -> Rival:
    for rival in saved.rivals:
        if rival.moves == moves:
            return rival
    raise Refusal("no_rival", "the game has no such rival")
