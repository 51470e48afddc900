"""The coach's advice and its reasons, as the page shows them.

Hints, the analysis, the pad, the review and practice all word a choice and a reason from here.
"""

from typing import TypedDict

from yacht import coach, review
from yacht.app.vocabulary.events import Spoken, spoken
from yacht.app.vocabulary.messages import Message, chance, faces, say, signed
from yacht.app.vocabulary.names import box_name
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import BoxId
from yacht.app.vocabulary.steps import NextStep, run
from yacht.coach import Choice
from yacht.coach.reasons.accounts import TIE
from yacht.coach.reasons.facts import Reason, explain
from yacht.coach.reasons.temptation import alternative, runners_up
from yacht.dice import Dice, places_of
from yacht.game import Position
from yacht.review import Aim, Decision, Levels
from yacht.rules import Rules

from .first_line import first_line
from .picture import Picture, picture

RUNNERS_UP = 3


class ChoiceView(TypedDict):
    # A box's id, or the faces held as digits.
    key: str
    box: BoxId | None
    # Drawn as dice after the word "Hold". Empty for a box, and for rolling all five.
    keep: list[int]
    label: Message
    # For a narrow place: the box's name alone.
    brief: Message
    # The mean final total after it.
    expected: float


class Why(TypedDict):
    """Why one move is better than another: a first line, and the picture under "Why?"."""

    kind: str
    line: Message
    # The better move and the other, unless there is only one.
    moves: list[ChoiceView]
    picture: Picture | None


class RunnerUp(TypedDict):
    choice: ChoiceView
    # The points that it loses, or its chance of the aim.
    figure: Message


class Advice(TypedDict):
    best: ChoiceView
    # Of the dice that the best choice holds.
    places: list[int]
    # The chance of the aim, if there is one.
    standing: Message | None
    why: Why
    runnersUp: list[RunnerUp]


def choice_label(position: Position, choice: Choice) -> Message:
    """Such as "Hold 6-6" or "Score 25 in Full house"."""
    if choice.box is None:
        return say("choice-hold", dice=faces(choice.keep)) if choice.keep else say("choice-roll")
    rules, points = position.card.rules, position.options[choice.box]
    box = box_name(rules, choice.box)
    if not points and rules.zero_is_crossed_out:
        return say("choice-cross", box=box)
    return say("choice-score", points=points, box=box)


def choice_view(position: Position, choice: Choice) -> ChoiceView:
    label = choice_label(position, choice)
    return {
        "key": choice.box or "".join(map(str, choice.keep or ())),
        "box": choice.box,
        "keep": list(choice.keep or ()),
        "label": label,
        "brief": box_name(position.rules, choice.box) if choice.box else label,
        "expected": choice.expected,
    }


def why(
    position: Position, reason: Reason, better: Choice, other: Choice | None, levels: Levels = ()
) -> Why:
    """Words what `review.assess` or `explain` found."""
    return {
        "kind": reason["kind"],
        "line": first_line(position, reason, better, other),
        "moves": [choice_view(position, choice) for choice in (better, other) if choice],
        "picture": picture(position, reason, better, other, levels) if other else None,
    }


def advice(position: Position, aim: Aim = None, held: Dice = (), levels: Levels = ()) -> Advice:
    """`held` are the places of the dice that the player holds now."""
    card, dice, rolls_left = position.card, position.dice, position.rolls_left
    choices = review.choices_for(position, aim, levels)
    best, other = choices[0], alternative(card, dice, rolls_left, choices)
    # A fact about the dice teaches more than "it is likelier", if the points tell half the story.
    weight = review.weigh(Decision(position, choices, other or best), aim, levels)
    is_by_aim = weight.cost < max(weight.size / 2, TIE)
    reason = explain(card, dice, rolls_left, best, other, aim if is_by_aim else None)
    return {
        "best": choice_view(position, best),
        "places": places(best, dice, held),
        "standing": _standing(position, aim, best),
        "why": why(position, reason, best, other, levels),
        "runnersUp": [
            _runner_up(position, choice, best)
            for choice in runners_up(card, dice, choices)[:RUNNERS_UP]
        ],
    }


def check_coach(rules: Rules) -> None:
    if not rules.has_coach:
        raise Refused(say("notice-no_hints"))


def read_out(given: Advice) -> Spoken:
    move = say("choice-advised", choice=given["best"]["label"])
    return spoken(move, given["why"]["line"], given["standing"])


def step_to(hook: str, choice: ChoiceView, held: list[int]) -> NextStep:
    """Makes a choice at the table. A hold only sets the dice: the player still presses Roll."""
    if choice["box"]:
        return run(hook, choice["label"], "table.score", box=choice["box"])
    return run(hook, choice["label"], "table.set_held", places=held)


def places(choice: Choice, dice: Dice, held: Dice = ()) -> list[int]:
    """The places of the dice that a choice holds. Of equal faces, those `held` come first."""
    order = sorted(range(len(dice)), key=lambda place: place not in held)
    found = places_of(choice.keep or (), tuple(dice[place] for place in order))
    return sorted(order[place] for place in found)


def shown_cost(cost: float) -> float:
    """Exactly 0 for a tie, which could otherwise read as minus zero."""
    return cost if cost >= TIE else 0.0


def _standing(position: Position, aim: Aim, best: Choice) -> Message | None:
    if aim is None:
        return None
    if aim == "win":
        return say("hint-win-chance", chance=chance(best.probability or 0.0))
    match coach.verdict(position.card, position.dice, position.rolls_left, aim):
        case "certain":
            return say("hint-target-certain", target=aim)
        case "out_of_reach":
            return say("hint-target-out-of-reach", target=aim)
    return say("hint-target-chance", target=aim, chance=chance(best.probability or 0.0))


def _runner_up(position: Position, choice: Choice, best: Choice) -> RunnerUp:
    view, cost = choice_view(position, choice), shown_cost(best.expected - choice.expected)
    is_settled = choice.probability == best.probability and best.probability in (None, 0, 1)
    if not is_settled:
        shown = chance(choice.probability or 0.0)
    else:
        shown = say("hint-behind", points=signed(-cost, 1)) if cost else say("hint-as-good")
    return {"choice": view, "figure": shown}
