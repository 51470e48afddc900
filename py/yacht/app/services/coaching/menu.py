"""The aims that a player can choose between, in a hint and on the analysis page."""

from collections.abc import Sequence
from math import ceil
from typing import TypedDict

from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.notices import Refused
from yacht.review import Aim
from yacht.rules import Rules
from yacht.rules.house import value_of

# A suggested target is the expected total, rounded up to this step, and one step more.
TARGET_STEP = 10


class AimOption(TypedDict):
    key: str
    label: Message
    # What to send back when it is chosen. `read_aim` reads it.
    target: str | None


class AimMenu(TypedDict):
    options: list[AimOption]
    chosen: str
    # The total in the field beside the menu, while the chosen aim is a typed target.
    typed: str | None


def aim_menu(aim: Aim, expected: float, named: Sequence[AimOption] = ()) -> AimMenu:
    """The mean, then the `named` aims, then any target. `aim` is the one in force."""
    text = None if aim is None else str(aim)
    options: list[AimOption] = [{"key": "mean", "label": say("aim-mean"), "target": None}, *named]
    chosen = next((option["key"] for option in options if option["target"] == text), "target")
    suggested = (ceil(expected / TARGET_STEP) + 1) * TARGET_STEP
    while any(option["target"] == str(suggested) for option in named):
        suggested += TARGET_STEP
    typed = text if chosen == "target" else None
    options.append({"key": "target", "label": say("aim-target"), "target": typed or str(suggested)})
    return {"options": options, "chosen": chosen, "typed": typed}


def read_aim(text: str | None, rules: Rules) -> Aim:
    """None is the mean, "win" the win, and anything else a total as the player typed it."""
    if text is None:
        return None
    if not rules.has_targets:
        raise Refused(say("notice-no_aims"))
    if text == "win":
        return "win"
    total = value_of(text)
    if isinstance(total, str) or not 1 <= total <= rules.highest_total:
        raise Refused(say("notice-bad_target", most=rules.highest_total))
    return total
