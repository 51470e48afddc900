"""Every rule set by its id. Any module of this package that defines `RULES` is one."""

import copyreg
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import MappingProxyType

from ..errors import Refusal, brief
from . import house, yacht13
from .rule_set import Rules

MAIN = yacht13.RULES
# The page offers these first, and any other game after them, by its id.
_BEST_KNOWN = (MAIN.id, "generala", "yacht12", "yatzy")


def _discovered() -> dict[str, Rules]:
    siblings = iter_modules([str(Path(__file__).parent)])
    modules = [import_module(f".{sibling.name}", __package__) for sibling in siblings]
    found = {module.RULES.id: module.RULES for module in modules if hasattr(module, "RULES")}
    return {id_: found[id_] for id_ in (*_BEST_KNOWN, *sorted(found))}


RULE_SETS: Mapping[str, Rules] = MappingProxyType(_discovered())


def find(rules: object) -> Rules:
    """The rules with this id, which may carry house rules. A `Rules` is returned as it is.

    >>> find("generala:double_yacht=120,yacht=60,served=5")
    <Rules generala:yacht=60,double_yacht=120>
    """
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, str) and rules.partition(":")[0] in RULE_SETS:
        return RULE_SETS.get(rules) or _with_house_rules(rules)
    message = f"there are no rules {brief(rules)}; the rule sets are {', '.join(RULE_SETS)}"
    raise Refusal("unknown_rules", message)


def in_order(rules: Rules | str) -> tuple[int, str]:
    """A key that sorts as `RULE_SETS` does, with each game's house rules after the game."""
    rules = find(rules)
    return list(RULE_SETS).index(rules.base.id), rules.id


@lru_cache(64)
def _with_house_rules(text: str) -> Rules:
    base, _, amendments = text.partition(":")
    return house.amend(RULE_SETS[base], house.read(amendments))


# A copy or a pickle of rules is their id, so it comes back as the same object.
copyreg.pickle(Rules, lambda rules: (find, (rules.id,)))
