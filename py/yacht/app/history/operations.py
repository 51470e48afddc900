"""Deleting games, after a question that says what will go."""

from .. import days, policy, seating
from ..storage import settings, summary
from ..storage.saved import Saved
from ..table import view as table
from ..transaction import Transaction


def delete(tx: Transaction, id: str) -> None:
    if saved := tx.game(id):
        game = {**table.under_way(saved), "totals": summary.of(saved).totals}
        tx.ask({"code": "delete", "game": game, "streak": _streak_lost(tx, [saved])})
        _drop(tx, [saved])


def erase(tx: Transaction) -> None:
    """Every ended game. Those in progress stay, and so does whatever cannot be read."""
    ended = [saved for saved in tx.search("") if saved.status != "playing"]
    tx.ask({"code": "erase", "count": len(ended), "streak": _streak_lost(tx, ended)})
    _drop(tx, ended)


def drop_unreadable(tx: Transaction) -> None:
    tx.need_all_games()
    tx.ask({"code": "dropUnreadable"})
    for id_ in [id_ for id_ in tx.context["games"] if not tx.known(id_)]:
        tx.drop(id_)


def _streak_lost(tx: Transaction, going: list[Saved]) -> int:
    """The current streak, if these games add to it, or will once they are finished."""
    if not any(saved.day for saved in going):
        return 0
    ids = {saved.id for saved in going}
    tries = [saved for saved in tx.search(f'"{days.SEED_PREFIX}') if saved.moves]
    counted = policy.counted_dailies(tries)
    for dailies in (counted, policy.dailies(tries)):
        staying = [day for day, saved in dailies.items() if saved.id not in ids]
        if days.streak(staying, tx.today) < days.streak(dailies, tx.today):
            return days.streak(counted, tx.today)
    return 0


def _drop(tx: Transaction, going: list[Saved]) -> None:
    for saved in going:
        tx.drop(saved.id)
    # No other game on a day's dice may take the place of a first try: not a later one,
    tried = {saved.seed: saved for saved in reversed(going) if saved.day and saved.moves}
    for other in tx.search(f'"{days.SEED_PREFIX}') if tried else ():
        first = tried.get(other.seed)
        if first and first.moment < other.moment and seating.is_sound(other):
            tx.save(other._replace(origin="link"))
    # nor one still to be begun.
    seeds = {*settings.spent_seeds(tx.settings), *tried}
    if spent := sorted(seed for seed in seeds if seed >= days.seed_of(days.shifted(tx.today, -1))):
        tx.remember(spentSeeds=spent)
    if backed_up := settings.count(tx.settings, "gamesBackedUp"):
        tx.remember(gamesBackedUp=max(backed_up - len(going), 0))
