"""What a player's first game teaches in its prompt line. Each tip comes once, when it matters.

Nothing is stored: a tip belongs to the first position of the game that calls for it.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.messages import Message, say
from yacht.dice import DICE
from yacht.game import Position
from yacht.rules import ROLLS, Rules
from yacht.rules.scoring import full_house, has_run, is_yacht

Tip = Literal["goal", "hold", "once", "orange", "reroll"]

# Counted from 0. Whoever has not rolled again by this round has missed that they may.
REMINDER_ROUND = 2


def tip_now(saved: Saved, has_touch: bool) -> Message | None:
    *_, tip = _tips_by_position(saved)
    match tip:
        case "goal":
            return goal(saved.rules)
        case "hold":
            return how_to_hold(has_touch)
        case "once":
            return say("table-tip-once")
        case "orange":
            return say("table-tip-orange")
        case "reroll":
            return say("table-tip-reroll", rolls=saved.position.rolls_left)
    return None


def goal(rules: Rules) -> Message:
    return say("table-tip-goal", boxes=rules.rounds)


def how_to_hold(has_touch: bool) -> Message:
    return say("table-tip-hold-by-tap") if has_touch else say("table-tip-hold")


def _tips_by_position(saved: Saved) -> Iterator[Tip | None]:
    game = saved.replay()
    to_teach = dict(_OCCASIONS)
    for position in [*[step.before for step in game.steps], game.position]:
        if saved.players[position.seat].computer or _has_its_own_prompt(position):
            yield None
            continue
        if position.rolls_left < ROLLS - 1:
            to_teach.pop("reroll", None)
        tip = next((tip for tip, is_due in to_teach.items() if is_due(position)), None)
        if tip:
            del to_teach[tip]
        yield tip


def _has_its_own_prompt(position: Position) -> bool:
    return bool(position.dice) and is_yacht(position.dice)


def _may_improve(position: Position) -> bool:
    """Nobody should be told to break up a full house or five in a row."""
    dice = position.dice
    return position.is_first_roll and not (full_house(dice) or has_run(dice, DICE))


def _is_choosing_by_points(position: Position) -> bool:
    """The first turn is left to the tip on holding, until a box has to be chosen."""
    is_choosing = position.round > 0 or not position.rolls_left
    return is_choosing and any(position.options.values())


_OCCASIONS: dict[Tip, Callable[[Position], bool]] = {
    "goal": lambda position: position.turn == 0 and not position.dice,
    "hold": _may_improve,
    "once": lambda position: position.turn > 0 and not position.dice,
    "orange": _is_choosing_by_points,
    "reroll": lambda position: position.round >= REMINDER_ROUND and _may_improve(position),
}
