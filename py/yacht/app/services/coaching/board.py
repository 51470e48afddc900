"""One position to look at or to try, away from any game, and the judgement of a move in it."""

from typing import TypedDict, get_args

from yacht import review
from yacht.app.services.scorecard import Column, Layout, column, layout
from yacht.app.vocabulary.messages import (
    Message,
    chance,
    chances_read_alike,
    figure,
    joined,
    say,
    say_one,
)
from yacht.dice import Dice
from yacht.game import Move, Position, Roll
from yacht.review import Aim, Decision, Grade, Levels, Weight
from yacht.review.grades import NEAR_ENOUGH

from .advice import ChoiceView, Why, choice_view, places, shown_cost, why

GRADES = get_args(Grade)


class Board(TypedDict):
    layout: Layout
    column: Column
    # From 1.
    round: int
    heading: Message
    prompt: Message
    dice: list[int]
    rollsLeft: int


class Judgement(TypedDict):
    grade: Grade
    # In points on average, beside the best move for the mean.
    cost: float
    # The grade, and what the move lost.
    tag: Message
    isRight: bool
    # What to say of a wrong try, without giving the answer away.
    objection: Message
    chosen: ChoiceView
    chosenPlaces: list[int]
    # The chosen move itself, if none was better.
    best: ChoiceView
    bestPlaces: list[int]
    why: Why


def board(position: Position) -> Board:
    card, round_ = position.card, len(position.card.boxes) + 1
    heading = say("board-round", round=round_, rounds=card.rules.rounds)
    return {
        "layout": layout(card.rules, shows_pars=True),
        # In a puzzle, a highlight on the most points would look like advice.
        "column": column(card, position.options, marks_highest=False),
        "round": round_,
        "heading": joined([heading, rolls_left(position)]),
        "prompt": say("board-choose") if position.rolls_left else say("board-choose-box"),
        "dice": list(position.dice),
        "rollsLeft": position.rolls_left,
    }


def rolls_left(position: Position) -> Message:
    rolls = position.rolls_left
    return say("board-rolls-left", rolls=rolls) if rolls else say("board-no-rolls")


def judgement(position: Position, move: Move, aim: Aim = None, levels: Levels = ()) -> Judgement:
    decision = review.judge(position, move)
    weight = review.weigh(decision, aim, levels)
    _, better, other, reason = review.assess(decision, aim, levels)
    held: Dice = move.held if isinstance(move, Roll) else ()
    return {
        "grade": weight.grade,
        "cost": shown_cost(decision.cost),
        "tag": tag(decision, weight),
        "isRight": weight.size <= NEAR_ENOUGH,
        "objection": _objection(weight),
        "chosen": choice_view(position, decision.chosen),
        "chosenPlaces": places(decision.chosen, position.dice, held),
        "best": choice_view(position, better),
        "bestPlaces": places(better, position.dice, held),
        "why": why(position, reason, better, other, levels),
    }


def tag(decision: Decision, weight: Weight) -> Message:
    """Such as "Slip · -2.1 points", or "Blunder · 12% → 0%" where the aim decided the grade."""
    parts = [say_one("board-grade", weight.grade, GRADES)]
    cost = shown_cost(decision.cost if weight.grade == "risk" else weight.cost)
    if weight.grade != "risk" and (fall := _fall(weight)):
        parts.append(joined(fall, " → "))
    elif cost:
        parts.append(say("board-cost", points=figure(cost, 1)))
    return joined(parts)


def _objection(weight: Weight) -> Message:
    if fall := _fall(weight):
        return say("board-lowers-chance", best=fall[0], chosen=fall[1])
    if weight.is_by_aim:
        return say("board-lowers-chance-a-little")
    return say("board-costs", points=figure(weight.cost, 1))


def _fall(weight: Weight) -> list[Message]:
    """The best move's chance and the chosen one's, if they decided the grade and read apart."""
    best, chosen = weight.best_chance or 0.0, weight.chosen_chance or 0.0
    if not weight.is_by_aim or chances_read_alike(best, chosen):
        return []
    return [chance(best), chance(chosen)]
