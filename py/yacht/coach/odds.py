"""The chance of a total for someone who plays for the mean, and makes their usual mistakes.

The coach's table knows the chance of playing perfectly for a total. The player's is a mix of that
and the chances of higher totals, which leave room for mistakes. A small fitted network chooses the
mix from the circumstances. It never sees the target, so a higher target is never likelier.
"""

from collections.abc import Sequence
from math import exp, log, tanh
from typing import NamedTuple

from .. import tables
from ..card import Card
from ..dice import Dice
from ..game import Game, Position
from ..rules import MAIN, ROLLS, Rules
from . import chances
from .advice import advise, outcomes, verdict
from .states import State, banked
from .turn import endings_of
from .values import value

# The share of perfect play's mean that a beginner loses, as the easy computer does.
BEGINNER = 0.27
# With a share of the rounds left, most players have that share to this power of their loss to come.
TAPER = 1.4
# The table cannot tell a chance from 0 or 1 more finely than this.
FINEST = 1e-5


class _Turn(NamedTuple):
    """How the turn in play will end, with best play for the mean."""

    endings: list[tuple[State, int, float]]
    """Each has the state after it, the points that it gains and its probability."""
    sure: int
    """Of the points still to come in the game."""
    bonus: float
    """The share of the upper bonus that perfect play counts on, and has yet to win."""

    def signs(self, need: float) -> list[float]:
        """Three curves that rise with perfect play's chance: below evens, above, and around."""
        ends = [p * chances.chance(after, round(need) - gain) for after, gain, p in self.endings]
        chance = min(max(sum(ends), FINEST), 1 - FINEST)
        log_odds = log(chance / (1 - chance))
        return [min(log_odds, 0), max(log_odds, 0), 2 * chance - 1]


def at_last_roll(game: Game, target: int, losses: Sequence[float]) -> float:
    """`losses` are the player's usual ones, round by round. Sure and out of reach are exact.

    A decision does not move the chance, or scoring and undoing would be free advice.
    """
    rolls = (step.after for step in reversed(game.steps) if step.after.dice)
    position = next(rolls, game.position)
    if (settled := verdict(position.card, position.dice, position.rolls_left, target)) != "open":
        return float(settled == "certain")
    circumstances, signs = evidence(position, target, losses)
    # One network serves every rule set. `py/bench/fit_odds.py` writes it.
    network = tables.facts("odds", MAIN)
    hidden = [1, *(tanh(_dot(weights, circumstances)) for weights in network["first"])]
    offset, *powers = (_dot(weights, hidden) for weights in network["second"])
    log_odds = offset + _dot([exp(power) for power in powers], signs)
    return chances.left_open((1 + tanh(log_odds / 2)) / 2)


def evidence(position: Position, target: int, losses: Sequence[float]) -> tuple[list[float], ...]:
    """The circumstances, as shares so that they suit any rules, and the signs to be mixed."""
    card, rules = position.card, position.rules
    turn, need = _turn(card, position.dice, position.rolls_left), target - banked(card)
    left, per_round = rules.rounds - len(card.boxes), tables.perfect_mean(rules) / rules.rounds
    # Whoever ignores their card loses far more in the last two rounds than their total suggests.
    shares = [min(sum(losses[-n:]) / n / per_round, 1) for n in (rules.rounds, left, 2)]
    upper = sum(box not in card.boxes for box in rules.upper) / left
    pace = value(State.of(card)) / left / per_round
    stage = [1 / left, left / rules.rounds, position.rolls_left / ROLLS, upper, tanh(pace - 1)]
    # Room for the mistakes of later turns, as a number of points and as a share of them.
    wasted = min(shares[1] * (1 - 1 / left), 0.9)
    as_a_share = max(need, turn.sure + (need - turn.sure) / (1 - wasted))
    needs = [need, need + wasted * per_round * left, as_a_share]
    return [1, *shares, *stage, turn.bonus], [s for each in needs for s in turn.signs(each)]


def spread(rules: Rules, loss: float | None = None) -> list[float]:
    """A whole game's loss, or else a beginner's, over its rounds as it usually falls."""
    loss = BEGINNER * tables.perfect_mean(rules) if loss is None else loss
    to_come = [loss * (left / rules.rounds) ** TAPER for left in range(rules.rounds + 1)]
    return [to_come[left] - to_come[left - 1] for left in range(rules.rounds, 0, -1)]


def _dot(weights: Sequence[float], values: Sequence[float]) -> float:
    return sum([weight * each for weight, each in zip(weights, values, strict=True)])


def _bonus_ahead(state: State) -> float:
    rules = state.rules
    if not rules.upper_bonus or state.subtotal == rules.upper_goal:
        return 0
    return 1 + (value(state) - value(state._replace(subtotal=rules.upper_goal))) / rules.upper_bonus


@tables.remembered(2)
def _turn(card: Card, dice: Dice, rolls_left: int) -> _Turn:
    state = State.of(card)
    if not dice:
        return _Turn([(state, 0, 1)], chances.floor(state), _bonus_ahead(state))
    best = advise(card, dice, rolls_left)[0]
    stops = endings_of(state, dice, first_roll=rolls_left == ROLLS - 1)
    shares = {ending: 1.0 for ending in stops if ending[0] == best.box}
    shares = shares or outcomes(card, best.keep or (), rolls_left)
    endings = [(state.after(box, got), got + bonus, p) for (box, got, bonus), p in shares.items()]
    sure = min([gain + chances.floor(after) for after, gain, _ in endings])
    return _Turn(endings, sure, sum([p * _bonus_ahead(after) for after, _, p in endings]))
