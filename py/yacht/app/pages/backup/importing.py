"""An import's last two steps: what the page is to store, and what to say once it has."""

from collections import Counter
from collections.abc import Collection
from typing import TypedDict

from yacht.app.services.practice import schedule as practice
from yacht.app.storage import settings
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import joined, say
from yacht.app.vocabulary.notices import Question
from yacht.app.vocabulary.protocol import Json

from . import merge


class Extras(TypedDict):
    """What a backup holds beside its games."""

    settings: Json
    practice: str | None


class Checked(TypedDict):
    sound: list[str]
    # For each of the other games, the code of why it is left out.
    refused: list[str]


class Tally(TypedDict):
    """The backup's games. The page keeps this while it stores them, and hands it back."""

    # The ids to store: games that are not here yet, and games that got further in the backup.
    new: list[str]
    further: list[str]
    known: int
    withoutRoom: int
    refused: list[str]


class ToStore(TypedDict):
    games: dict[str, str]
    # Stored games that cannot be read, to set aside before a sound copy takes their key.
    setAside: list[str]
    tally: Tally


def prepare(tx: Transaction, checked: Checked, extras: Extras, room: int) -> ToStore:
    tx.need_all_games()
    stored = tx.context["games"]
    # Read now, so that the whole plan is not made a second time for want of it.
    tx.document("practice")
    plan = merge.plan(stored, checked["sound"], room)
    if plan.texts and plan.without_room:
        body = say("import-part-body", fit=len(plan.texts), rest=plan.without_room)
        yes = say("import-part-yes", fit=len(plan.texts))
        tx.ask(Question(code="importPart", title=say("import-part-title"), body=[body], yes=yes))
    _take_settings(tx, extras["settings"])
    if extras["practice"]:
        practice.take_in(tx, extras["practice"])
    further = (plan.texts.keys() & stored.keys()) - {*plan.replacing_unreadable}
    tally = Tally(
        new=[id_ for id_ in plan.texts if id_ not in further],
        further=sorted(further),
        known=plan.known,
        withoutRoom=plan.without_room,
        refused=checked["refused"],
    )
    return {"games": plan.texts, "setAside": plan.replacing_unreadable, "tally": tally}


def report(tx: Transaction, tally: Tally, stored: Collection[str]) -> None:
    """Only now do the games count as backed up, so an import that was interrupted counts none."""
    added, updated = len({*tally["new"]} & {*stored}), len({*tally["further"]} & {*stored})
    if in_the_backup := tally["known"] + added + updated:
        before = settings.count(tx.settings, "gamesBackedUp")
        tx.remember(gamesBackedUp=max(before + added, in_the_backup))
    sentences = [say("import-added", games=added)]
    if updated:
        sentences.append(say("import-updated", games=updated))
    if tally["known"]:
        sentences.append(say("import-known", games=tally["known"]))
    tx.notify(say("notice-imported", sentences=joined(sentences, " ")), is_news=True)
    if left := tally["withoutRoom"] + len(tally["new"] + tally["further"]) - added - updated:
        tx.notify(say("notice-import_no_room", games=left))
    causes = Counter(cause == "newer_data" for cause in tally["refused"])
    if causes[False]:
        tx.notify(say("notice-import_damaged_data", games=causes[False]))
    if causes[True]:
        tx.notify(say("notice-import_newer_data", games=causes[True]))


def _take_settings(tx: Transaction, theirs: Json) -> None:
    """A setting is taken only if it was never changed in this browser."""
    taken = {name: value for name, value in theirs.items() if name not in tx.settings}
    if spent := {*settings.spent_seeds(theirs), *settings.spent_seeds(tx.settings)}:
        taken["spentSeeds"] = sorted(spent)
    tx.remember(**taken)
