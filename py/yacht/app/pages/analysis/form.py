"""The card and the roll as the player types them, and the position that they describe."""

from typing import TypedDict

from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.names import box_name
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import Json, RulesId
from yacht.card import Card
from yacht.dice import DICE, FACES, as_dice
from yacht.errors import Refusal, brief
from yacht.game import Position
from yacht.rules import ROLLS, Rules, find
from yacht.rules.house import value_of


class TypedPosition(TypedDict):
    rules: RulesId
    boxes: dict[str, str]
    bonuses: str
    dice: list[int]
    rollsLeft: int


def restored(stored: Json, otherwise: Rules) -> TypedPosition:
    """As much of a stored form as the page can draw. Its figures are judged only when asked."""
    try:
        rules = find(stored.get("rules"))
    except Refusal:
        rules, stored = otherwise, {}
    boxes, dice, rolls_left = stored.get("boxes"), stored.get("dice"), stored.get("rollsLeft")
    boxes, dice = boxes if isinstance(boxes, dict) else {}, dice if isinstance(dice, list) else []
    return {
        "rules": rules.id,
        "boxes": {box: _text(boxes.get(box)) for box in rules.boxes},
        "bonuses": _text(stored.get("bonuses")) if rules.yacht_bonus else "",
        "dice": [die for die in dice if type(die) is int and die in FACES][:DICE],
        "rollsLeft": rolls_left
        if type(rolls_left) is int and 0 <= rolls_left < ROLLS
        else ROLLS - 1,
    }


def has_card(form: TypedPosition) -> bool:
    return any(text.strip() for text in [form["bonuses"], *form["boxes"].values()])


def position_of(form: TypedPosition) -> Position:
    card = _card(form)
    if card.is_full:
        raise Refused(say("notice-full_card"))
    if len(form["dice"]) < DICE:
        raise Refused(say("notice-few_dice"))
    return Position((card,), len(card.boxes), as_dice(form["dice"]), form["rollsLeft"])


def _card(form: TypedPosition) -> Card:
    rules = find(form["rules"])
    boxes = {box: _points(rules, box, text) for box, text in form["boxes"].items() if text.strip()}
    if isinstance(bonuses := value_of(form["bonuses"].strip() or "0"), str):
        raise Refusal("bad_bonuses", f"{brief(form['bonuses'])} is not a number of Yacht bonuses")
    try:
        return Card(boxes, bonuses, rules)
    except Refusal as refusal:
        if "needs" not in refusal.details:
            raise
        box, first = str(refusal.details["box"]), str(refusal.details["needs"])
        told = say("notice-box_needs", box=box_name(rules, box), first=box_name(rules, first))
        raise Refused(told, box=box) from refusal


def _points(rules: Rules, name: str, text: str) -> int:
    box = rules.known_box(name)
    if isinstance(points := value_of(text), str):
        message = f"the box {box} cannot hold {brief(text)}"
        raise Refusal("bad_points", message, box=box, rules=rules.id)
    return points


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""
