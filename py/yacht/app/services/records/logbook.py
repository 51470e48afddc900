"""The logbook: the feats that a player has achieved under one rule set, and their names."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from yacht import feats, tables
from yacht.app.storage.history import IndexLine
from yacht.app.vocabulary.messages import Message, percent, say, say_one
from yacht.app.vocabulary.names import box_name
from yacht.feats import Feat
from yacht.rules import Rules

KINDS = get_args(feats.Kind)
# A rarer feat reads better as "1 game in 26" than as a percentage.
ONE_IN_BELOW = 0.2
# Perfect play loses nothing, so its games cannot tell how hard these are for a person.
SHARES_FOR_PEOPLE = {"loss-20": 0.3, "loss-5": 0.05, "flawless": 0}


class LogEntry(NamedTuple):
    feat: Feat
    first: IndexLine | None
    """The game that first achieved it."""
    times: int


def entries(rules: Rules, games: Sequence[IndexLine]) -> list[LogEntry]:
    """One for each of the rule set's feats. `games` are the uncoached ones that count."""
    games = sorted(games, key=lambda game: game.ended)
    # Thousands of games have only a few hundred different sets of feats.
    times = Counter([game.feats for game in games])
    firsts = {game.feats: game for game in reversed(games)}
    found = []
    for place, feat in enumerate(feats.of(rules)):
        sets = [achieved for achieved in times if achieved >> place & 1]
        first = min([firsts[one] for one in sets], key=lambda game: game.ended, default=None)
        found.append(LogEntry(feat, first, sum([times[one] for one in sets])))
    return found


def name(rules: Rules, feat: Feat) -> Message:
    box = box_name(rules, feat.box) if feat.box else ""
    return say_one("feat", feat.kind, KINDS, figure=feat.figure, box=box)


def ease(rules: Rules, feat: Feat) -> float:
    """Roughly the share of a good player's games that achieve it."""
    measured = tables.facts("feats", rules)
    return SHARES_FOR_PEOPLE.get(feat.id, float(measured["counts"][feat.id] / measured["games"]))


def rarity(rules: Rules, feat: Feat) -> Message | None:
    """How often perfect play achieves it. House rules are not measured."""
    if rules.amendments:
        return None
    measured = tables.facts("feats", rules)
    games, count = measured["games"], measured["counts"][feat.id]
    if count == games:
        return say("records-rarity-always")
    if count / games >= ONE_IN_BELOW:
        return say("records-rarity-share", share=percent(count / games))
    # The sample supports two digits at most.
    return say("records-rarity-one-in", games=round(float(f"{games / count:.2g}")))
