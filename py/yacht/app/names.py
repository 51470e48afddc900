"""The names of rule sets, boxes and players, as messages."""

from collections.abc import Sequence

from ..levels import LEVELS
from ..rules import MAIN, RULE_SETS, Rules
from .messages import Message, joined, say, say_one, verbatim
from .players import Player, named

# Every rule set has the same upper boxes, and words its lower boxes in a file of its own.
_UPPER = MAIN.upper
_LOWER = [f"{rules.id}-{box}" for rules in RULE_SETS.values() for box in rules.lower]


def rules_name(rules: Rules) -> Message:
    return say_one("rules", rules.base.id, RULE_SETS)


def rules_summary(rules: Rules) -> Message:
    """What sets this game apart, in a line."""
    return say_one("summary", rules.base.id, RULE_SETS)


def box_name(rules: Rules, box: str) -> Message:
    if box in _UPPER:
        return say_one("box", box, _UPPER)
    return say_one("box", f"{rules.base.id}-{box}", _LOWER)


def box_needs(rules: Rules, box: str) -> Message:
    """What a box needs and pays, in a few words: "3 + 2 alike · 25"."""
    if box in _UPPER:
        return say("needs-upper", face=_UPPER.index(box) + 1)
    needs = say_one("needs", f"{rules.base.id}-{box}", _LOWER)
    return joined([needs, rules.fixed_points[box]]) if box in rules.fixed_points else needs


def box_meaning(rules: Rules, box: str) -> Message:
    """The same in whole sentences."""
    if box in _UPPER:
        return say("meaning-upper", face=_UPPER.index(box) + 1)
    sentences = [say_one("meaning", f"{rules.base.id}-{box}", _LOWER)]
    if box in rules.fixed_points:
        sentences.append(say("meaning-worth", points=rules.fixed_points[box]))
    if box in rules.served_points:
        sentences.append(say("meaning-served", points=rules.served_points[box]))
    return joined(sentences, " ")


def seat_name(players: Sequence[Player], seat: int) -> Message:
    player = named(players)[seat]
    if player["name"]:
        name = verbatim(player["name"])
    elif level := player.get("computer"):
        name = say_one("computer", level, LEVELS)
    else:
        name = say("name-player", number=seat + 1) if seat else say("name-you")
    return _numbered(name, player["ordinal"])


def short_name(players: Sequence[Player], seat: int) -> Message:
    """For a narrow place, where names that were merely cut short could look alike."""
    player = named(players)[seat]
    if player["short"]:
        name = verbatim(player["short"])
    elif level := player.get("computer"):
        name = say_one("level", level, LEVELS)
    else:
        name = say("name-player-short", number=seat + 1) if seat else say("name-you")
    return _numbered(name, player["ordinal"])


def third_person(players: Sequence[Player], seat: int) -> Message | None:
    """The name to use in a sentence, or None for the player who is addressed as "you"."""
    return seat_name(players, seat) if seat or players[0].name else None


def _numbered(name: Message, ordinal: int | None) -> Message:
    return joined([name, ordinal], " ") if ordinal else name
