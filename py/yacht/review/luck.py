"""Luck told from skill: total = the mean of perfect play + luck - loss, exactly."""

from typing import NamedTuple

from ..arguments import as_target, instance_of, number_in
from ..card import Card
from ..coach import Choice, advise, expected
from ..dice import Dice, places_of, reroll, stream
from ..game import Game, Move, Position, Roll, check_move
from ..rules import MAIN, MAX_PLAYERS, ROLLS, Rules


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
        """The points that it gave away on average."""
        return max(self.best.expected - self.chosen.expected, 0.0)


class Review(NamedTuple):
    par: float
    """The mean total with best play."""
    decisions: list[Decision]
    outcome: float
    """The total. For a game that ended early, the total expected after its last decision."""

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
    """A move among all the choices of its position, ranked for the mean or for `target`."""
    check_move(position, move)
    choices = advise(position.card, position.dice, position.rolls_left, target=target)
    if isinstance(move, Roll):
        keep = tuple(sorted(position.dice[place] for place in move.held))
        return Decision(position, choices, next(c for c in choices if c.keep == keep))
    return Decision(position, choices, next(c for c in choices if c.box == move))


def decisions(game: Game, seat: int, target: int | None = None) -> list[Decision]:
    """All of one seat's, in order. A turn's first roll is no decision."""
    seats = len(instance_of(Game, "game", game).position.cards)
    number_in(range(seats), "seat", seat)
    if target is not None:
        as_target(target)
    return [
        judge(before, move, target)
        for before, move, _ in game.steps
        if before.seat == seat and before.dice
    ]


def review(game: Game, seat: int = 0) -> Review:
    made = decisions(game, seat)
    par = expected(Card(rules=game.rules))
    return Review(par, made, made[-1].chosen.expected if made else par)


def perfect_card(seed: str, seat: int = 0, rules: Rules | str = MAIN) -> Card:
    """The card that best play for the mean fills on a seed's dice. The coach sees only dice."""
    card, seat = Card(rules=rules), number_in(range(MAX_PLAYERS), "seat", seat)
    for round_ in range(card.rules.rounds):
        dice: Dice = ()
        held: tuple[int, ...] = ()
        for roll in range(ROLLS):
            dice = reroll(dice, held, stream(seed, seat, round_, roll))
            best = advise(card, dice, ROLLS - 1 - roll)[0]
            if best.box:
                card = card.score(dice, best.box, first_roll=roll == 0)
                break
            held = places_of(best.keep or (), dice)
    return card
