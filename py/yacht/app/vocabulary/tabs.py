"""The choice of a rule set, at the top of the records, progress and practice pages."""

from collections.abc import Iterable
from typing import TypedDict

from yacht.rules import Rules, in_order

from .messages import Message
from .names import rules_name
from .protocol import RulesId

# With more sets of house rules than this, they go in a list that opens.
MOST_HOUSE_TABS = 2


class RuleSetTab(TypedDict):
    rules: RulesId
    name: Message
    isChosen: bool
    isFolded: bool


def rule_set_tabs(
    played: Iterable[Rules], chosen: Rules, first: Rules | None = None
) -> list[RuleSetTab]:
    """The rule sets to choose among, or none if there is no choice."""
    offered = sorted({*played, chosen}, key=lambda rules: (rules != first, in_order(rules)))
    are_many = sum(bool(rules.amendments) for rules in offered) > MOST_HOUSE_TABS
    return [
        {
            "rules": rules.id,
            "name": rules_name(rules),
            "isChosen": rules == chosen,
            "isFolded": are_many and bool(rules.amendments),
        }
        for rules in offered
        if len(offered) > 1
    ]
