"""The coach's ranking of a position's choices."""

from typing import TypedDict

from ... import coach
from ...card import Card
from ...coach import Choice, Verdict
from ...dice import Dice, places_of
from ...rules import ROLLS
from ..protocol import BoxId

ENDINGS_SHOWN = 3
RARE_ENDING = 0.05


class ChoiceView(TypedDict):
    key: str
    box: BoxId | None
    points: int | None
    keep: list[int] | None
    expected: float
    chance: float | None


class CostedChoice(ChoiceView):
    cost: float


class EndingShare(TypedDict):
    box: BoxId
    chance: float


class Advice(TypedDict):
    target: int | None
    verdict: Verdict | None
    choices: list[CostedChoice]
    forMean: ChoiceView | None
    places: list[int]
    endings: list[EndingShare]


def choice_view(choice: Choice, card: Card, dice: Dice, rolls_left: int) -> ChoiceView:
    box = choice.box
    return {
        "key": box or "".join(map(str, choice.keep or ())),
        "box": box,
        "points": card.options(dice, rolls_left == ROLLS - 1)[box] if box else None,
        "keep": None if choice.keep is None else list(choice.keep),
        "expected": choice.expected,
        "chance": choice.probability,
    }


def advice(card: Card, dice: Dice, rolls_left: int, target: int | None, held: Dice = ()) -> Advice:
    choices = coach.advise(card, dice, rolls_left, target=target)
    best, for_mean = choices[0], max(choices, key=lambda choice: choice.expected)
    endings = {} if best.keep is None else coach.endings(card, best.keep, rolls_left, target)
    # Among equal faces, mark the dice that are held already.
    order = sorted(range(len(dice)), key=lambda place: place not in held)
    places = places_of(best.keep or (), tuple(dice[place] for place in order))
    return {
        "target": target,
        "verdict": coach.verdict(card, dice, rolls_left, target) if target else None,
        "choices": [
            {**choice_view(c, card, dice, rolls_left), "cost": for_mean.expected - c.expected}
            for c in choices
        ],
        "forMean": None if for_mean is best else choice_view(for_mean, card, dice, rolls_left),
        "places": sorted(order[place] for place in places),
        "endings": [
            {"box": box, "chance": chance}
            for box, chance in list(endings.items())[:ENDINGS_SHOWN]
            if chance >= RARE_ENDING
        ],
    }
