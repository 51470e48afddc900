"""The coach's answers for the page: a hint, a position from real dice, the record meter."""

import re

from .. import coach, review
from ..card import Card, as_box
from ..coach import Choice
from ..dice import Dice, as_dice, places_of
from ..errors import IllegalMove, Refusal, brief
from ..rules import HIGHEST_TOTAL
from . import Json, stored
from .desk import SLOTS, Desk
from .playing import persons_turn

ENDINGS_SHOWN = 3
RARE_ENDING = 0.05


def hint(desk: Desk, slot: str, target: str | None, confirmed: bool = False) -> Json:
    saved = persons_turn(desk, slot)
    position = saved.replay().position
    if not position.dice:
        raise IllegalMove("roll_first", "there is nothing to choose before the turn's first roll")
    # Worked out first, so that a coach that cannot help marks nothing.
    advice = _advice(position.card, position.dice, position.rolls_left, target, saved.held)
    if not saved.coached:
        if not confirmed:
            return {"ask": {"code": "coach"}}
        desk.save(slot, saved._replace(coached=True))
    return desk.answer(slot, advice=advice)


def analyse(desk: Desk, slot: str, form: Json, confirmed: bool = False) -> Json:
    """Advice on a typed position. If it is that of a game in progress, it coaches that game."""
    boxes = {box: _points(box, text) for box, text in form["boxes"].items() if text.strip()}
    card = Card(boxes, _count(form["bonuses"].strip() or "0"))
    dice, rolls_left = as_dice(form["dice"]), form["rollsLeft"]
    advice = _advice(card, dice, rolls_left, form["target"])
    for name in SLOTS:
        if (saved := desk.started(name)) and not saved.coached:
            position = saved.replay().position
            if (position.card, sorted(position.dice)) == (card, sorted(dice)):
                if not confirmed:
                    return {"ask": {"code": "coach_same"}}
                desk.save(name, saved._replace(coached=True))
    return desk.answer(slot, advice=advice)


def meter(game: str, target: int) -> Json:
    chance = review.chance_at_last_roll(stored.read(game).replay(), target)
    return {"target": target, "chance": chance}


def prepare_turn(game: str, target: str | None) -> Json:
    """Work out the turn in play, which the coach caches, and tell nothing of it."""
    card = stored.read(game).replay().position.card
    coach.expected(card)
    if target is not None:
        coach.probability(card, _target(target))
    return {}


def warm_up(chances: bool) -> Json:
    coach.warm_up(chances)
    return {}


def choice_json(choice: Choice, card: Card, dice: Dice) -> Json:
    return {
        "key": choice.box or "".join(map(str, choice.keep or ())),
        "box": choice.box,
        "points": choice.box and card.options(dice)[choice.box],
        "keep": choice.keep,
        "expected": choice.expected,
        "chance": choice.probability,
    }


def _advice(
    card: Card, dice: Dice, rolls_left: int, typed_target: str | None, held: Dice = ()
) -> Json:
    target = None if typed_target is None else _target(typed_target)
    choices = coach.advise(card, dice, rolls_left, target=target)
    best, for_mean = choices[0], max(choices, key=lambda choice: choice.expected)
    endings = {} if best.keep is None else coach.endings(card, best.keep, rolls_left, target)
    # Among equal faces, mark the dice that are held already.
    order = sorted(range(len(dice)), key=lambda place: place not in held)
    places = places_of(best.keep or (), tuple(dice[place] for place in order))
    return {
        "target": target,
        "verdict": target and coach.verdict(card, dice, rolls_left, target),
        "choices": [
            choice_json(choice, card, dice) | {"cost": for_mean.expected - choice.expected}
            for choice in choices
        ],
        "forMean": None if for_mean is best else choice_json(for_mean, card, dice),
        "places": sorted(order[place] for place in places),
        "endings": [
            {"box": box, "chance": chance}
            for box, chance in list(endings.items())[:ENDINGS_SHOWN]
            if chance >= RARE_ENDING
        ],
    }


def _typed(text: str) -> int | None:
    return int(text) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else None


def _points(box: str, text: str) -> int:
    if (points := _typed(text)) is None:
        raise Refusal("bad_points", f"the box {box} cannot hold {brief(text)}", box=as_box(box))
    return points


def _count(text: str) -> int:
    if (count := _typed(text)) is None:
        raise Refusal("bad_bonuses", f"{brief(text)} is not a number of Yacht bonuses")
    return count


def _target(text: str) -> int:
    target = _typed(text)
    if target is None or not 1 <= target <= HIGHEST_TOTAL:
        raise Refusal("bad_target", f"a target is 1 to {HIGHEST_TOTAL}, not {brief(text)}")
    return target
