"""The history's page, and deleting games after a question that says what will go."""

from typing import TypedDict

from yacht.app.services import deletion, seating
from yacht.app.services.naming import game_name
from yacht.app.storage import links
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Question

from .game import GamePage, game_page
from .listing import HistoryList, HistoryQuery, listing


class HistoryPage(TypedDict):
    """It has one of the two."""

    game: GamePage | None
    list: HistoryList | None


def page(tx: Transaction, fragment: str, query: HistoryQuery) -> HistoryPage:
    """The game that `#history=ID` names, or else the list."""
    if id_ := links.fields(fragment).get("history"):
        if (saved := tx.game(id_)) and seating.is_sound(saved):
            return {"game": game_page(tx, saved), "list": None}
        tx.notify(say("notice-no_such_game"))
    return {"game": None, "list": listing(tx, query)}


def delete(tx: Transaction, id: str) -> None:
    if saved := tx.game(id):
        body = [game_name(saved), *_streak_warning(tx, [saved]), say("history-for-good")]
        title, yes = say("history-delete-title"), say("history-delete-yes")
        tx.ask(Question(code="delete", title=title, body=body, yes=yes))
        deletion.drop(tx, [saved])
    tx.go_to("history")


def erase(tx: Transaction) -> None:
    """Delete every game but those under way. Whatever cannot be read stays too."""
    going = [saved for saved in tx.search("") if not (saved.is_under_way or saved.is_blank)]
    body = [say("history-erase-body", count=len(going)), *_streak_warning(tx, going)]
    title, yes = say("history-erase-title"), say("history-erase-yes")
    tx.ask(Question(code="erase", title=title, body=body, yes=yes))
    deletion.drop(tx, going)


def drop_unreadable(tx: Transaction) -> None:
    tx.need_all_games()
    title, body = say("history-unreadable-title"), say("history-unreadable-body")
    tx.ask(Question(code="dropUnreadable", title=title, body=[body], yes=say("history-delete-yes")))
    for id_ in [id_ for id_ in tx.context["games"] if not tx.known(id_)]:
        tx.drop(id_)


def _streak_warning(tx: Transaction, going: list[Saved]) -> list[Message]:
    streak = deletion.streak_lost(tx, going)
    return [say("history-breaks-streak", days=streak)] if streak else []
