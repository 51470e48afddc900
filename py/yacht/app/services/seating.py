"""Which game comes to the table: a new one, a link's, or the one that was left.

A slot names the current game of one sort, such as the solo game, so that it is quick to find.
"""

from functools import reduce
from typing import get_args

from yacht.app.storage import codec, policy, settings
from yacht.app.storage.links import Link
from yacht.app.storage.saved import Saved
from yacht.app.storage.settings import Setup
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days, players
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.players import Player
from yacht.app.vocabulary.protocol import Origin, Slot
from yacht.errors import Refusal
from yacht.rules import Rules, find


def switch_to(tx: Transaction, saved: Saved) -> None:
    """Put another game on the table. The last box of the game that is left becomes final."""
    close_others(tx, saved)
    show(tx, saved)


def show(tx: Transaction, saved: Saved) -> None:
    """Draw this game, and save it unless it is blank and was never stored."""
    tx.to_show = saved if saved.is_blank and not tx.known(saved.id) else make_current(tx, saved)


def make_current(tx: Transaction, saved: Saved) -> Saved:
    """Save this game and point its slot at it. Only a game under way displaces one under way.

    A sheet never does, since a correction puts any old sheet under way again.
    """
    saved, slot = tx.save(saved), policy.slot(saved)
    holder = tx.in_slot(slot)
    is_free = not holder or holder.id == saved.id or not holder.is_under_way
    if is_free or (saved.is_under_way and slot != "pad"):
        tx.point(slot, saved)
        tx.remember(slot=slot)
    return saved


def amend(tx: Transaction, saved: Saved) -> None:
    """Change any stored game without moving a slot. Draw it again if it is on the table."""
    saved = tx.save(saved)
    if tx.context["shown"] and saved.id == tx.shown.id:
        tx.to_show = saved


def delete(tx: Transaction, saved: Saved) -> None:
    """Mark a game as deleted, and take it off the table."""
    is_shown = tx.context["shown"] and saved.id == tx.shown.id
    tx.save(close(tx, saved)._replace(deleted=max(tx.milliseconds, saved.restored + 1)))
    if is_shown:
        tx.to_show = usual_game(tx)
    # In a pack it is out of the reach of earlier releases, which know no such mark.
    tx.later("history.tidy")
    tx.refresh()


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
    """Whether a game's moves replay. Reading an ended game checks only its summary."""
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


def last_setup(tx: Transaction) -> Setup:
    """Until the form has been used, the rules are the last solo game's, or else the language's."""
    solo = tx.in_slot("solo")
    return settings.last_setup(tx.settings, solo.rules.id if solo else tx.device["firstRules"])


def own_player(tx: Transaction) -> Player:
    return Player(settings.last_setup(tx.settings)["players"][0]["name"])


def new_linked_game(tx: Transaction, link: Link, origin: Origin = "link") -> Saved:
    return Saved(tx.new_id, link.seed, origin, tx.now, (own_player(tx),), rules=link.rules)


def usual_game(tx: Transaction) -> Saved:
    """What the bare address opens: the game in progress, or a new one in the mode last used."""
    fresh = new_game(tx, last_setup(tx))
    last: Slot = next((slot for slot in get_args(Slot) if slot == tx.settings.get("slot")), "solo")
    own = tx.in_slot(policy.slot(fresh))
    if under_way := [saved for saved in (own, tx.in_slot(last)) if saved and saved.is_under_way]:
        return under_way[0]
    # Version 1 stored a game before its first roll.
    return own if own and own.status == "playing" else fresh


def stored_game(tx: Transaction, id_: str, even_if_deleted: bool = False) -> Saved:
    saved = tx.game_even_if_deleted(id_)
    if not saved and id_ not in tx.shelf.texts:
        raise Refused(say("notice-no_such_game"))
    if not saved or not is_sound(saved):
        raise Refusal(tx.shelf.problems().get(id_, "damaged_data"), f"the game {id_} is unreadable")
    if saved.is_deleted and not even_if_deleted:
        raise Refused(say("notice-game_deleted"))
    return saved


def games_on_dice(tx: Transaction, seed: str, rules: Rules) -> list[Saved]:
    """The stored games with this seed and these rules, deleted or not, oldest first."""
    return [saved for saved in tx.on_seed(seed) if saved.rules == rules]


def first_on_dice(tx: Transaction, saved: Saved) -> Saved | None:
    """The player's first game on this game's dice. None if that one has been deleted."""
    begun = [game for game in games_on_dice(tx, saved.seed, saved.rules) if game.moves]
    first = policy.first_try(begun or [saved])
    return None if first.repeated or first.is_deleted else first


def linked_game(tx: Transaction, link: Link, new_id: str | None = None) -> Saved:
    """The game that was begun on a link's dice, or else a new one."""
    stored = games_on_dice(tx, link.seed, link.rules)
    same = [saved for saved in stored if not saved.is_deleted and is_sound(saved)]
    wants_first = bool(link.day or link.rival or link.series)
    found = policy.found_by_link([saved for saved in same if saved.moves], wants_first)
    waiting = [saved for saved in same if saved.is_waiting]
    if not found:
        fresh = _unplayed_game(tx, link)
        found = fresh._replace(id=waiting[0].id if waiting else new_id or fresh.id)
    elif found.status == "abandoned":
        # Version 1 let a link or midnight end such a game, without the player's word.
        found = tx.save(found._replace(status="playing"))
    return _with_waiting_duels(tx, found, waiting)


def caught_up(tx: Transaction, saved: Saved) -> Saved:
    """The game to show in place of an unstarted one, after midnight or moves in other tabs."""
    if saved.moves:
        return saved
    if policy.mode(saved):
        other = tx.in_slot(policy.slot(saved))
        return other if other and other.is_under_way else saved
    opened, saved = saved, saved._replace(began=tx.now)
    if policy.kind(opened) == "daily":
        is_too_late = policy.kind(saved) != "daily"
        is_overtaken = policy.is_made_up(saved) and not policy.is_made_up(opened)
        if (is_too_late or is_overtaken) and not (saved.rivals or saved.beat):
            return linked_game(tx, Link(days.seed_of(tx.today)))
        if is_too_late:
            tx.notify(say("notice-day_passed"))
            if tx.known(saved.id):
                tx.save(saved)
    others = [other for other in tx.on_seed(saved.seed) if other.id != saved.id]
    # Those that have got further: they are begun, or have a rival where this one has none.
    ahead = [o for o in others if o.moves or (o.is_duel and saved.is_blank and not o.is_deleted)]
    if saved.origin == "daily" and (ahead or saved.seed in settings.spent_seeds(tx.settings)):
        return linked_game(tx, Link(saved.seed))
    playing = (o for o in ahead if (o.status, o.rules, o.seats) == ("playing", saved.rules, 1))
    return next((other for other in playing if not other.is_deleted), saved)


def is_spent(tx: Transaction, seed: str) -> bool:
    """Whether a game on this seed was begun, and has since been deleted or erased."""
    was_deleted = any(g.is_deleted and g.seed == seed and g.is_begun for g in tx.all_lines)
    return was_deleted or seed in settings.spent_seeds(tx.settings)


def _unplayed_game(tx: Transaction, link: Link) -> Saved:
    """A new game on a link's dice. It is the day's daily game if it is the first try at them."""
    was_erased = link.seed in settings.spent_seeds(tx.settings)
    is_tried = was_erased or any(saved.moves for saved in tx.on_seed(link.seed))
    is_first_try = link.day and policy.is_open(link.day, tx.today) and not is_tried
    fresh = new_linked_game(tx, link, "daily" if is_first_try else "link")
    return fresh._replace(repeated=was_erased)


def _with_waiting_duels(tx: Transaction, saved: Saved, waiting: list[Saved]) -> Saved:
    """Gather the rivals who wait on a game's dice. Two tabs may each have stored some."""
    for duel in waiting:
        joined_game = reduce(Saved.with_rival, duel.rivals, saved)
        if len(joined_game.rivals) <= codec.MAX_RIVALS:
            saved = joined_game._replace(series=saved.series or duel.series)
            if duel.id != saved.id:
                tx.drop(duel.id)
                saved = tx.save(saved)
    return saved
