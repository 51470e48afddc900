"""Which game comes to the table: a new one, a link's, or the one that was left."""

import json
from typing import get_args

from ..errors import Refusal
from ..rules import find
from . import days, players, policy
from .links import Link
from .players import Player
from .protocol import Origin, Slot
from .storage import codec, settings
from .storage.saved import Rival, Saved
from .storage.settings import Setup
from .transaction import Transaction


def switch_to(tx: Transaction, saved: Saved) -> None:
    """Put another game on the table. The last box of the game that is left becomes final."""
    close_others(tx, saved)
    show(tx, saved)


def show(tx: Transaction, saved: Saved) -> None:
    """Draw this game, and save it unless it is blank and was never stored."""
    tx.to_show = saved if saved.is_blank and not tx.known(saved.id) else make_current(tx, saved)


def make_current(tx: Transaction, saved: Saved) -> Saved:
    """Save this game and point its slot at it. Only a game under way displaces one under way."""
    saved, slot = tx.save(saved), policy.slot(saved)
    if saved.is_under_way or not ((holder := tx.in_slot(slot)) and holder.is_under_way):
        tx.point(slot, saved)
        tx.remember(slot=slot)
    return saved


def amend(tx: Transaction, saved: Saved) -> None:
    """Change any stored game without moving a slot. Draw it again if it is on the table."""
    saved = tx.save(saved)
    if saved.id == tx.shown.id:
        tx.to_show = saved


def close_others(tx: Transaction, saved: Saved) -> None:
    """Close every finished game in a slot, except this one."""
    for slot in get_args(Slot):
        if (other := tx.in_slot(slot)) and other.id != saved.id:
            close(tx, other)


def close(tx: Transaction, saved: Saved) -> Saved:
    """End the chance to undo a finished game's last box."""
    if saved.status != "finished" or not is_sound(saved):
        return saved
    return tx.save(saved._replace(status="closed", held=()))


def is_sound(saved: Saved) -> bool:
    """Whether its moves replay. An ended game is usually read by its summary alone."""
    try:
        return bool(saved.checked())
    except Refusal:
        return False


def new_game(tx: Transaction, setup: Setup) -> Saved:
    seated, rules = players.typed(setup["players"]), find(setup["rules"])
    if setup["mode"] == "pad":
        people = tuple(Player(player.name) for player in seated)
        return Saved(tx.new_id, "", "real", tx.now, people, rules=rules)
    if setup["mode"] == "solo":
        seated = seated[:1]
    elif len(seated) == 1:
        seated += (Player(),)
    return Saved(tx.new_id, tx.new_seed, "drawn", tx.now, seated, rules=rules)


def own_player(tx: Transaction) -> Player:
    return Player(settings.last_setup(tx.settings)["players"][0]["name"])


def new_linked_game(tx: Transaction, link: Link, origin: Origin = "link") -> Saved:
    return Saved(tx.new_id, link.seed, origin, tx.now, (own_player(tx),), rules=link.rules)


def usual_game(tx: Transaction) -> Saved:
    """What the bare address opens: the game in progress, or a new one in the mode last used."""
    fresh = new_game(tx, settings.last_setup(tx.settings))
    last: Slot = next((slot for slot in get_args(Slot) if slot == tx.settings.get("slot")), "solo")
    own = tx.in_slot(policy.slot(fresh))
    if under_way := [saved for saved in (own, tx.in_slot(last)) if saved and saved.is_under_way]:
        return under_way[0]
    # Version 1 stored a game before its first roll.
    return own if own and own.status == "playing" else fresh


def games_with_seed(tx: Transaction, seed: str) -> list[Saved]:
    """The stored games with this seed, under any rules."""
    return [saved for saved in tx.search(json.dumps(seed)) if saved.seed == seed]


def linked_game(tx: Transaction, link: Link) -> Saved:
    """The game that was begun on a link's dice, or else a new one."""
    known = games_with_seed(tx, link.seed)
    same = [saved for saved in known if saved.rules is link.rules and is_sound(saved)]
    begun = [saved for saved in same if saved.moves]
    found = policy.found_by_link(begun, wants_first=bool(link.day or link.rival))
    if found and found.status == "abandoned":
        # Version 1 let a link or midnight end such a game, without the player's word.
        return tx.save(found._replace(status="playing"))
    if found:
        return found
    is_tried = any(saved.moves for saved in known) or link.seed in settings.spent_seeds(tx.settings)
    is_first_try = link.day and policy.is_open(link.day, tx.today) and not is_tried
    fresh = new_linked_game(tx, link, "daily" if is_first_try else "link")
    # Rivals may have joined a game that is still to be begun.
    waiting = next((saved for saved in same if saved.rivals and not saved.moves), None)
    return fresh._replace(id=waiting.id, rivals=waiting.rivals) if waiting else fresh


def joined(tx: Transaction, saved: Saved, link: Link) -> Saved:
    """The game with the link's rival or its score to beat. The same link twice adds nothing."""
    if link.beat and not saved.is_complete:
        return saved._replace(beat=link.beat)
    rival = link.rival
    if not rival or _is_known(tx, saved, rival):
        return saved
    if len(saved.rivals) >= codec.MAX_RIVALS:
        raise Refusal("too_many_rivals", "the game takes no more rivals", most=codec.MAX_RIVALS)
    return saved._replace(rivals=(*saved.rivals, rival))


def caught_up(tx: Transaction, saved: Saved) -> Saved:
    """What becomes of a game that was not begun, as time passes and other tabs play."""
    if saved.moves:
        return saved
    if policy.mode(saved):
        other = tx.in_slot(policy.slot(saved))
        return other if other and other.is_under_way else saved
    was_daily, saved = policy.kind(saved) == "daily", saved._replace(began=tx.now)
    if was_daily and policy.kind(saved) != "daily":
        if not (saved.rivals or saved.beat):
            return linked_game(tx, Link(days.seed_of(tx.today)))
        tx.notify({"code": "day_passed"})
        if tx.known(saved.id):
            tx.save(saved)
    others = [other for other in games_with_seed(tx, saved.seed) if other.id != saved.id]
    is_taken = any(other.moves or (other.rivals and not saved.rivals) for other in others)
    if saved.origin == "daily" and (is_taken or saved.seed in settings.spent_seeds(tx.settings)):
        return linked_game(tx, Link(saved.seed))
    playing = (o for o in others if o.is_under_way and (o.rules, o.seats) == (saved.rules, 1))
    return next(playing, saved)


def _is_known(tx: Transaction, saved: Saved, rival: Rival) -> bool:
    """Whether this rival has joined already, or is the player, who opened their own link."""
    if any(rival[:2] == other[:2] for other in saved.rivals):
        return True
    own_names = ("", settings.own_name(tx.settings), saved.players[0].name)
    return rival.name in own_names and any(
        own.moves == rival.moves for own in games_with_seed(tx, saved.seed)
    )
