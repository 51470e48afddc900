"""Saving files, importing a backup step by step, and reminders."""

from binascii import a2b_base64
from typing import TypedDict

from yacht.app.storage import codec, summary
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.device import home
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.steps import NextStep, on_page, run
from yacht.errors import Refusal

from . import file, handout, importing, merge, spreadsheet, upkeep
from .handout import Handout, Outcome, Receipt
from .importing import Checked, Extras, Tally, ToStore
from .spreadsheet import Cell, Region
from .upkeep import StorageReport


class BackupPanel(TypedDict):
    deviceNote: Message | None
    reminder: Message | None
    # Those after saving and importing a backup.
    steps: list[NextStep]
    # Whether a backup can be pasted, which is how games leave a chat app on a phone.
    takesText: bool
    erase: NextStep | None


class AfterGame(TypedDict):
    step: NextStep | None
    asksToPersist: bool


class Unpacked(TypedDict):
    games: list[str]
    extras: Extras


def panel(tx: Transaction) -> BackupPanel:
    games, is_chat_app = len(tx.lines), home(tx.device) == "chat_app"
    steps = [on_page("export-csv", say("backup-csv"), "saveSpreadsheet")] if games else []
    if is_chat_app:
        steps.insert(0, on_page("export-text", say("backup-as-text"), "showBackupAsText"))
    has_erasable = any(line.status != "playing" for line in tx.lines) or any(
        saved.is_waiting for saved in tx.search('"playing"')
    )
    return {
        "deviceNote": upkeep.device_note(tx),
        "reminder": say("backup-due") if upkeep.is_backup_due(tx, games) else None,
        "steps": steps,
        "takesText": tx.device["isTouch"] and not is_chat_app,
        "erase": run("erase", say("backup-erase"), "history.erase") if has_erasable else None,
    }


def check_storage(tx: Transaction, storage: StorageReport) -> str | None:
    """Warn of trouble. Returns the warning's code, so that the page can take down any other."""
    return upkeep.warn_of_trouble(tx, storage)


def tell_of_set_aside(tx: Transaction, is_newer: bool) -> None:
    """The page has moved a stored value that it cannot read to a key of its own."""
    tx.notify(say("notice-newer_data") if is_newer else say("notice-damaged_data"))


def after_game(tx: Transaction, games: int, is_persisted: bool) -> AfterGame:
    upkeep.mend_count(tx, games)
    upkeep.tell_of_risk_once(tx, games)
    return {
        "step": upkeep.backup_step("back-up") if upkeep.is_backup_due(tx, games) else None,
        "asksToPersist": upkeep.asks_to_persist(tx, games, is_persisted),
    }


def export(tx: Transaction, kept: dict[str, str]) -> Handout:
    """`kept` has the stored values that were set aside as unreadable."""
    progress = tx.document("practice")
    tx.need_all_games()
    games = tx.context["games"]
    receipt = Receipt(name=f"yacht-{tx.today}.json", games=len(games))
    text = file.write(games, tx.settings, kept, progress, tx.now)
    return handout.of(tx, text, "application/json", receipt)


def sheet_rows(tx: Transaction) -> list[list[Cell]]:
    return spreadsheet.rows(tx.all_games(), tx.device["site"], tx.today)


def export_sheet(tx: Transaction, rows: list[list[str | float]], region: Region) -> Handout:
    """`rows` are those of `sheet_rows`, with their messages in words."""
    text = spreadsheet.write(rows, region, tx.device["timeZone"])
    receipt = Receipt(name=f"yacht-{tx.today}.csv", games=None)
    return handout.of(tx, text, "text/csv", receipt)


def handed_out(tx: Transaction, outcome: Outcome, receipt: Receipt) -> bool:
    """Returns whether the player now has a backup."""
    if not handout.is_saved(tx, outcome):
        handout.tell_why_not(tx, outcome, receipt)
        return False
    if receipt["games"] is None:
        return False
    tx.remember(gamesBackedUp=receipt["games"])
    tx.refresh()
    return True


def unpack(size: int, content: str | None) -> Unpacked:
    """`content` is the file in base64. It is None if it is too big, or could not be read."""
    file.check_size(size)
    if content is None:
        raise Refused(say("notice-backup_unreadable"))
    games, settings, progress = file.read(a2b_base64(content))
    return {"games": games, "extras": {"settings": settings, "practice": progress}}


def check(games: list[str]) -> Checked:
    """Replay a batch of a backup's games."""
    checked: Checked = {"sound": [], "refused": []}
    for text in games:
        try:
            saved = codec.read(text)
            if saved.status == "finished":
                saved = saved._replace(status="closed", held=())
            saved = summary.refreshed(saved)
        except Refusal as refusal:
            checked["refused"].append(codec.problem(refusal))
        else:
            if not saved.is_blank:
                checked["sound"].append(codec.write(saved))
    return checked


def restore(tx: Transaction, checked: Checked, extras: Extras, room: int) -> ToStore:
    """Merge a checked backup. It asks first if not all of the games fit in `room` characters."""
    return importing.prepare(tx, checked, extras, room)


def restored(tx: Transaction, tally: Tally, stored: list[str]) -> None:
    """`stored` are the ids of the games that storage really took."""
    importing.report(tx, tally, stored)


def reconcile(id: str, held: str, stored: str) -> str:
    """The text to keep, when another tab has stored a game that this tab holds only in memory."""
    ours, theirs = merge.readable(id, held), merge.readable(id, stored)
    return codec.write(merge.further(ours, theirs)) if ours and theirs else held
