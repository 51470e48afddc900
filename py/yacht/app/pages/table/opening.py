"""The game that an operation leaves on the table, and what the page may draw at its next start."""

from typing import TypedDict

from yacht.app.services import seating
from yacht.app.services.forms import new_game as form
from yacht.app.services.telling import happenings
from yacht.app.services.telling.viewer import Viewer, viewer_of
from yacht.app.storage import codec, links, policy
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.protocol import Bookmark
from yacht.rules import MAIN

from .view import TableView, view


class Opening(TypedDict):
    """A game as the page can draw it, and roll in it, without the engine."""

    game: str
    table: TableView
    isStored: bool
    # None where the page is to draw a new id and seed.
    seed: str | None
    # The addresses that are sure to open this game. The daily game's has its date.
    fragments: list[str]


class Seated(TypedDict):
    shown: Opening
    # None where the address alone will do.
    bookmark: Bookmark | None
    # What the bare address opens, unless that is the game shown.
    usual: Opening | None
    setup: form.Draft


def describe(tx: Transaction, saved: Saved) -> Seated:
    usual = seating.usual_game(tx)
    shown = _opening_for(tx, saved)
    if (drawn := tx.context["shown"]) and f'"{saved.id}"' not in drawn:
        happenings.tell_of_other_game(tx, saved)
    return {
        "shown": shown,
        "bookmark": _bookmark(saved, shown),
        "usual": None if usual == saved else _opening_for(tx, usual),
        "setup": form.opening(seating.last_setup(tx), tx.settings),
    }


def opening(saved: Saved, viewer: Viewer, is_stored: bool = False) -> Opening:
    return {
        "game": codec.write(saved),
        "table": view(saved, viewer),
        "isStored": is_stored,
        "seed": None if policy.mode(saved) and not is_stored else saved.seed,
        "fragments": _fragments(saved, viewer.today),
    }


def _opening_for(tx: Transaction, saved: Saved) -> Opening:
    return opening(saved, viewer_of(tx, saved), is_stored=bool(tx.known(saved.id)))


def _bookmark(saved: Saved, shown: Opening) -> Bookmark | None:
    if shown["isStored"]:
        return {"id": saved.id}
    # Dice that are being played again: their address would lead to the first game on them.
    return {"id": saved.id, "game": shown["game"]} if saved.origin == "link" else None


def _fragments(saved: Saved, today: str) -> list[str]:
    # A day's link opens the first game on its dice, so it cannot open a later try.
    if policy.mode(saved) or not saved.is_under_way or (saved.day and saved.origin != "daily"):
        return []
    plain = links.to_dice_of(saved._replace(beat=None), today)
    return [links.to_dice_of(saved, today), plain, plain.removesuffix(f"&rules={MAIN.id}")]
