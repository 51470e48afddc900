"""Taking in a backup: first what it has besides games, then its games a batch at a time."""

from binascii import a2b_base64
from collections import Counter
from typing import Literal, TypedDict

from yacht.app.services import backup_file, belongings
from yacht.app.services.backup_file import Backup
from yacht.app.storage import codec, merge, settings, summary
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import joined, say, say_one
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import Json
from yacht.errors import Refusal

# What became of one of a backup's games.
Fate = Literal["added", "updated", "deleted", "known", "no_room", "damaged_data", "newer_data"]
TAKEN = ("added", "updated", "deleted", "known")
_LEFT_OUT = ("import_no_room", "import_damaged_data", "import_newer_data")
# A device that is in use takes only these, which take nothing from its table.
HARMLESS_SETTINGS = ("language", "theme", "sound", "sender", "names", "houseRules")


class Checked(TypedDict):
    sound: list[str]
    refused: list[Fate]


def unpack(size: int, content: str | None) -> Backup:
    """`content` is the file in base64. It is None if it is too big, or could not be read."""
    backup_file.check_size(size)
    if content is None:
        raise Refused(say("notice-backup_unreadable"))
    return backup_file.read(a2b_base64(content))


def check(games: list[str]) -> Checked:
    """Replay a batch of a backup's games."""
    checked: Checked = {"sound": [], "refused": []}
    for text in games:
        try:
            saved = summary.refreshed(_closed(codec.read(text)))
        except Refusal as refusal:
            checked["refused"].append(codec.problem(refusal))
        else:
            if not saved.is_blank:
                checked["sound"].append(codec.write(saved))
    return checked


def take_extras(tx: Transaction, offered: Json, documents: dict[str, str]) -> str | None:
    """Returns a language to change to. The page stores that only once its texts have arrived."""
    is_in_use = any(line.status != "playing" for line in tx.all_lines)
    for document in belongings.CARRIED:
        try:
            if text := documents.get(document.key):
                document.take_in(tx, text)
        except Refusal:
            tx.notify(say("notice-import_practice"))
    taken = {
        name: value
        for name, value in offered.items()
        if name not in tx.settings and (name in HARMLESS_SETTINGS or not is_in_use)
    }
    language = taken.pop("language", None)
    tx.remember(**taken)
    return language if isinstance(language, str) else None


def take_games(tx: Transaction, games: list[str]) -> list[Fate]:
    tx.need_all_games()
    problems = tx.shelf.problems()
    fates = [_take(tx, theirs, problems.get(theirs.id)) for theirs in map(codec.read, games)]
    tx.tidy()
    return fates


def report(tx: Transaction, fates: list[Fate]) -> None:
    """Only now do the games count as backed up, so an import that was interrupted counts none."""
    counts: Counter[str] = Counter(fates)
    if in_the_backup := counts["added"] + counts["updated"] + counts["known"]:
        backed_up = settings.count(tx.settings, "gamesBackedUp") + counts["added"]
        tx.remember(gamesBackedUp=min(max(backed_up, in_the_backup), len(tx.lines)))
    told = [fate for fate in TAKEN if counts[fate] or fate == "added"]
    sentences = [say_one("import", fate, TAKEN, games=counts[fate]) for fate in told]
    tx.notify(say("notice-imported", sentences=joined(sentences, " ")), is_news=True)
    for code in _LEFT_OUT:
        if games := counts[code.removeprefix("import_")]:
            tx.notify(say_one("notice", code, _LEFT_OUT, games=games))


def _take(tx: Transaction, theirs: Saved, problem: str | None) -> Fate:
    """`problem` is why the stored copy cannot be read."""
    ours = tx.shelf.game(theirs.id)
    if problem == "newer_data":
        return "newer_data"
    if problem and not ours:
        tx.store_document(f"kept:game:{theirs.id}:{tx.milliseconds}", tx.shelf.texts[theirs.id])
    saved = merge.merged(ours or theirs, theirs)
    is_on_a_table = ours and ours.is_under_way and ours.id in tx.context["slots"].values()
    if is_on_a_table and saved.status == "abandoned":
        # An import ends no game that is being played here. The mark tells the other devices.
        saved = merge.succeeding(saved, saved._replace(status="playing", summary=None), now=0)
    if ours and _closed(ours)._replace(summary=None) == _closed(saved)._replace(summary=None):
        if summary.of(ours).loss != summary.of(saved).loss:
            tx.shelf.put(ours._replace(summary=saved.summary))
        return "known"
    tx.shelf.put(saved)
    if saved.is_deleted and not (ours and ours.is_deleted):
        return "deleted"
    return "updated" if ours else "added"


def _closed(saved: Saved) -> Saved:
    """The last box can be undone only where it was written."""
    return saved._replace(status="closed", held=()) if saved.status == "finished" else saved
