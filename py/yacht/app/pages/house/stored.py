"""The coaches that this device has solved, whole or in part, as one stored document.

It is only a cache: whatever is missing or damaged is solved again.
"""

import json
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

from yacht.app.storage.transaction import Transaction
from yacht.coach.solving import Solution

KEY = "coaches"
VERSION = 1
# A Generala's takes about 14,000 characters, and a Yatzy's 160,000. The oldest go first.
MOST_CHARACTERS = 250_000


def exchange(tx: Transaction, solution: Solution) -> None:
    """Bring the solution and its stored copy up to whichever has more rows."""
    coaches = _read(tx.document(KEY))
    if coaches is None:
        return
    id_, own = solution.rules.id, solution.as_bytes()
    stored = _decoded(coaches.pop(id_, ""))
    if len(stored) > len(own) and solution.adopt(stored):
        return
    if own and own != stored:
        coaches[id_] = b64encode(zlib.compress(own)).decode()
        while len(coaches) > 1 and sum(map(len, coaches.values())) > MOST_CHARACTERS:
            del coaches[next(iter(coaches))]
        tx.store_document(KEY, json.dumps({"version": VERSION, "coaches": coaches}))


def _read(text: str | None) -> dict[str, str] | None:
    """By the rules' id, oldest first. None for a newer version's, which is left as it is."""
    with suppress(ValueError):
        match json.loads(text or ""):
            case {"version": int(version)} if version > VERSION:
                return None
            case {"coaches": dict(coaches)}:
                return {id_: coach for id_, coach in coaches.items() if isinstance(coach, str)}
    return {}


def _decoded(text: str) -> bytes:
    try:
        return zlib.decompress(b64decode(text))
    except (ValueError, zlib.error):
        return b""
