"""The line above the dice: a cry for what they make, and what to do now."""

from typing import TypedDict

from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.names import box_name, seat_name, served_name, third_person
from yacht.computer import LEVELS
from yacht.dice import DICE
from yacht.game import Position
from yacht.rules import YACHT, Joker
from yacht.rules.scoring import is_yacht

from . import tips
from .result import outcome
from .viewer import Viewer

# What a player with dice on the table can be asked to do.
CHOICES = ("hold", "release", "choose")
# With more letters than this, a name would push the prompt onto a third line.
LONG_NAME = 12


class Prompt(TypedDict):
    cry: Message | None
    text: Message
    # Whether it needs smaller type.
    isLong: bool


def prompt(saved: Saved, viewer: Viewer) -> Prompt:
    position = saved.position
    if position.is_over:
        return _short(outcome(saved))
    if level := saved.computer_to_move:
        name = seat_name(saved.players, position.seat)
        return _short(say_one("table-computer", level, LEVELS, name=name))
    name_or_you = third_person(saved.players, position.seat) if saved.seats > 1 else None
    if saved.origin == "real":
        return _short(_on_the_pad(name_or_you))
    tip = tips.tip_now(saved, viewer.has_touch) if viewer.is_newcomer else None
    if long_text := _five_alike_rule(position) or tip:
        if name_or_you:
            long_text = say("table-named", name=name_or_you, sentence=long_text)
        return {"cry": cry(position), "text": long_text, "isLong": True}
    text = (_after_rolling if position.dice else _before_rolling)(saved, name_or_you)
    is_long = bool(name_or_you) and len(saved.players[position.seat].name) > LONG_NAME
    return {"cry": cry(position), "text": text, "isLong": is_long}


def cry(position: Position) -> Message | None:
    """Only for a combination that can still be scored, so that it promises nothing false."""
    options, rules = position.options, position.rules
    if not options:
        return None
    if rules.joker(position.card.boxes, position.dice):
        return say("table-cry-joker")
    box = rules.combination(options)
    if not box:
        return None
    is_served = options[box] > rules.points(position.dice, box)
    return say("table-cry", name=served_name(rules, box) if is_served else box_name(rules, box))


def _short(text: Message) -> Prompt:
    return {"cry": None, "text": text, "isLong": False}


def _on_the_pad(name: Message | None) -> Message:
    return say("table-pad-turn-named", name=name) if name else say("table-pad-turn")


def _before_rolling(saved: Saved, name: Message | None) -> Message:
    if name:
        return say("table-turn-named", name=name)
    if saved.seats > 1:
        return say("table-turn")
    return say("table-roll-next") if saved.moves else say("table-roll-first")


def _after_rolling(saved: Saved, name: Message | None) -> Message:
    position = saved.position
    if not position.rolls_left or is_yacht(position.dice):
        choice = "choose"
    else:
        choice = "release" if len(saved.held) == DICE else "hold"
    if name:
        return say_one("table-ask-named", choice, CHOICES, name=name)
    return say_one("table-ask", choice, CHOICES)


def _five_alike_rule(position: Position) -> Message | None:
    """Where five alike may go once the yacht box is filled, and whether they earn a bonus."""
    card, dice, rules = position.card, position.dice, position.rules
    if not dice or not is_yacht(dice) or YACHT not in card.boxes:
        return None
    joker = rules.joker(card.boxes, dice)
    if bonus := rules.yacht_bonus_for(card.yacht_scored, dice):
        return say("table-joker-bonus", rule=_joker_rule(position, joker), bonus=bonus)
    if not joker:
        return None
    if not rules.yacht_bonus:
        return _joker_rule(position, joker)
    return say("table-joker-no-bonus", rule=_joker_rule(position, joker))


def _joker_rule(position: Position, joker: Joker | None) -> Message:
    own_box = box_name(position.rules, position.rules.own_box(position.dice))
    if joker is Joker.OWN_BOX:
        return say("table-joker-own-box", box=own_box)
    if joker is Joker.LOWER:
        return say("table-joker-lower", box=own_box)
    return say("table-joker-zero") if joker is Joker.ZERO else say("table-joker-anywhere")
