"""Advice on dice that the player has rolled and types in, with a typed card or the pad's."""

from typing import TypedDict

from ... import pad
from ...card import Card, as_box
from ...dice import Dice, as_dice
from ...errors import IllegalMove, Refusal, brief
from ...rules import Rules, find
from .. import fields, seating
from ..hints.advice import Advice, advice
from ..pad.entries import PadEntry, entry
from ..pad.pads import shown_pad
from ..protocol import RulesId
from ..transaction import Transaction


class TypedPosition(TypedDict):
    rules: RulesId
    boxes: dict[str, str]
    bonuses: str
    dice: list[int]
    rollsLeft: int


class PadAdvice(TypedDict):
    advice: Advice
    # What writes the first choice, if that is a box.
    entry: PadEntry | None
    # Whether the dice win the game at once, so that there is nothing to choose.
    isServedWin: bool


def analyse(tx: Transaction, form: TypedPosition, target: str | None) -> Advice:
    rules = find(form["rules"])
    boxes = {box: _points(rules, box, text) for box, text in form["boxes"].items() if text.strip()}
    card = Card(boxes, _count(form["bonuses"].strip() or "0"), rules)
    dice = as_dice(form["dice"])
    return _advice_on(tx, card, dice, form["rollsLeft"], fields.target(target, rules))


def on_the_pad(tx: Transaction, dice: list[int], rolls_left: int) -> PadAdvice:
    """For the player to move. The game is coached from then on."""
    saved = shown_pad(tx)
    if saved.position.is_over:
        raise IllegalMove("game_over", "the game is over")
    position = saved.position._replace(dice=as_dice(dice), rolls_left=rolls_left)
    card = position.card
    given = _advice_on(tx, card, position.dice, rolls_left, None)
    seating.show(tx, saved._replace(coached=True))
    box, is_won = given["choices"][0]["box"], position.served_by is not None
    written = pad.entry_of(position, box) if box and not is_won else None
    return {"advice": given, "entry": entry(written) if written else None, "isServedWin": is_won}


def _advice_on(
    tx: Transaction, card: Card, dice: Dice, rolls_left: int, target: int | None
) -> Advice:
    """If the position is that of a game in progress, this coaches that game, after a question."""
    given = advice(card, dice, rolls_left, target)
    for saved in tx.under_way():
        position = saved.position
        if not saved.coached and (position.card, sorted(position.dice)) == (card, sorted(dice)):
            tx.ask({"code": "coach_same"})
            seating.amend(tx, saved._replace(coached=True))
    return given


def _points(rules: Rules, name: str, text: str) -> int:
    box = as_box(name, rules)
    if (points := fields.number(text)) is None:
        raise Refusal(
            "bad_points", f"the box {box} cannot hold {brief(text)}", box=box, rules=rules.id
        )
    return points


def _count(text: str) -> int:
    if (count := fields.number(text)) is None:
        raise Refusal("bad_bonuses", f"{brief(text)} is not a number of Yacht bonuses")
    return count
