"""Exporting files, importing a backup step by step, and when to bring a backup up."""

from binascii import a2b_base64
from collections import Counter
from typing import TypedDict

from ...errors import Refusal
from ..protocol import Cause, Json
from ..storage import codec, settings, summary
from ..transaction import Transaction
from . import file as backup
from . import merge, spreadsheet
from .spreadsheet import Region, SheetWords

# Some browsers prompt for persistence, so it is asked only of someone who has come to play.
GAMES_WORTH_PERSISTING = 3
GAMES_WORTH_A_BACKUP = 25


class Unpacked(TypedDict):
    games: list[str]
    settings: Json
    practice: str | None


class Checked(TypedDict):
    sound: list[str]
    # Why each of the others is left out.
    refused: list[str]


class Imported(TypedDict):
    """What the page is to store. Any game that storage refuses after all is `withoutRoom` too."""

    games: dict[str, str]
    # Stored games that cannot be read, to set aside before a sound copy takes their key.
    setAside: list[str]
    known: int
    withoutRoom: int
    leftOut: list[Cause]


class Upkeep(TypedDict):
    isBackupDue: bool
    asksToPersist: bool


def export(
    games: dict[str, str], settings: Json, kept: dict[str, str], practice: str | None, now: str
) -> str:
    return backup.write(games, settings, kept, practice, now)


def export_csv(
    games: dict[str, str], words: SheetWords, region: Region, site: str, today: str
) -> str:
    return spreadsheet.write(games, words, region, site, today)


def unpack(file: str) -> Unpacked:
    """The file comes in base64."""
    games, settings, practice = backup.read(a2b_base64(file))
    return {"games": games, "settings": settings, "practice": practice}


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


def restore(tx: Transaction, checked: Checked, theirs: Json, room: int) -> Imported:
    """Merge checked games and `theirs` settings. It asks first if not all of the games fit."""
    tx.need_all_games()
    plan = merge.plan(tx.context["games"], checked["sound"], room)
    if plan.texts and plan.without_room:
        tx.ask({"code": "importPart", "fit": len(plan.texts), "rest": plan.without_room})
    # A setting is taken only if it was never changed in this browser.
    taken = {name: value for name, value in theirs.items() if name not in tx.settings}
    if spent := {*settings.spent_seeds(theirs), *settings.spent_seeds(tx.settings)}:
        taken["spentSeeds"] = sorted(spent)
    # These games are in a backup, so they call for none.
    if in_a_backup := plan.known + len(plan.texts):
        added = sum(id_ not in tx.context["games"] for id_ in plan.texts)
        before = settings.count(tx.settings, "gamesBackedUp")
        taken["gamesBackedUp"] = max(before + added, in_a_backup)
    tx.remember(**taken)
    refused = Counter(checked["refused"]).items()
    return {
        "games": plan.texts,
        "setAside": plan.replacing_unreadable,
        "known": plan.known,
        "withoutRoom": plan.without_room,
        "leftOut": [{"code": f"import_{code}", "count": count} for code, count in refused],
    }


def reconcile(id: str, held: str, stored: str) -> str:
    """Which to keep, of a game that only this tab's memory held and another tab's copy of it."""
    ours, theirs = merge.readable(id, held), merge.readable(id, stored)
    return codec.write(merge.further(ours, theirs)) if ours and theirs else held


def upkeep(tx: Transaction, games: int, persisted: bool, prompts: bool) -> Upkeep:
    """A browser that grants persistence silently may say yes later, so it is asked again."""
    was_prompted = prompts and tx.settings.get("askedToPersist") is True
    asks = games >= GAMES_WORTH_PERSISTING and not persisted and not was_prompted
    if asks and prompts:
        tx.remember(askedToPersist=True)
    unsafe = games - settings.count(tx.settings, "gamesBackedUp")
    return {"isBackupDue": unsafe >= GAMES_WORTH_A_BACKUP, "asksToPersist": asks}
