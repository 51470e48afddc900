"""Luck told from skill: total = the mean of perfect play + luck - loss, exactly."""

from typing import Literal, NamedTuple

from .card import Card
from .coach import Choice, advise, expected, probability
from .coach.chances import LEAST, MOST
from .coach.reasons import TIE, ComparedReason, Reason, alternative, explain, is_likelier, is_worse
from .computer import plays_for_the_win, ranked_for_the_win
from .dice import Dice, places_of, reroll, stream
from .game import Game, Move, Position, Roll
from .rules import MAIN, ROLLS, Rules

# What a player is playing for: a total to reach, the win, or None for the mean.
Aim = int | Literal["win"] | None
Grade = Literal["best", "good", "slip", "mistake", "blunder", "risk"]
# Each grade, and the cost in points below which a decision earns it.
GRADES: tuple[tuple[Grade, float], ...] = (
    ("best", TIE),
    ("good", 1),
    ("slip", 3),
    ("mistake", 8),
    ("blunder", float("inf")),
)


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
    # The total; or for a game cut short or won at once, the one expected at its last decision.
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


class Assessment(NamedTuple):
    """What a decision was, given the aim. A `risk` costs points, but was the best for the aim."""

    grade: Grade
    better: Choice
    other: Choice | None
    """The choice made if it was a mistake, and otherwise one that it beat."""
    reason: Reason


def judge(position: Position, move: Move, target: int | None = None) -> Decision:
    choices = advise(position.card, position.dice, position.rolls_left, target=target)
    if isinstance(move, Roll):
        keep = tuple(sorted(position.dice[place] for place in move.held))
        return Decision(position, choices, next(c for c in choices if c.keep == keep))
    return Decision(position, choices, next(c for c in choices if c.box == move))


def grade(decision: Decision, aim: Aim = None) -> Grade:
    """By its cost for the mean, unless nothing served the aim better. `decision` has no target."""
    by_cost = next(name for name, limit in GRADES if decision.cost < limit)
    if by_cost == "best" or not _has_aim(decision.position, aim):
        return by_cost
    ranked = _ranked(decision, aim)
    best, chosen = ranked[0], _same(decision.chosen, ranked)
    return by_cost if is_worse(chosen, best) else "risk"


def assess(decision: Decision, aim: Aim = None) -> Assessment:
    """The grade with its reason."""
    position, earned = decision.position, grade(decision, aim)
    if earned == "best" or not _has_aim(position, aim):
        aim = None
    ranked = _ranked(decision, aim)
    chosen = _same(decision.chosen, ranked)
    situation = position.card, position.dice, position.rolls_left
    better = chosen if earned in ("best", "risk") else ranked[0]
    rest = [choice for choice in ranked if choice is not better]
    other = alternative(*situation, [better, *rest]) if better is chosen else chosen
    if aim == "win" and other and is_likelier(better, other):
        # The opponents' totals are guessed, so a win is never called certain or impossible.
        ours, theirs = (min(max(c.probability or 0.0, LEAST), MOST) for c in (better, other))
        reason: Reason = ComparedReason(kind="win", better=ours, other=theirs)
    else:
        reason = explain(*situation, better, other, aim if isinstance(aim, int) else None)
    return Assessment(earned, better, other, reason)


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


def _has_aim(position: Position, aim: Aim) -> bool:
    return plays_for_the_win(position) if aim == "win" else aim is not None


def _ranked(decision: Decision, aim: Aim) -> list[Choice]:
    """The choices, best for the aim first, each with its chance of it."""
    position = decision.position
    if aim is None:
        return decision.choices
    if isinstance(aim, int):
        return advise(position.card, position.dice, position.rolls_left, aim)
    by_move = {choice.box or choice.keep: choice for choice in decision.choices}
    return [by_move[move]._replace(probability=wins) for move, wins in ranked_for_the_win(position)]


def _same(choice: Choice, among: list[Choice]) -> Choice:
    return next(other for other in among if (other.keep, other.box) == (choice.keep, choice.box))
