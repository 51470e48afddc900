"""The choice of a rule set, at the top of the records, progress and practice pages."""

from collections.abc import Iterable
from typing import TypedDict

from yacht.rules import Rules, in_order

from .messages import Message
from .names import rules_name
from .protocol import RulesId


class RuleSetTab(TypedDict):
    rules: RulesId
    name: Message
    isChosen: bool
    isHouse: bool


def rule_set_tabs(
    played: Iterable[Rules], chosen: Rules, first: Rules | None = None
) -> list[RuleSetTab]:
    """The rule sets to choose among, or none if there is no choice."""
    offered = sorted({*played, chosen}, key=lambda rules: (rules != first, in_order(rules)))
    return [
        {
            "rules": rules.id,
            "name": rules_name(rules),
            "isChosen": rules == chosen,
            "isHouse": bool(rules.amendments),
        }
        for rules in offered
        if len(offered) > 1
    ]
