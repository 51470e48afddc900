"""Luck told from skill: total = the mean of perfect play + luck - loss, exactly."""

from typing import NamedTuple

from .card import Card
from .coach import Choice, advise, expected, probability
from .dice import Dice, places_of, reroll, stream
from .game import Game, Move, Position, Roll
from .rules import MAIN, ROLLS, Rules


class Decision(NamedTuple):
    """A choice made after a roll, among all `choices`, best first."""

    position: Position
    choices: list[Choice]
    chosen: Choice

    @property
    def best(self) -> Choice:
        return self.choices[0]

    @property
    def cost(self) -> float:
        return max(self.best.expected - self.chosen.expected, 0.0)


class Review(NamedTuple):
    par: float
    decisions: list[Decision]
    # The total; or for a game cut short, the total expected when it stopped.
    outcome: float

    @property
    def loss(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def lucks(self) -> list[float]:
        """How far the roll before each decision moved the expected total."""
        before = [self.par, *(decision.chosen.expected for decision in self.decisions)]
        return [d.best.expected - value for d, value in zip(self.decisions, before, strict=False)]

    @property
    def luck(self) -> float:
        return sum(self.lucks)


def judge(position: Position, move: Move, target: int | None = None) -> Decision:
    choices = advise(position.card, position.dice, position.rolls_left, target=target)
    if isinstance(move, Roll):
        keep = tuple(sorted(position.dice[place] for place in move.held))
        return Decision(position, choices, next(c for c in choices if c.keep == keep))
    return Decision(position, choices, next(c for c in choices if c.box == move))


def decisions(game: Game, seat: int, target: int | None = None) -> list[Decision]:
    return [
        judge(before, move, target)
        for before, move, _ in game.steps
        if before.seat == seat and before.dice
    ]


def review(game: Game, seat: int = 0) -> Review:
    par, made = expected(Card(rules=game.rules)), decisions(game, seat)
    return Review(par, made, made[-1].chosen.expected if made else par)


def perfect_card(seed: str, seat: int = 0, rules: Rules | str = MAIN) -> Card:
    """The card that best play for the mean fills on a seed's dice. The coach sees only dice."""
    card = Card(rules=rules)
    for round_ in range(card.rules.rounds):
        dice: Dice = ()
        keep: Dice = ()
        for roll in range(ROLLS):
            dice = reroll(dice, places_of(keep, dice), stream(seed, seat, round_, roll))
            best = advise(card, dice, ROLLS - 1 - roll)[0]
            if best.box:
                card = card.score(dice, best.box, first_roll=roll == 0)
                break
            keep = best.keep or ()
    return card


def chance_at_last_roll(game: Game, target: int) -> float:
    """A solo game's chance of `target`, as it stood after the last roll.

    A decision does not move it; otherwise scoring and undoing would be free advice.
    """
    rolled = (step.after for step in reversed(game.steps) if isinstance(step.move, Roll))
    position = next(rolled, game.position)
    if not position.dice:
        return probability(position.card, target)
    return advise(position.card, position.dice, position.rolls_left, target)[0].probability or 0.0
