"""What the table's words depend on besides the game: who is looking, when and on what."""

from typing import NamedTuple

from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction


class Viewer(NamedTuple):
    today: str
    # No other game is stored, so this one teaches how to play.
    is_newcomer: bool = False
    is_learning: bool = False
    has_touch: bool = False


def viewer_of(tx: Transaction, saved: Saved) -> Viewer:
    return Viewer(
        tx.today,
        is_newcomer=not other_games(tx, saved),
        is_learning=tx.settings.get("learning") is True,
        has_touch=tx.device["isTouch"],
    )


def other_games(tx: Transaction, saved: Saved) -> int:
    """How many games are stored besides this one. The page stops counting at about ten."""
    at_hand = tx.context["games"]
    just_stored = [id_ for id_ in tx.changes["save"] if id_ not in at_hand and id_ != saved.id]
    return tx.context["storedGames"] + len(just_stored) - (saved.id in at_hand)
