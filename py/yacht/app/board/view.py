"""One position to look at or to try, away from any game, and the judgement of a move in it."""

from typing import TypedDict

from ... import review
from ...card import Card
from ...dice import Dice, as_dice
from ...game import Position
from ...review import Aim, Decision, Grade
from ..hints.advice import ChoiceView, Why, choice_view, places, shown_cost, why
from ..protocol import BoxId, RulesId
from ..table.card import Column, Layout, column, layout

# A try that costs no more points than this is right.
NEAR_ENOUGH = 0.5


class Spot(TypedDict):
    """A position as the page hands it back."""

    rules: RulesId
    boxes: dict[BoxId, int]
    yachtBonuses: int
    dice: list[int]
    rollsLeft: int
    target: int | None


class Board(TypedDict):
    layout: Layout
    column: Column
    # From 1.
    round: int
    spot: Spot


class Judgement(TypedDict):
    grade: Grade
    cost: float
    isRight: bool
    chosen: ChoiceView
    chosenPlaces: list[int]
    # The chosen one itself, if none was better.
    best: ChoiceView
    bestPlaces: list[int]
    why: Why


def board(position: Position, aim: Aim = None) -> Board:
    card = position.card
    return {
        "layout": layout(card.rules),
        "column": column(card, position.options),
        "round": len(card.boxes) + 1,
        "spot": {
            "rules": card.rules.id,
            "boxes": dict(card.boxes),
            "yachtBonuses": card.yacht_bonuses,
            "dice": list(position.dice),
            "rollsLeft": position.rolls_left,
            "target": aim if isinstance(aim, int) else None,
        },
    }


def position_of(spot: Spot) -> Position:
    card = Card(spot["boxes"], spot["yachtBonuses"], rules=spot["rules"])
    return Position((card,), len(card.boxes), as_dice(spot["dice"]), spot["rollsLeft"])


def judgement(decision: Decision, aim: Aim = None, held: Dice = ()) -> Judgement:
    """`held` are the places that the player held, which tell equal faces apart."""
    position, chosen = decision.position, decision.chosen
    grade, better, other, reason = review.assess(decision, aim)
    return {
        "grade": grade,
        "cost": shown_cost(decision.cost),
        "isRight": grade == "risk" or decision.cost <= NEAR_ENOUGH,
        "chosen": choice_view(position, chosen),
        "chosenPlaces": places(chosen, position.dice, held),
        "best": choice_view(position, better),
        "bestPlaces": places(better, position.dice, held),
        "why": why(position, reason, better, other),
    }
