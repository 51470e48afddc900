"""The coach's ranking of a position's choices, and the reason for the first."""

from typing import TypedDict

from ... import coach
from ...card import Card
from ...coach import Choice, Verdict
from ...coach.reasons import TIE, Reason, alternative, explain
from ...dice import Dice, places_of
from ...rules import ROLLS
from ..protocol import BoxId, RulesId


class ChoiceView(TypedDict):
    # A box's id, or the faces held as digits.
    key: str
    box: BoxId | None
    points: int | None
    keep: list[int] | None
    expected: float
    chance: float | None


class CostedChoice(ChoiceView):
    # In points on average, against the best for the mean. Exactly 0 for a tie.
    cost: float


class Why(TypedDict):
    """All that a reason's sentence is made from."""

    rules: RulesId
    reason: Reason
    better: ChoiceView
    other: ChoiceView | None


class Advice(TypedDict):
    rules: RulesId
    target: int | None
    verdict: Verdict | None
    choices: list[CostedChoice]
    # Only where the target costs points.
    forMean: ChoiceView | None
    # Of the dice that the first choice holds.
    places: list[int]
    why: Why


def choice_view(choice: Choice, options: dict[str, int]) -> ChoiceView:
    box = choice.box
    return {
        "key": box or "".join(map(str, choice.keep or ())),
        "box": box,
        "points": options[box] if box else None,
        "keep": None if choice.keep is None else list(choice.keep),
        "expected": choice.expected,
        "chance": choice.probability,
    }


def why(
    card: Card, options: dict[str, int], reason: Reason, better: Choice, other: Choice | None
) -> Why:
    return {
        "rules": card.rules.id,
        "reason": reason,
        "better": choice_view(better, options),
        "other": choice_view(other, options) if other else None,
    }


def places(choice: Choice, dice: Dice, held: Dice = ()) -> list[int]:
    """Of the dice that a choice holds. Among equal faces, those `held` already come first."""
    order = sorted(range(len(dice)), key=lambda place: place not in held)
    found = places_of(choice.keep or (), tuple(dice[place] for place in order))
    return sorted(order[place] for place in found)


def shown_cost(cost: float) -> float:
    return cost if cost >= TIE else 0.0


def advice(card: Card, dice: Dice, rolls_left: int, target: int | None, held: Dice = ()) -> Advice:
    choices = coach.advise(card, dice, rolls_left, target=target)
    options = card.options(dice, first_roll=rolls_left == ROLLS - 1)
    best, for_mean = choices[0], max(choices, key=lambda choice: choice.expected)
    other = alternative(card, dice, rolls_left, choices)
    costed: list[CostedChoice] = [
        {**choice_view(choice, options), "cost": shown_cost(for_mean.expected - choice.expected)}
        for choice in choices
    ]
    return {
        "rules": card.rules.id,
        "target": target,
        "verdict": coach.verdict(card, dice, rolls_left, target) if target else None,
        "choices": costed,
        "forMean": choice_view(for_mean, options) if costed[0]["cost"] else None,
        "places": places(best, dice, held),
        "why": why(
            card, options, explain(card, dice, rolls_left, best, other, target), best, other
        ),
    }
