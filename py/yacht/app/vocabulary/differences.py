"""What house rules change, in whole sentences, for the form and for a friend who opens a link."""

from yacht.rules import Rules
from yacht.rules.house import amendable
from yacht.rules.rule_set import Value

from .messages import Message, say, say_one
from .names import EXTRAS, SWITCHES, box_name


def differences(rules: Rules) -> list[Message]:
    """A sentence for each amendment. A rule set without house rules has none."""
    known = amendable(rules) if rules.amendments else {}
    return [
        _sentence(rules.base, name, value, known[name].usual)
        for name, value in rules.amendments.items()
    ]


def _sentence(base: Rules, name: str, value: Value, usual: Value) -> Message:
    if base.box(name) and value:
        return say("house-differs-box", box=box_name(base, name), points=value, usual=usual)
    if base.box(name):
        return say("house-differs-no-box", box=box_name(base, name))
    if f"{name}-{value}" in SWITCHES:
        return say_one("house-differs", f"{name}-{value}", SWITCHES)
    return say_one("house-differs", name, EXTRAS, points=value, usual=usual)
