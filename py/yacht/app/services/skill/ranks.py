"""The named ranks of skill, from Cadet to Admiral."""

from typing import NamedTuple

from yacht import tables
from yacht.app.vocabulary.messages import Message, say, say_one
from yacht.card import Card
from yacht.coach import expected
from yacht.rules import Rules

# Each rank, and the share of perfect play's mean from which a skill earns it.
RANKS = {
    "cadet": 0,
    "deckhand": 0.55,
    "coxswain": 0.68,
    "bosun": 0.78,
    "navigator": 0.86,
    "first_mate": 0.92,
    "captain": 0.96,
    "admiral": 0.99,
}


class Rank(NamedTuple):
    id: str
    # From 1.
    number: int
    # The lowest skill that earns it.
    start: int

    @property
    def name(self) -> Message:
        return say_one("rank", self.id, RANKS)


def perfect_mean(rules: Rules) -> float:
    """Only house rules need the coach's table for it."""
    return tables.perfect_mean(rules) if rules.has_targets else expected(Card(rules=rules))


def ladder(rules: Rules) -> list[Rank]:
    perfect = perfect_mean(rules)
    return [Rank(id_, n, round(share * perfect)) for n, (id_, share) in enumerate(RANKS.items(), 1)]


def rank_of(rules: Rules, skill: float) -> Rank:
    """Skill counts as it is shown, in whole points."""
    lowest, *others = ladder(rules)
    return [lowest, *(rank for rank in others if rank.start <= round(skill))][-1]


def distance(rules: Rules, skill: float) -> Message:
    """How far it is to the next rank."""
    if above := next(iter(ladder(rules)[rank_of(rules, skill).number :]), None):
        return say("skill-to-next", points=above.start - round(skill), rank=above.name)
    return say("skill-highest", rank=rank_of(rules, skill).name)
