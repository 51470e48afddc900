"""The prompts that the page shows before Python has started. The build puts them in its facts."""

from typing import TypedDict

from ...rules import RULE_SETS
from ..messages import Message, say
from ..protocol import RulesId
from . import lessons
from .prompts import Prompt


class EarlyPrompts(TypedDict):
    # A newcomer's, before the first roll and after it.
    goals: dict[RulesId, Prompt]
    lesson: Prompt
    lessonByTap: Prompt
    # Anyone's, while no box can be scored yet.
    hold: Prompt


def early_prompts() -> EarlyPrompts:
    return {
        "goals": {id_: _long(lessons.goal(rules)) for id_, rules in RULE_SETS.items()},
        "lesson": _long(lessons.how_to_hold(has_touch=False)),
        "lessonByTap": _long(lessons.how_to_hold(has_touch=True)),
        "hold": {"cry": None, "text": say("table-early-hold"), "isLong": False},
    }


def _long(text: Message) -> Prompt:
    return {"cry": None, "text": text, "isLong": True}
