"""The chance of a total for someone who plays for the mean, and makes their usual mistakes.

The coach's table knows the chance of playing perfectly for a total. The player's is that of a
higher total, with worse odds besides. Losses enter as shares of the points that perfect play
makes, so one formula serves every rule set. Its constants are fitted: see `docs/records.md`.
"""

from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from .. import tables
from ..card import Card
from ..dice import Dice
from ..game import Game
from ..rules import ROLLS, Rules
from . import chances
from .advice import advise, outcomes, verdict
from .states import State, banked
from .turn import endings_of
from .values import value

# The share of perfect play's mean that a beginner loses, as the easy computer does.
BEGINNER = 0.27
# With a share of the rounds left, most players have that share to this power of their loss to come.
TAPER = 1.4
# The table cannot tell a higher chance from this one.
SUREST = 0.9999


class _Turn(NamedTuple):
    """How the turn in play will end, with best play for the mean."""

    endings: list[tuple[State, int, float]]
    """Each has the state after it, the points that it gains and its probability."""
    sure: int
    mean: float
    """Both of the points still to come in the game."""

    def chance(self, need: int) -> float:
        return sum([p * chances.chance(after, need - gain) for after, gain, p in self.endings])


def at_last_roll(game: Game, target: int, losses: Sequence[float]) -> float:
    """`losses` are the player's usual ones, round by round. Sure and out of reach are exact.

    A decision does not move the chance, or scoring and undoing would be free advice.
    """
    rolls = (step.after for step in reversed(game.steps) if step.after.dice)
    position = next(rolls, game.position)
    card, dice, rolls_left = position.card, position.dice, position.rolls_left
    if (settled := verdict(card, dice, rolls_left, target)) != "open":
        return float(settled == "certain")
    rounds, left = card.rules.rounds, card.rules.rounds - len(card.boxes)
    # Whoever ignores their card loses far more in the last two rounds than their total suggests.
    overall, to_come, at_the_end = (_share(card.rules, losses[-n:]) for n in (rounds, left, 2))
    # In the last round a mistake cannot be made good, so it lowers the odds and not the total.
    later = (1 - 1 / left) ** 2
    wasted = min(to_come * later * (1.43 - 0.47 * later), 0.9)
    # Early on, mistakes cost a share of the points made. Late, they cost a fixed number.
    fixed = 1.58 * (rounds - left) / (rounds - 1)
    perfect = _with_waste(_turn(card, dice, rolls_left), target - banked(card), wasted, fixed)
    log_odds = log(perfect / (1 - perfect))
    log_odds *= exp(1.27 * overall - 0.98 * to_come - at_the_end * (1.57 + 1.79 / left))
    # The first term is for playing for the mean, and so is all that a perfect player has.
    log_odds -= 0.35 * later + 0.9 * overall + to_come * (1.55 + 1.15 / left)
    log_odds -= at_the_end * (3.68 / left - 0.53)
    return chances.left_open(1 / (1 + exp(-log_odds)))


def spread(rules: Rules, loss: float | None = None) -> list[float]:
    """A whole game's loss, or else a beginner's, over its rounds as it usually falls."""
    loss = BEGINNER * tables.perfect_mean(rules) if loss is None else loss
    to_come = [loss * (left / rules.rounds) ** TAPER for left in range(rules.rounds + 1)]
    return [to_come[left] - to_come[left - 1] for left in range(rules.rounds, 0, -1)]


def _share(rules: Rules, losses: Sequence[float]) -> float:
    """Of what perfect play makes in as many rounds."""
    return min(sum(losses) / len(losses) * rules.rounds / tables.perfect_mean(rules), 1)


def _with_waste(turn: _Turn, need: int, wasted: float, fixed: float) -> float:
    """Perfect play's chance of the points that leave `need`, once a share of them is wasted."""
    at_risk = need - turn.sure + fixed * wasted * (turn.mean - turn.sure)
    whole, part = divmod(max(need, turn.sure + at_risk / (1 - (1 - fixed) * wasted)), 1)
    between = (1 - part) * turn.chance(int(whole)) + part * turn.chance(int(whole) + 1)
    return min(chances.left_open(between), SUREST)


@tables.remembered(2)
def _turn(card: Card, dice: Dice, rolls_left: int) -> _Turn:
    state = State.of(card)
    if not dice:
        return _Turn([(state, 0, 1)], chances.floor(state), value(state))
    best = advise(card, dice, rolls_left)[0]
    stops = endings_of(state, dice, first_roll=rolls_left == ROLLS - 1)
    shares = {ending: 1.0 for ending in stops if ending[0] == best.box}
    shares = shares or outcomes(card, best.keep or (), rolls_left)
    endings = [(state.after(box, got), got + bonus, p) for (box, got, bonus), p in shares.items()]
    sure = min([gain + chances.floor(after) for after, gain, _ in endings])
    return _Turn(endings, sure, best.expected - banked(card))
