"""Handing the player a file, and knowing afterwards whether they have it."""

from typing import Literal, TypedDict

from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.device import home
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.steps import on_page

# `expired`: the press was too long ago for the share sheet, as after writing a long history.
Outcome = Literal["downloaded", "shared", "declined", "expired"]

# In these a download may save nothing, without a sign. The share sheet says whether it did.
_UNSURE_DOWNLOADS = ("ios_app", "chat_app")


class Receipt(TypedDict):
    """What the page hands back with the outcome."""

    name: str
    # How many games a backup holds. None for a spreadsheet.
    games: int | None


class Handout(TypedDict):
    text: str
    type: str
    prefersSharing: bool
    receipt: Receipt


def of(tx: Transaction, text: str, media_type: str, receipt: Receipt) -> Handout:
    is_unsure = home(tx.device) in _UNSURE_DOWNLOADS
    return {"text": text, "type": media_type, "prefersSharing": is_unsure, "receipt": receipt}


def is_saved(tx: Transaction, outcome: Outcome) -> bool:
    return outcome == "shared" or (
        outcome == "downloaded" and home(tx.device) not in _UNSURE_DOWNLOADS
    )


def tell_why_not(tx: Transaction, outcome: Outcome, receipt: Receipt) -> None:
    again = on_page("save-file", say("backup-save-file"), "handOutAgain")
    if outcome == "expired":
        tx.notify(say("notice-file_ready"), remedy=again)
    elif outcome == "declined":
        tx.notify(say("notice-file_not_saved"), remedy=again)
    elif home(tx.device) == "chat_app" and receipt["games"] is not None:
        as_text = on_page("backup-as-text", say("backup-as-text"), "showBackupAsText")
        tx.notify(say("notice-file_in_chat_app"), remedy=as_text)
    else:
        tx.notify(say("notice-file_unsure"))
