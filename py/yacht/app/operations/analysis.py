"""Advice on a position that the player types in."""

from typing import TypedDict

from ...card import Card, as_box
from ...dice import as_dice
from ...errors import Refusal, brief
from .. import fields, seating
from ..transaction import Transaction
from ..views.advice import Advice, advice


class TypedPosition(TypedDict):
    boxes: dict[str, str]
    bonuses: str
    dice: list[int]
    rollsLeft: int


def analyse(tx: Transaction, form: TypedPosition, target: str | None) -> Advice:
    """If the position is that of a game in progress, this coaches that game."""
    boxes = {box: _points(box, text) for box, text in form["boxes"].items() if text.strip()}
    card, dice = Card(boxes, _count(form["bonuses"].strip() or "0")), as_dice(form["dice"])
    given = advice(card, dice, form["rollsLeft"], fields.target(target, card.rules))
    for saved in tx.under_way():
        position = saved.position
        if not saved.coached and (position.card, sorted(position.dice)) == (card, sorted(dice)):
            tx.ask({"code": "coach_same"})
            seating.update(tx, saved._replace(coached=True))
    return given


def _points(box: str, text: str) -> int:
    if (points := fields.number(text)) is None:
        raise Refusal("bad_points", f"the box {box} cannot hold {brief(text)}", box=as_box(box))
    return points


def _count(text: str) -> int:
    if (count := fields.number(text)) is None:
        raise Refusal("bad_bonuses", f"{brief(text)} is not a number of Yacht bonuses")
    return count
