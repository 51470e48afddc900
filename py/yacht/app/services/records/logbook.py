"""The logbook: the feats that a player has achieved under one rule set, and their names."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, get_args

from yacht import feats
from yacht.app.storage import policy
from yacht.app.storage.history import IndexLine
from yacht.app.vocabulary.messages import Message, percent, say, say_one
from yacht.app.vocabulary.names import box_name
from yacht.feats import Feat
from yacht.rules import Rules

from . import bests

KINDS = get_args(feats.Kind)
# A rarer feat reads better as "1 game in 26" than as a percentage.
ONE_IN_BELOW = 0.2


class LogEntry(NamedTuple):
    feat: Feat
    first: IndexLine | None
    """The game that first achieved it."""
    times: int


def counting(lines: Sequence[IndexLine], rules: str, today: str) -> list[IndexLine]:
    """The games that can achieve a feat: the uncoached solo and daily games that count."""
    dailies = {line.id for line in bests.uncoached_dailies(lines, today)}
    return [
        line
        for line in lines
        if line.rules == rules
        and not line.coached
        and (policy.counts_for_records(line) or line.id in dailies)
    ]


def entries(rules: Rules, games: Sequence[IndexLine]) -> list[LogEntry]:
    """One for each of the rule set's feats. `games` are those that `counting` gave."""
    # Thousands of games have only a few hundred different sets of feats.
    times = Counter([game.feats for game in games])
    firsts = {game.feats: game for game in reversed(games)}
    found = []
    for place, feat in enumerate(feats.of(rules)):
        sets = [achieved for achieved in times if achieved >> place & 1]
        first = min([firsts[one] for one in sets], key=lambda game: game.began, default=None)
        found.append(LogEntry(feat, first, sum([times[one] for one in sets])))
    return found


def name(rules: Rules, feat: Feat) -> Message:
    box = box_name(rules, feat.box) if feat.box else ""
    return say_one("feat", feat.kind, KINDS, figure=feat.figure, box=box)


def share_of_perfect_games(rules: Rules, feat: Feat) -> float | None:
    """None for house rules, which are not measured."""
    measured = feats.rarities(rules)
    return measured["counts"][feat.id] / measured["games"] if measured else None


def rarity(rules: Rules, feat: Feat) -> Message | None:
    """How often perfect play achieves it."""
    if not (measured := feats.rarities(rules)):
        return None
    games, count = measured["games"], measured["counts"][feat.id]
    if count == games:
        return say("records-rarity-always")
    if not count:
        return say("records-rarity-never", games=games)
    if count / games >= ONE_IN_BELOW:
        return say("records-rarity-share", share=percent(count / games))
    # The sample supports two digits at most.
    return say("records-rarity-one-in", games=round(float(f"{games / count:.2g}")))
