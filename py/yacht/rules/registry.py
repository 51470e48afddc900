"""Every rule set, by its id."""

from collections.abc import Mapping
from types import MappingProxyType

from ..errors import Refusal, brief
from . import generala, yacht12, yacht13, yatzy
from .rule_set import Rules

MAIN = yacht13.RULES
# In the order in which the page offers them.
RULE_SETS: Mapping[str, Rules] = MappingProxyType(
    {rules.id: rules for rules in (MAIN, generala.RULES, yacht12.RULES, yatzy.RULES)}
)


def find(rules: object) -> Rules:
    """The rule set with this id. A rule set stands for itself."""
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules in RULE_SETS:
        return RULE_SETS[rules]
    message = f"there are no rules {brief(rules)}; the rule sets are {', '.join(RULE_SETS)}"
    raise Refusal("unknown_rules", message)
