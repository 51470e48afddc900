"""Putting a game on the table: by a link, from the new-game form, or as it was left."""

from ..errors import Refusal
from . import Json, links, stored, table
from .desk import SLOTS, Desk
from .stored import Player


def open_game(
    desk: Desk, params: dict[str, str], players: list[Json], last: str, returning: bool
) -> Json:
    """The game that a fragment leads to.

    `players` are those of the mode last used and `last` is the slot last shown. A tab that is
    `returning`, by a reload or from another page, finds a finished game still on the table.
    """
    try:
        seated = stored.typed_players(players)
    except Refusal:
        seated = (Player(),)
    if params:
        try:
            link = links.read(params, desk.today)
        except Refusal as refusal:
            desk.report(refusal)
            if returning and desk.game_in(last):
                return desk.answer(last)
        else:
            return _show(desk, _linked_slot(desk, link, seated[0]))
    return _show(desk, _usual_slot(desk, seated, last, returning))


def show(desk: Desk, slot: str) -> Json:
    """Whatever the slot holds now, for a tab that is catching up."""
    return desk.answer(slot)


def start(desk: Desk, players: list[Json], confirmed: bool = False) -> Json:
    return _seat(desk, desk.new_game(stored.typed_players(players)), confirmed)


def resume(desk: Desk, game: str, confirmed: bool = False) -> Json:
    """Continue an unfinished game, which after an import may be in no slot."""
    saved = stored.read(game)
    saved.replay()
    slot = next((slot for slot in SLOTS if desk.game_in(slot) == saved), None)
    return _show(desk, slot) if slot else _seat(desk, saved, confirmed)


def replay(desk: Desk, game: str, confirmed: bool = False) -> Json:
    """A solo game on the dice of an ended one. They are known now, so it sets no record."""
    saved = stored.read(game)
    link = links.Link("link", saved.seed, saved.beat)
    return _seat(desk, desk.new_game(saved.players[:1], link), confirmed)


def leave(desk: Desk, slot: str) -> Json:
    desk.close(slot)
    return desk.answer(slot)


def under_way(desk: Desk) -> Json:
    return {"games": [table.view(saved) for slot in SLOTS if (saved := desk.started(slot))]}


def _seat(desk: Desk, saved: stored.Saved, confirmed: bool) -> Json:
    if desk.started(desk.slot_for(saved)) and not confirmed:
        return {"ask": {"code": "abandon"}}
    return _show(desk, desk.put(saved))


def _show(desk: Desk, shown: str) -> Json:
    """Turning to one game is leaving every other."""
    for slot in SLOTS:
        if slot != shown:
            desk.close(slot)
    return desk.answer(shown)


def _linked_slot(desk: Desk, link: links.Link, player: Player) -> str:
    for slot in ("daily", "past") if link.origin == "daily" else ("link",):
        saved = desk.game_in(slot)
        if saved and saved.seed == link.seed:
            if link.beat and link.beat != saved.beat:
                desk.save(slot, saved._replace(beat=link.beat))
            return slot
    return desk.put(desk.new_game((player,), link))


def _usual_slot(desk: Desk, players: tuple[Player, ...], last: str, returning: bool) -> str:
    fresh = desk.new_game(players)
    own = desk.slot_for(fresh)
    if desk.started(own):
        return own
    if desk.started(last):
        return last
    saved = desk.game_in(own)
    if saved and (saved.status == "playing" or returning):
        return own
    return desk.put(fresh)
