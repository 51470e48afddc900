"""The house rules in the new-game form: what was typed there, and the controls to draw."""

from collections.abc import Mapping
from typing import TypedDict

from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.app.vocabulary.names import amendments_name, box_name
from yacht.app.vocabulary.notices import Refused
from yacht.rules import Rules, find, house
from yacht.rules.house import Amendable

# The form's text for each amendment, by its name. An empty one changes nothing.
Typed = dict[str, str]

_NOT_BOXES = ("served", "ace_high", "served_wins", "upper_bonus", "joker", "yacht_bonus")
_WORDS = ("yes", "no", "forced", "free", "none")


class HouseField(TypedDict):
    """One amendment: a choice among `options`, or a number if there are none."""

    name: str
    label: Message
    usual: str
    options: list[tuple[str, Message]]
    isInvalid: bool


class Preset(TypedDict):
    hook: str
    label: Message
    isChosen: bool
    # What a press on it writes in the form.
    typed: dict[str, str]


def as_typed(rules: Rules) -> Typed:
    return {name: str(value) for name, value in rules.amendments.items()}


def rules_of(base: Rules, typed: Mapping[str, str]) -> Rules:
    """Refuses a number out of range with a sentence that names its field."""
    known = house.amendable(base)
    for name, amendable in known.items():
        if not _is_valid(amendable, typed.get(name, "")):
            low, high = amendable.allowed[0], amendable.allowed[-1]
            raise Refused(say("notice-bad_house_rule", name=_name(base, name), low=low, high=high))
    given = {name: text for name, text in typed.items() if name in known and text.strip()}
    return house.amend(base, {name: house.value_of(text) for name, text in given.items()})


def fields(base: Rules, typed: Mapping[str, str]) -> list[HouseField]:
    return [
        {
            "name": name,
            "label": _label(base, name),
            "usual": str(amendable.usual),
            "options": [] if isinstance(amendable.allowed, range) else _options(amendable),
            "isInvalid": not _is_valid(amendable, typed.get(name, "")),
        }
        for name, amendable in house.amendable(base).items()
    ]


def presets(base: Rules, typed: Mapping[str, str]) -> list[Preset]:
    """Each is switched on or off by itself. Two that set the same field replace each other."""
    offered, known = [find(f"{base.id}:{text}") for text in base.presets], house.amendable(base)
    found: list[Preset] = []
    for number, rules in enumerate(offered):
        own = as_typed(rules)
        touched = [other.amendments for other in offered if own.keys() & other.amendments]
        usual = {name: str(known[name].usual) for names in touched for name in names}
        is_chosen = own.items() <= typed.items()
        found.append(
            {
                "hook": f"preset-{number}",
                "label": amendments_name(rules),
                "isChosen": is_chosen,
                "typed": usual if is_chosen else usual | own,
            }
        )
    return found


def _is_valid(amendable: Amendable, text: str) -> bool:
    return not text.strip() or house.value_of(text) in amendable.allowed


def _options(amendable: Amendable) -> list[tuple[str, Message]]:
    words = map(str, amendable.allowed)
    return [(word, say_one("house-value", word, _WORDS)) for word in words]


def _name(base: Rules, name: str) -> Message:
    return box_name(base, name) if base.box(name) else say_one("house-field", name, _NOT_BOXES)


def _label(base: Rules, name: str) -> Message:
    is_optional = name in base.after_yacht
    return say("house-optional-box", box=_name(base, name)) if is_optional else _name(base, name)
