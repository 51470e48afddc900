"""What a player has stored besides games and settings: it goes in a backup, and Erase takes it."""

from collections.abc import Callable
from typing import NamedTuple

from yacht.app.storage.transaction import Transaction

from .pad import changes as pad
from .practice import runs, schedule


class Carried(NamedTuple):
    """A document that a backup has under the same key."""

    key: str
    # The first version of the backup that has it. An older release must refuse the file.
    since: int
    # Merges a backup's text with the stored one, or refuses it.
    take_in: Callable[[Transaction, str], None]


CARRIED = (Carried(schedule.KEY, 2, schedule.take_in), Carried(runs.KEY, 4, runs.take_in))
ERASED = (*[document.key for document in CARRIED], "practice-round", pad.KEY)
