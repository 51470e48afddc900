"""The history's page, and what changes the history: deleting, erasing and packing."""

from collections.abc import Collection
from typing import TypedDict

from yacht.app.services import belongings, seating
from yacht.app.services.naming import game_name
from yacht.app.services.records import streak
from yacht.app.storage import links, packs, policy, settings, shelf
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Question
from yacht.app.vocabulary.steps import backup_step
from yacht.errors import Refusal

from .game import GamePage, game_page
from .listing import HistoryList, HistoryQuery, listing


class HistoryPage(TypedDict):
    """It has one of the two."""

    game: GamePage | None
    list: HistoryList | None


class Indexed(TypedDict):
    # By key, a number that changes with the lines of its games. A move changes none.
    marks: dict[str, int]
    unreadable: dict[str, str]


def index(texts: dict[str, str]) -> Indexed:
    """Read a batch of games and packs, so that `tx.lines` need not read them all at once."""
    return {
        "marks": {key: hash(shelf.contents(key, text)[1:]) for key, text in texts.items()},
        "unreadable": shelf.Shelf(texts).problems(),
    }


def page(tx: Transaction, fragment: str, query: HistoryQuery) -> HistoryPage:
    """The game that `#history=ID` names, or else the list."""
    if id_ := links.fields(fragment).get("history"):
        try:
            saved = seating.stored_game(tx, id_, even_if_deleted=True)
            return {"game": game_page(tx, saved), "list": None}
        except Refusal as refusal:
            tx.report(refusal)
    return {"game": None, "list": listing(tx, query)}


def tidy(tx: Transaction) -> None:
    """Pack a few hundred games, and go on later if that changed anything."""
    tx.tidy(most=2 * packs.GAMES)
    if tx.changes["exchange"]:
        tx.later("history.tidy")


def delete(tx: Transaction, id: str) -> None:
    if saved := tx.game(id):
        warning = _streak_warning(tx, {id}) if saved.day else []
        body = [game_name(saved), *warning, say("history-delete-body")]
        title, yes = say("history-delete-title"), say("history-delete-yes")
        tx.ask(Question(code="delete", title=title, body=body, yes=yes))
        seating.delete(tx, saved)
        tx.remember(gamesBackedUp=max(settings.count(tx.settings, "gamesBackedUp") - 1, 0))
    tx.go_to("history")


def bring_back(tx: Transaction, id: str) -> None:
    if saved := tx.game_even_if_deleted(id):
        tx.save(saved._replace(restored=max(tx.milliseconds, saved.deleted + 1)))
        tx.later("history.tidy")
        tx.refresh()


def erase(tx: Transaction) -> None:
    """Destroy every game but those in progress. Whatever cannot be read stays too."""
    going = {line.id: line for line in tx.all_lines if line.is_deleted or line.status != "playing"}
    deleted = sum(line.is_deleted for line in going.values())
    body = [
        say("history-erase-body", count=len(going) - deleted),
        *([say("history-erase-deleted", count=deleted)] if deleted else []),
        *_streak_warning(tx, going),
        say("history-erase-stays"),
    ]
    title, yes = say("history-erase-title"), say("history-erase-yes")
    offer = backup_step("back-up-first", tx.device)
    tx.ask(Question(code="erase", title=title, body=body, yes=yes, offer=offer))
    for saved in tx.games(line.id for line in tx.all_lines if line.id not in going):
        tx.save(saved)
    for key in tx.shelf.texts.keys() - tx.shelf.problems().keys():
        if key in going or packs.is_pack(key):
            tx.drop(key)
    for key in belongings.ERASED:
        tx.store_document(key, None)
    # A day whose game could still count must not get a second try by accident.
    earliest = days.shifted(tx.today, -policy.DAYS_TO_MAKE_UP)
    spent = {line.seed for line in going.values() if line.is_begun and (line.day or "") >= earliest}
    tx.remember(spentSeeds=sorted({*spent, *settings.spent_seeds(tx.settings)}), gamesBackedUp=0)


def _streak_warning(tx: Transaction, going: Collection[str]) -> list[Message]:
    run, dailies = streak.current(tx, tx.lines, tx.today), policy.dailies(tx.lines)
    # A daily game in progress will add to the streak once it is finished.
    breaks_it = run and any(line.id in going for day, line in dailies.items() if day >= run[0])
    return [say("history-breaks-streak", days=len(run))] if breaks_it else []
