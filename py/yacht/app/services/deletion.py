"""Deleting games, without letting a later game on the same dice pass for the first."""

from yacht.app.storage import policy, settings
from yacht.app.storage.saved import Saved
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days

from . import seating


def drop(tx: Transaction, going: list[Saved]) -> None:
    for saved in going:
        tx.drop(saved.id)
    played = [saved for saved in going if saved.moves and saved.seed]
    _mark_later_games(tx, played)
    # A day that is still open could also be begun afresh.
    yesterdays = days.seed_of(days.shifted(tx.today, -1))
    seeds = {*settings.spent_seeds(tx.settings), *(saved.seed for saved in played if saved.day)}
    if spent := sorted(seed for seed in seeds if seed >= yesterdays):
        tx.remember(spentSeeds=spent)
    if backed_up := settings.count(tx.settings, "gamesBackedUp"):
        tx.remember(gamesBackedUp=max(backed_up - len(going), 0))


def streak_lost(tx: Transaction, going: list[Saved]) -> int:
    """The current streak, if deleting these games would shorten it. Otherwise 0."""
    if not any(saved.day for saved in going):
        return 0
    ids = {saved.id for saved in going}
    counted = policy.counted_dailies(tx.lines)
    # A daily game in progress will add to the streak once it is finished.
    for dailies in (counted, policy.dailies(tx.lines)):
        staying = [day for day, line in dailies.items() if line.id not in ids]
        if days.streak(staying, tx.today) < days.streak(dailies, tx.today):
            return days.streak(counted, tx.today)
    return 0


def _mark_later_games(tx: Transaction, deleted: list[Saved]) -> None:
    if not deleted:
        return
    by_seed: dict[str, list[Saved]] = {}
    for saved in deleted:
        by_seed.setdefault(saved.seed, []).append(saved)
    # The page searches once for each text, so one search of everything beats many.
    staying = tx.search("") if deleted[1:] else seating.games_with_seed(tx, deleted[0].seed)
    for game in staying:
        earlier = [gone for gone in by_seed.get(game.seed, ()) if _is_after(game, gone)]
        if earlier and seating.is_sound(game):
            is_repeated = game.repeated or any(gone.rules == game.rules for gone in earlier)
            origin = "link" if game.origin == "daily" else game.origin
            tx.save(game._replace(origin=origin, repeated=is_repeated))


def _is_after(game: Saved, other: Saved) -> bool:
    return not game.moves or other.moment < game.moment
