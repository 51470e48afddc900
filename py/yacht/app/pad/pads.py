"""The game with real dice that an operation is about."""

from ...errors import Refusal
from ..storage.saved import Saved
from ..transaction import Transaction


def shown_pad(tx: Transaction) -> Saved:
    saved = tx.shown
    if saved.origin != "real" or saved.status == "abandoned":
        raise Refusal("no_game", "the game on the table is not one with real dice")
    return saved
