"""The game that an operation leaves on the table, and what the page may draw at its next start."""

from typing import TypedDict

from ...rules import MAIN
from .. import links, policy, seating
from ..storage import codec, settings
from ..storage.saved import Saved
from ..storage.settings import Setup
from ..transaction import Transaction
from . import table
from .table import TableView


class Opening(TypedDict):
    """A game as the page can draw it, and roll in it, without the engine."""

    game: str
    table: TableView
    isStored: bool
    # None where the page is to draw a new id and seed.
    seed: str | None
    # Those that are sure to lead to it, with a date for the daily game.
    fragments: list[str]


class Seated(TypedDict):
    shown: Opening
    # What the bare address opens, unless that is the game shown.
    usual: Opening | None
    setup: Setup


def describe(tx: Transaction, saved: Saved) -> Seated:
    usual = seating.usual_game(tx)
    return {
        "shown": opening(saved, tx.today),
        "usual": None if usual.id == saved.id and saved.moves else opening(usual, tx.today),
        "setup": settings.last_setup(tx.settings),
    }


def opening(saved: Saved, today: str) -> Opening:
    is_fresh = policy.mode(saved) and not saved.moves
    return {
        "game": codec.write(saved),
        "table": table.view(saved, today),
        "isStored": bool(saved.moves or saved.rivals),
        "seed": None if is_fresh else saved.seed,
        "fragments": _fragments(saved, today),
    }


def _fragments(saved: Saved, today: str) -> list[str]:
    # A day's link leads to the first game on its dice, which a later one is not.
    if policy.mode(saved) or not saved.is_under_way or (saved.day and saved.origin != "daily"):
        return []
    plain = links.to_dice_of(saved._replace(beat=None), today)
    return [links.to_dice_of(saved, today), plain, plain.removesuffix(f"&rules={MAIN.id}")]
