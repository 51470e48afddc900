"""Replaying the presses that the page stored before Python had started."""

from contextlib import suppress

from yacht.app.storage import codec, policy
from yacht.app.storage.transaction import EarlyPresses, Transaction
from yacht.errors import Refusal

from . import moves, seating


def replay_all(tx: Transaction) -> None:
    for key, early in tx.context["early"].items():
        # Presses are dropped only if they are damaged, or their game has gone on in another tab.
        with suppress(Refusal, KeyError, TypeError, AttributeError):
            _replay(tx, early)
        tx.changes["dropEarly"].append(key)


def _replay(tx: Transaction, early: EarlyPresses) -> None:
    begun = codec.read(early["game"])._replace(id=early["id"], seed=early["seed"])
    saved = tx.game(begun.id) or begun._replace(moves="")
    if (saved.moves, saved.status) != (begun.moves, "playing"):
        return
    is_new_daily = not saved.moves and saved.origin == "daily"
    if is_new_daily and any(other.moves for other in tx.on_seed(saved.seed)):
        return
    if not saved.moves and not policy.mode(saved):
        saved = saved._replace(players=(seating.own_player(tx),))
    saved = moves.check_persons_turn(saved._replace(held=begun.held))
    for place in early["presses"]:
        if place is None:
            saved = moves.played(saved, moves.roll_of(saved), early["began"])
        else:
            saved = moves.toggled(saved, place)
    # Read back, since nothing has checked the page's id, seed and time.
    saved = codec.read(codec.write(saved)).checked()
    seating.close_others(tx, saved)
    seating.make_current(tx, saved)
