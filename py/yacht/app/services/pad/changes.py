"""Every change to a sheet goes through here, so that it can be undone, redone and put into words.

The stored game holds only the sheet as it is now. Its earlier and undone states are in the
document `pad:1`, for the few sheets that were changed last.
"""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from yacht import pad
from yacht.app.services import seating
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.errors import IllegalMove, Refusal
from yacht.pad import Sheet

VERSION = 1
# Another version takes another key, so that neither overwrites the other.
KEY = f"pad:{VERSION}"
SHEETS_KEPT = 3


class Trail(NamedTuple):
    """The states of one sheet, as texts, oldest first. Those after `now` have been undone."""

    states: list[str]
    now: int
    # Where `now` was before the last change, undo or redo. None if that is not known.
    before: int | None = None


def shown_pad(tx: Transaction) -> Saved:
    saved = tx.shown
    if saved.origin != "real" or saved.status == "abandoned":
        raise Refusal("no_game", "the game on the table is not one with real dice")
    return saved


def make(tx: Transaction, sheet: Sheet) -> None:
    """A new entry or a correction. What was undone can no longer be redone."""
    states, now, _ = trail(tx)
    if (text := pad.write(sheet)) != states[now]:
        _move_to(tx, Trail([*states[: now + 1], text], now + 1, now), first_entry_at=tx.now)


def undo(tx: Transaction) -> None:
    states, now, _ = trail(tx)
    if not now:
        raise IllegalMove("no_undo", "nothing has been written yet")
    _move_to(tx, Trail(states, now - 1, now), first_entry_at=tx.shown.began)


def redo(tx: Transaction) -> None:
    states, now, _ = trail(tx)
    if now + 1 == len(states):
        raise IllegalMove("no_redo", "nothing has been undone")
    _move_to(tx, Trail(states, now + 1, now), first_entry_at=tx.shown.began)


def trail(tx: Transaction) -> Trail:
    """That of the sheet on the table. Where none is stored, its entries came one after another."""
    saved = shown_pad(tx)
    with suppress(LookupError, TypeError, Refusal):
        stored = Trail(*_trails(tx)[saved.id])
        # A backup, or a tab of an earlier release, may have changed the sheet since.
        if stored.states[stored.now] == saved.moves:
            for near in stored.states[max(stored.now - 1, 0) : stored.now + 2]:
                sheet_of(saved, near)
            return stored
    turns, positions = saved.sheet()
    states = [pad.write(Sheet(turns[:count], positions)) for count in range(len(turns) + 1)]
    return Trail(states, len(turns), len(turns) - 1 if turns else None)


def sheet_of(saved: Saved, state: str) -> Sheet:
    return saved._replace(moves=state).sheet()


def _move_to(tx: Transaction, moved: Trail, first_entry_at: str) -> None:
    saved, state = tx.shown, moved.states[moved.now]
    others = [entry for entry in _trails(tx).items() if entry[0] != saved.id]
    trails = dict([*others, (saved.id, list(moved))][-SHEETS_KEPT:])
    tx.store_document(
        KEY, json.dumps({"version": VERSION, "trails": trails}, separators=(",", ":"))
    )
    seating.show(tx, saved.moved(state, sheet_of(saved, state).position, first_entry_at))


def _trails(tx: Transaction) -> dict[str, list[Any]]:
    """By game, the least recent first. The sheets are whole without them."""
    with suppress(ValueError, LookupError, TypeError):
        return dict(json.loads(tx.document(KEY) or "")["trails"])
    return {}
