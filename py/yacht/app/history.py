"""Stored games read in bulk, and the policy on which of them count."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from ..errors import Refusal
from . import Json, links, stored, summary
from .stored import Saved
from .summary import Summary


class Entry(NamedTuple):
    saved: Saved
    summary: Summary

    @property
    def total(self) -> int:
        """The first seat's."""
        return self.summary.totals[0]

    @property
    def counts(self) -> bool:
        """Only a complete solo game on dice that nobody could know sets records."""
        return self.saved.kind == "solo" and self.saved.is_complete

    @property
    def awaits_grading(self) -> bool:
        return self.counts and self.summary.loss is None


def read_all(games: dict[str, str]) -> tuple[list[Entry], dict[str, str]]:
    """The games that were rolled in, oldest first; and by id, why any other cannot be read."""
    entries, unreadable = [], {}
    for id_, text in games.items():
        try:
            saved = stored.read(text)
            if saved.id != id_:
                raise Refusal("damaged_data", "the game is stored under another game's key")
            if saved.moves:
                entries.append(Entry(saved, summary.of(saved)))
        except Refusal as refusal:
            unreadable[id_] = stored.as_storage_problem(refusal).code
    entries.sort(key=lambda entry: entry.saved.moment)
    return entries, unreadable


def ranked(entries: Iterable[Entry], coached: bool) -> list[Entry]:
    """The games that count, best first. Of equal totals the earlier holds the record."""
    counting = [entry for entry in entries if entry.counts and entry.saved.coached == coached]
    return sorted(counting, key=lambda entry: -entry.total)


def counted_dailies(entries: Iterable[Entry]) -> dict[str, Entry]:
    """By day, the first game on that day's dice, if it was begun as its daily game and finished."""
    first_tries: dict[str, Entry] = {}
    for entry in entries:
        if day := links.day_of(entry.saved.seed):
            first_tries.setdefault(day, entry)
    return {
        day: entry
        for day, entry in first_tries.items()
        if entry.saved.origin == "daily"
        and entry.saved.day_played == day
        and entry.saved.is_complete
    }


def streak(days: Iterable[str], today: str) -> int:
    """Days in a row, up to today, or up to yesterday while today's game is still to play."""
    played, one_day = set(days), timedelta(days=1)
    last = date.fromisoformat(today) - (timedelta() if today in played else one_day)
    length = 0
    while (last - length * one_day).isoformat() in played:
        length += 1
    return length


def shortlist(games: dict[str, str], game: str, earlier: bool) -> Json:
    """The few of a batch of games that `standing` needs, so that no call reads thousands.

    With `earlier`, only games begun before `game` are its rivals.
    """
    saved = stored.read(game)
    entries, unreadable = read_all(games)
    rivals = [
        entry
        for entry in entries
        if entry.saved.id != saved.id and (not earlier or entry.saved.moment < saved.moment)
    ]
    chosen = ranked(rivals, coached=False)[:1] + ranked(rivals, coached=True)[:1]
    if saved.origin == "daily" and saved.is_complete:
        chosen += [entry for entry in rivals if links.day_of(entry.saved.seed)]
    return {
        "ids": [entry.saved.id for entry in chosen],
        "unreadable": unreadable,
    }


def standing(games: dict[str, str], game: str, today: str) -> Json:
    """Where a game stands among other `games`: the total to reach, a record, the daily streak."""
    saved = stored.read(game)
    entries, _ = read_all(games | {saved.id: game})
    rivals = [entry for entry in entries if entry.saved.id != saved.id]
    own_kind = ranked(rivals, saved.coached)
    holders = own_kind or ranked(rivals, coached=False)
    best = holders[0].total if holders else None

    this = Entry(saved, summary.of(saved))
    record = None
    if this.counts and (not own_kind or this.total > own_kind[0].total):
        record = "new" if own_kind else "first"

    daily = None
    if saved.origin == "daily":
        counted = counted_dailies(entries)
        counts = any(entry.saved.id == saved.id for entry in counted.values())
        daily = {"counts": counts, "streak": streak(counted, today)}

    to_beat = (saved.beat or best) if saved.is_solo else None
    best_now = max(best or 0, this.total) if this.counts else best
    return {
        "best": best,
        "recordTarget": best_now and best_now + 1,
        "target": to_beat and to_beat + 1,
        "record": record,
        "daily": daily,
    }
