"""The new-game form: what it offers, how it opens, and the game that it asks for.

The page edits a `Draft` by itself, since the form must work before Python has started.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from yacht.app.storage import settings
from yacht.app.storage.settings import Setup
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import Message, say_one
from yacht.app.vocabulary.names import rules_name, rules_summary, seat_name
from yacht.app.vocabulary.players import Player
from yacht.app.vocabulary.protocol import Level, Mode, RulesId
from yacht.computer import LEVELS
from yacht.rules import MAX_PLAYERS, RULE_SETS, find

from .house_rules import as_typed

Way = Literal["solo", "computer", "two", "pad"]
USUAL_LEVEL = "good"


class Seats(TypedDict):
    """Who can play in one of the ways."""

    fewest: int
    most: int
    takesBots: bool


WAYS: dict[Way, Seats] = {
    "solo": {"fewest": 1, "most": 1, "takesBots": False},
    "computer": {"fewest": 2, "most": MAX_PLAYERS, "takesBots": True},
    "two": {"fewest": 2, "most": MAX_PLAYERS, "takesBots": True},
    "pad": {"fewest": 1, "most": MAX_PLAYERS, "takesBots": False},
}
_MODES: dict[Way, Mode] = {"solo": "solo", "computer": "group", "two": "group", "pad": "pad"}


class Draft(TypedDict):
    way: Way
    # A rule set, and what is typed as the house rules of each.
    rules: RulesId
    house: dict[str, dict[str, str]]
    # The people, whichever way they play. The nth person seated has the nth name, or for None
    # the default name of the seat.
    names: list[str | None]
    # The seats of each way, with None for a person, so that a change of way loses none.
    levels: dict[Way, list[Level | None]]


class RulesOffer(TypedDict):
    rules: RulesId
    name: Message
    summary: Message


class LevelOffer(TypedDict):
    label: Message
    name: Message


class FormOffers(TypedDict):
    ways: dict[Way, Seats]
    ruleSets: list[RulesOffer]
    levels: dict[Level, LevelOffer]
    usualLevel: Level
    # By seat.
    defaultNames: list[Message]


def offers() -> FormOffers:
    return {
        "ways": WAYS,
        "ruleSets": [
            {"rules": id_, "name": rules_name(rules), "summary": rules_summary(rules)}
            for id_, rules in RULE_SETS.items()
        ],
        "levels": {
            level: {
                "label": say_one("level", level, LEVELS),
                "name": say_one("computer", level, LEVELS),
            }
            for level in LEVELS
        },
        "usualLevel": USUAL_LEVEL,
        "defaultNames": [seat_name([Player()] * MAX_PLAYERS, seat) for seat in range(MAX_PLAYERS)],
    }


def opening(last: Setup, stored: Mapping[str, object]) -> Draft:
    """The form as it opens: as it was last used."""
    rules, levels = find(last["rules"]), [player.get("computer") for player in last["players"]]
    people = [player["name"] for player in last["players"] if not player.get("computer")]
    names = people + settings.names(stored)[len(people) :]
    group: Way = "computer" if any(levels) else "two"
    way = group if last["mode"] == "group" else last["mode"]
    return {
        "way": way,
        "rules": rules.base.id,
        "house": {each.base.id: as_typed(each) for each in (*settings.house_rules(stored), rules)},
        "names": [name or None for name in names],
        "levels": {
            "solo": [None],
            "computer": levels
            if any(levels)
            else [None, *(settings.bots(stored) or [USUAL_LEVEL])],
            "two": [None] * WAYS["two"]["fewest"],
            "pad": [None],
            way: levels[: WAYS[way]["most"]],
        },
    }


def setup_of(draft: Draft, rules: str, default_names: Sequence[str]) -> Setup:
    """`default_names` are the seats' own, in the language on the screen."""
    names = iter(draft["names"])
    seated = [
        Player("", level) if level else Player(players.tidy(next(names, None) or ""))
        for level in draft["levels"][draft["way"]]
    ]
    entrants = [player.as_json() for player in players.with_default_names(seated, default_names)]
    return {"mode": _MODES[draft["way"]], "rules": rules, "players": entrants}
