"""The names of rule sets, boxes and players, as messages."""

from collections.abc import Sequence

from yacht.computer import LEVELS
from yacht.rules import MAIN, RULE_SETS, YACHT, Rules
from yacht.rules.house import amendable
from yacht.rules.rule_set import Value

from .messages import Message, joined, say, say_one, verbatim
from .players import Player, named

_UPPER = MAIN.upper
# Games share the texts of a box, which go by its id unless its `Scoring` picks others.
_BOXES = [(rules, box, way) for rules in RULE_SETS.values() for box, way in rules.scoring.items()]
_NAMES = [way.name or box for _, box, way in _BOXES]
_WORDINGS = [way.wording or box for _, box, way in _BOXES if box not in _UPPER]
# The boxes that are called out in their own way when they are made on a turn's first roll.
_SERVED = [w.name or box for r, box, w in _BOXES if w.served or (box == YACHT and r.served_wins)]
# The amendments that are points other than a box's, and those that have a wording without points.
EXTRAS = ("served", "upper_bonus", "yacht_bonus")
SWITCHES = (
    *(f"{name}-0" for name in EXTRAS),
    *("ace_high-no", "served_wins-no", "joker-none", "joker-free"),
)


def rules_name(rules: Rules) -> Message:
    """Unlike the name of any other rules: "Generala", or "Generala (no Generala doble)"."""
    name = say_one("rules", rules.base.id, RULE_SETS)
    if not rules.amendments:
        return name
    return say("house-name", rules=name, changes=amendments_name(rules))


def short_rules_name(rules: Rules) -> Message:
    """For a narrow place: "Generala, house rules"."""
    name = rules_name(rules.base)
    return say("house-name-short", rules=name) if rules.amendments else name


def amendments_name(rules: Rules) -> Message:
    """Such as "no joker, no Yacht bonus"."""
    return joined([_amendment_name(rules.base, *each) for each in rules.amendments.items()], ", ")


def differences(rules: Rules) -> list[Message]:
    """A whole sentence for each amendment. A rule set without house rules has none."""
    return [_difference(rules, *each) for each in rules.amendments.items()]


def rules_summary(rules: Rules) -> Message:
    """What sets this game apart, in a line."""
    return say_one("summary", rules.base.id, RULE_SETS)


def box_name(rules: Rules, box: str) -> Message:
    return say_one("box", rules.scoring[box].name or box, _NAMES)


def served_name(rules: Rules, box: str) -> Message:
    """The name of a combination made on a turn's first roll, such as "Full servido"."""
    key = rules.scoring[box].name or box
    return say_one("served", key, _SERVED) if key in _SERVED else box_name(rules, box)


def box_needs(rules: Rules, box: str) -> Message:
    """What a box needs and pays, in a few words: "3 + 2 alike · 25"."""
    if box in _UPPER:
        return say("needs-upper", face=_UPPER.index(box) + 1)
    needs = say_one("needs", rules.scoring[box].wording or box, _WORDINGS)
    return joined([needs, rules.fixed_points[box]]) if box in rules.fixed_points else needs


def box_meaning(rules: Rules, box: str) -> Message:
    """The same in whole sentences."""
    if box in _UPPER:
        return say("meaning-upper", face=_UPPER.index(box) + 1)
    sentences = [say_one("meaning", rules.scoring[box].wording or box, _WORDINGS)]
    if rules.scoring[box].ace_high:
        sentences.append(say("meaning-ace_high"))
    if box in rules.fixed_points:
        sentences.append(say("meaning-worth", points=rules.fixed_points[box]))
    if box in rules.served_points:
        sentences.append(say("meaning-served", points=rules.served_points[box]))
    if box == YACHT and rules.served_wins:
        sentences.append(say("meaning-served_wins", served=served_name(rules, box)))
    return joined(sentences, " ")


def seat_name(players: Sequence[Player], seat: int, is_short: bool = False) -> Message:
    """A short one is for a narrow place, where names merely cut short could look alike."""
    typed, ordinal = named(tuple(players), is_short)[seat]
    if typed:
        name = verbatim(typed)
    elif level := players[seat].computer:
        name = say_one("level", level, LEVELS) if is_short else say_one("computer", level, LEVELS)
    elif is_short and seat:
        name = say("name-player-short", number=seat + 1)
    else:
        name = say("name-player", number=seat + 1) if seat else say("name-you")
    return joined([name, ordinal], " ") if ordinal else name


def third_person(players: Sequence[Player], seat: int) -> Message | None:
    """The name to use in a sentence, or None for the player who is addressed as "you"."""
    return seat_name(players, seat) if seat or players[0].name else None


def _amendment_name(base: Rules, name: str, value: Value) -> Message:
    if base.box(name) and value:
        return say("house-short-box", box=box_name(base, name), points=value)
    if base.box(name):
        return say("house-short-no-box", box=box_name(base, name))
    if f"{name}-{value}" in SWITCHES:
        return say_one("house-short", f"{name}-{value}", SWITCHES)
    return say_one("house-short", name, EXTRAS, points=value)


def _difference(rules: Rules, name: str, value: Value) -> Message:
    base, usual = rules.base, amendable(rules)[name].usual
    if base.box(name) and value:
        return say("house-differs-box", box=box_name(base, name), points=value, usual=usual)
    if base.box(name):
        return say("house-differs-no-box", box=box_name(base, name))
    if f"{name}-{value}" in SWITCHES:
        return say_one("house-differs", f"{name}-{value}", SWITCHES)
    return say_one("house-differs", name, EXTRAS, points=value, usual=usual)
