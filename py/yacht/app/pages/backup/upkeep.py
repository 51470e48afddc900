"""When to speak of the games' safety: reminders, and each device's risks."""

from yacht.app.storage import settings
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.device import home
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.steps import NextStep, link, on_page

# With less room than this, in characters, the player is told: it is some 800 more games.
AMPLE_ROOM = 500_000
# Someone who has played so many has come to stay.
GAMES_WORTH_KEEPING = 3
# How many games may be in no backup before a reminder: usually, and where they may be erased.
UNSAVED_GAMES, UNSAVED_GAMES_AT_RISK = 25, 10

_AT_RISK = ("ios_browser", "mac_safari", "chat_app")
_WITH_A_NOTE = (*_AT_RISK, "apple_app")


def is_backup_due(tx: Transaction, games: int) -> bool:
    backed_up = settings.count(tx.settings, "gamesBackedUp")
    if home(tx.device) not in _AT_RISK:
        return games - backed_up >= UNSAVED_GAMES
    return games - backed_up >= (UNSAVED_GAMES_AT_RISK if backed_up else GAMES_WORTH_KEEPING)


def device_note(tx: Transaction) -> Message | None:
    place = home(tx.device)
    return say_one("home", place, _WITH_A_NOTE) if place in _WITH_A_NOTE else None


def tell_of_risk_once(tx: Transaction, games: int) -> None:
    """A chat app's browser is met through one duel, so there it cannot wait for a third game."""
    place = home(tx.device)
    if place not in _AT_RISK or tx.settings.get("toldOfRisk") is True:
        return
    if place == "chat_app":
        tx.notify(say("notice-games_in_chat_app"), is_news=True, remedy=as_text("how-to-keep"))
    elif games >= GAMES_WORTH_KEEPING:
        how = link("how-to-keep", say("home-how"), "#records")
        tx.notify(say("notice-games_may_be_erased"), is_news=True, remedy=how)
    else:
        return
    tx.remember(toldOfRisk=True)


def asks_to_persist(tx: Transaction, games: int, is_persisted: bool) -> bool:
    """Firefox prompts, so it is asked once. The others decide silently, and may agree later."""
    prompts = "Firefox/" in tx.device["userAgent"]
    was_prompted = prompts and tx.settings.get("askedToPersist") is True
    asks = games >= GAMES_WORTH_KEEPING and not is_persisted and not was_prompted
    if asks and prompts:
        tx.remember(askedToPersist=True)
    return asks


def as_text(hook: str) -> NextStep:
    """A chat app's browser may save no files."""
    return on_page(hook, say("backup-as-text"), "showBackupAsText")
