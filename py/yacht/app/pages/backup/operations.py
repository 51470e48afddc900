"""Handing out a backup or a spreadsheet, and reminding the player to."""

import re
from typing import Literal, TypedDict, get_args

from yacht.app.services import backup_file, belongings
from yacht.app.storage import codec, merge
from yacht.app.storage.shelf import Shelf
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.device import home
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.steps import NextStep, backup_step, on_page, run

from . import spreadsheet, upkeep
from .spreadsheet import Cell

# What the page saw of a file. A browser does not say whether a download was saved, so only the
# player can. `expired`: the press was too long ago for the share sheet, as after a long history.
Outcome = Literal["download_begun", "confirmed", "shared", "declined", "expired"]
Trouble = Literal["storage_blocked", "storage_full"]
_TROUBLES = (*get_args(Trouble), "storage_short")


class BackupPanel(TypedDict):
    # To bring games from another device, while there are none here.
    offer: Message | None
    deviceNote: Message | None
    reminder: Message | None
    steps: list[NextStep]
    erase: NextStep | None


class Written(TypedDict):
    # Without its extension.
    name: str
    text: str
    games: int


class Sheet(TypedDict):
    name: str
    rows: list[list[Cell]]


class AfterGame(TypedDict):
    step: NextStep | None
    asksToPersist: bool


def panel(tx: Transaction) -> BackupPanel:
    games = len(tx.lines)
    sheet = on_page(
        "export-sheet", say("backup-sheet"), "saveSpreadsheet", isShared=tx.device["isTouch"]
    )
    has_erasable = any(line.is_deleted or line.status != "playing" for line in tx.all_lines)
    return {
        "offer": None if games else say("backup-offer"),
        "deviceNote": upkeep.device_note(tx),
        "reminder": say("backup-due") if upkeep.is_backup_due(tx, games) else None,
        "steps": [upkeep.as_text("export-text"), sheet] if games else [],
        "erase": run("erase", say("backup-erase"), "history.erase") if has_erasable else None,
    }


def check_storage(tx: Transaction, trouble: Trouble | None, has_room: bool) -> None:
    """Run after each game, on the records page, and when a write has failed."""
    tx.later("history.tidy")
    if trouble or not has_room:
        warning = say_one("notice", trouble or "storage_short", _TROUBLES)
        tx.notify(warning, remedy=backup_step("remedy-backup", tx.device))


def tell_of_set_aside(tx: Transaction, is_newer: bool) -> None:
    """The page has moved a stored value that it cannot read to a key of its own."""
    tx.notify(say("notice-newer_data") if is_newer else say("notice-damaged_data"))


def after_game(tx: Transaction, is_persisted: bool) -> AfterGame:
    games = len(tx.lines)
    upkeep.tell_of_risk_once(tx, games)
    return {
        "step": backup_step("back-up", tx.device) if upkeep.is_backup_due(tx, games) else None,
        "asksToPersist": upkeep.asks_to_persist(tx, games, is_persisted),
    }


def export(tx: Transaction, kept: dict[str, str], whose: str = "") -> Written:
    """`kept` has the stored values that were set aside as unreadable. `whose` names the profile."""
    documents = {key: tx.document(key) for key, _, _ in belongings.CARRIED}
    games = len(tx.lines)
    text = backup_file.write(tx.context["games"], tx.settings, kept, documents, tx.now)
    return {"name": _file_name(tx, whose), "text": text, "games": games}


def sheet(tx: Transaction, whose: str = "") -> Sheet:
    return {"name": _file_name(tx, whose), "rows": spreadsheet.rows(tx)}


def handed_out(tx: Transaction, outcome: Outcome, name: str, games: int | None) -> bool:
    """Returns whether the player is known to have a backup. A spreadsheet has no `games`."""
    if outcome == "expired":
        send = on_page("send-file", say("backup-send-file"), "shareAgain")
        tx.notify(say("notice-file_ready"), is_news=True, remedy=send)
    elif outcome == "declined":
        tx.notify(say("notice-file_not_sent"))
    elif outcome == "download_begun" and games is not None and home(tx.device) == "chat_app":
        tx.notify(say("notice-file_in_chat_app"), remedy=upkeep.as_text("backup-as-text"))
    elif outcome == "download_begun":
        saved = (
            None if games is None else on_page("file-saved", say("backup-saved"), "confirmSaved")
        )
        tx.notify(say("notice-file_downloading", name=name), is_news=True, remedy=saved)
    elif games is not None:
        tx.remember(gamesBackedUp=games)
        tx.refresh()
        return True
    return False


def reconcile(id: str, held: str, stored: str) -> str:
    """The text to keep, when another tab has stored a game that this tab holds only in memory."""
    ours, theirs = (Shelf({id: text}).game(id) for text in (held, stored))
    return codec.write(merge.merged(ours, theirs)) if ours and theirs else held


def _file_name(tx: Transaction, whose: str) -> str:
    return "-".join(["yacht", *re.findall(r"\w+", whose), tx.today])
