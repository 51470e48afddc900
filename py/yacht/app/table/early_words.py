"""The prompts that the page shows before Python has started. The build puts them in its facts."""

from typing import TypedDict

from ...game import Game
from ...rules import RULE_SETS
from ..messages import say
from ..protocol import RulesId
from .lessons import Lesson, wording
from .prompts import Prompt


class EarlyPrompts(TypedDict):
    # A newcomer's, before the first roll and after it.
    goals: dict[RulesId, Prompt]
    lesson: Prompt
    lessonByTap: Prompt
    # Anyone's, while no box can be scored yet.
    hold: Prompt


def early_prompts() -> EarlyPrompts:
    starts = {id_: Game.replay("any", rules=rules).position for id_, rules in RULE_SETS.items()}

    def lesson(name: Lesson, rules: str = next(iter(starts)), has_touch: bool = False) -> Prompt:
        return {"cry": None, "text": wording(name, starts[rules], has_touch), "isLong": True}

    return {
        "goals": {rules: lesson("goal", rules) for rules in starts},
        "lesson": lesson("hold"),
        "lessonByTap": lesson("hold", has_touch=True),
        "hold": {"cry": None, "text": say("table-early-hold"), "isLong": False},
    }
