"""The coach at the table: a hint, and the chance of a record."""

from ... import coach, review
from ...card import Card
from ...errors import IllegalMove
from ...rules import ROLLS, find
from ...tables import TableError
from .. import fields, seating
from ..protocol import RulesId, cause
from ..storage import codec
from ..storage.saved import Saved
from ..table import moves
from ..transaction import Transaction
from . import aims
from .advice import Advice, advice


def hint(tx: Transaction) -> Advice:
    """For the aim in force."""
    saved = _choosing(tx)
    target = aims.target_now(saved)
    try:
        return _given(tx, saved, target)
    except TableError as error:
        # The aim is changed in a hint, so one that cannot be served must not lock the player out.
        if target is None or not tx.gives_up_on(error):
            raise
        tx.notify(cause(error))
        return _given(tx, saved, None)


def aim_at(tx: Transaction, target: str | None) -> Advice:
    """A hint for another aim, which stays in force for this player."""
    saved = _choosing(tx)
    return _given(tx, saved, fields.target(target, saved.rules))


def meter(game: str, target: int) -> float:
    return review.chance_at_last_roll(codec.read(game).replay(), target)


def prepare_turn(game: str) -> None:
    """Work out the turn in play, which the coach caches, and tell nothing of it."""
    saved = codec.read(game)
    coach.expected(saved.position.card)
    if target := aims.target_now(saved):
        coach.probability(saved.position.card, target)


def warm_up(rules: RulesId, chances: bool) -> None:
    coach.warm_up(chances, find(rules))
    advice(Card(rules=rules), (1, 2, 2, 5, 6), ROLLS - 1, None)


def _choosing(tx: Transaction) -> Saved:
    saved = moves.check_persons_turn(tx.shown)
    if not saved.position.dice:
        raise IllegalMove("roll_first", "there is nothing to choose before the turn's first roll")
    return saved


def _given(tx: Transaction, saved: Saved, target: int | None) -> Advice:
    position = saved.position
    # Worked out first, so that a coach that cannot help marks nothing.
    given = advice(position.card, position.dice, position.rolls_left, target, saved.held)
    if not saved.coached:
        tx.ask({"code": "coach"})
    if (advised := aims.with_target(saved, target)._replace(coached=True)) != saved:
        seating.show(tx, advised)
    return given
