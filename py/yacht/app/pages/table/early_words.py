"""The prompts that the page shows before Python has started. The build puts them in its facts."""

from typing import TypedDict

from yacht.app.services.telling import tips
from yacht.app.services.telling.prompts import Prompt
from yacht.app.vocabulary.messages import Message, say
from yacht.app.vocabulary.protocol import RulesId
from yacht.rules import RULE_SETS


class EarlyPrompts(TypedDict):
    # A newcomer's, before the first roll and after it.
    goals: dict[RulesId, Prompt]
    tip: Prompt
    tipByTap: Prompt
    # Anyone's, while no box can be scored yet.
    hold: Prompt


def early_prompts() -> EarlyPrompts:
    return {
        "goals": {id_: _long(tips.goal(rules)) for id_, rules in RULE_SETS.items()},
        "tip": _long(tips.how_to_hold(has_touch=False)),
        "tipByTap": _long(tips.how_to_hold(has_touch=True)),
        "hold": {"cry": None, "text": say("table-early-hold"), "isLong": False},
    }


def _long(text: Message) -> Prompt:
    return {"cry": None, "text": text, "isLong": True}
