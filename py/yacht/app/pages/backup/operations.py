"""Saving files, importing a backup step by step, and reminders."""

import re
from binascii import a2b_base64
from typing import Literal, TypedDict

from yacht.app.services import belongings
from yacht.app.storage import codec, merge
from yacht.app.storage.shelf import Shelf
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.device import home
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.steps import NextStep, backup_step, on_page, run

from . import file, importing, spreadsheet, upkeep
from .importing import Checked, Extras, Fate
from .spreadsheet import Cell
from .upkeep import StorageReport

# What the page saw of a file. A browser does not say whether a download was saved, so only the
# player can. `expired`: the press was too long ago for the share sheet, as after a long history.
Outcome = Literal["download_begun", "confirmed", "shared", "declined", "expired"]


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


class Unpacked(TypedDict):
    games: list[str]
    extras: Extras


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
        "steps": [_as_text("export-text"), sheet] if games else [],
        "erase": run("erase", say("backup-erase"), "history.erase") if has_erasable else None,
    }


def check_storage(tx: Transaction, storage: StorageReport) -> None:
    upkeep.warn_of_trouble(tx, storage)


def tell_of_set_aside(tx: Transaction, is_newer: bool) -> None:
    """The page has moved a stored value that it cannot read to a key of its own."""
    tx.notify(say("notice-newer_data") if is_newer else say("notice-damaged_data"))


def after_game(tx: Transaction, is_persisted: bool) -> AfterGame:
    games = len(tx.lines)
    upkeep.mend_count(tx, games)
    upkeep.tell_of_risk_once(tx, games)
    return {
        "step": backup_step("back-up", tx.device) if upkeep.is_backup_due(tx, games) else None,
        "asksToPersist": upkeep.asks_to_persist(tx, games, is_persisted),
    }


def export(tx: Transaction, kept: dict[str, str], whose: str = "") -> Written:
    """`kept` has the stored values that were set aside as unreadable. `whose` names the profile."""
    documents = {key: tx.document(key) for key, _, _ in belongings.CARRIED}
    games = len(tx.lines)
    text = file.write(tx.context["games"], tx.settings, kept, documents, tx.now)
    return {"name": _file_name(tx, whose), "text": text, "games": games}


def sheet(tx: Transaction, whose: str = "") -> Sheet:
    rows = spreadsheet.rows(tx.all_games(), tx.device["site"], tx.today)
    return {"name": _file_name(tx, whose), "rows": rows}


def handed_out(tx: Transaction, outcome: Outcome, name: str, games: int | None) -> bool:
    """Returns whether the player is known to have a backup. A spreadsheet has no `games`."""
    if outcome == "expired":
        send = on_page("send-file", say("backup-send-file"), "shareAgain")
        tx.notify(say("notice-file_ready"), is_news=True, remedy=send)
    elif outcome == "declined":
        tx.notify(say("notice-file_not_sent"))
    elif outcome == "download_begun" and games is not None and home(tx.device) == "chat_app":
        tx.notify(say("notice-file_in_chat_app"), remedy=_as_text("backup-as-text"))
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


def unpack(size: int, content: str | None) -> Unpacked:
    """`content` is the file in base64. It is None if it is too big, or could not be read."""
    file.check_size(size)
    if content is None:
        raise Refused(say("notice-backup_unreadable"))
    games, settings, documents = file.read(a2b_base64(content))
    return {"games": games, "extras": {"settings": settings, "documents": documents}}


def check(games: list[str]) -> Checked:
    """Replay a batch of a backup's games."""
    return importing.check(games)


def take_extras(tx: Transaction, extras: Extras) -> str | None:
    return importing.take_extras(tx, extras)


def take_games(tx: Transaction, games: list[str]) -> list[Fate]:
    """Merge a batch of checked games with the stored ones."""
    return importing.take_games(tx, games)


def report(tx: Transaction, fates: list[Fate]) -> None:
    importing.report(tx, fates)


def reconcile(id: str, held: str, stored: str) -> str:
    """The text to keep, when another tab has stored a game that this tab holds only in memory."""
    ours, theirs = (Shelf({id: text}).game(id) for text in (held, stored))
    return codec.write(merge.merged(ours, theirs)) if ours and theirs else held


def _as_text(hook: str) -> NextStep:
    return on_page(hook, say("backup-as-text"), "showBackupAsText")


def _file_name(tx: Transaction, whose: str) -> str:
    return "-".join(["yacht", *re.findall(r"\w+", whose), tx.today])
