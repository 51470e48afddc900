"""The coach at the table: a hint, and the chance of a record."""

from ... import coach, review
from ...errors import IllegalMove
from ...rules import find
from .. import fields, moves, seating
from ..protocol import RulesId
from ..storage import codec
from ..transaction import Transaction
from ..views.advice import Advice, advice


def hint(tx: Transaction, target: str | None) -> Advice:
    saved = moves.check_persons_turn(tx.shown)
    position = saved.position
    if not position.dice:
        raise IllegalMove("roll_first", "there is nothing to choose before the turn's first roll")
    aim = fields.target(target, saved.rules)
    # Worked out first, so that a coach that cannot help marks nothing.
    given = advice(position.card, position.dice, position.rolls_left, aim, saved.held)
    if not saved.coached:
        tx.ask({"code": "coach"})
        seating.keep(tx, saved._replace(coached=True))
    return given


def meter(game: str, target: int) -> float:
    return review.chance_at_last_roll(codec.read(game).replay(), target)


def prepare_turn(game: str, target: str | None) -> None:
    """Work out the turn in play, which the coach caches, and tell nothing of it."""
    card = codec.read(game).position.card
    coach.expected(card)
    if aim := fields.target(target, card.rules):
        coach.probability(card, aim)


def warm_up(rules: RulesId, chances: bool) -> None:
    coach.warm_up(chances, find(rules))
