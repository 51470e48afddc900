"""Two choices side by side: the parts of the gap, and the prizes that each is likelier to get."""

from functools import cached_property
from typing import NamedTuple

from ...card import Card
from ...dice import FACES, Dice
from ..advice import Choice
from .accounts import Account, account
from .prizes import Prize, chance_of, combinations_wanted, more_of, rolls_showing


class Odds(NamedTuple):
    """The chance of a prize after each choice, for a player who then goes for it."""

    prize: Prize
    better: float
    other: float


class Edge(NamedTuple):
    """A prize with which one choice's turn ends more often than the other's, under best play."""

    prize: Prize
    often: float
    more_often: float
    points: float
    """`more_often`, times how much more a turn with the prize is worth than a turn without."""
    is_written: bool
    """Whether it mostly goes in its own box. Three twos are seldom written as Three of a kind."""


class Comparison:
    """`turn`, `bonus` and `later` are what the better choice gains. They add up to `gap`."""

    def __init__(
        self, card: Card, dice: Dice, rolls_left: int, better: Choice, other: Choice
    ) -> None:
        self.card, self.rules = card, card.rules
        self.dice, self.rolls_left = tuple(sorted(dice)), rolls_left
        self.better, self.other = better, other
        self.ours = account(card, dice, rolls_left, better)
        self.theirs = account(card, dice, rolls_left, other)
        self.gap = better.expected - other.expected
        self.turn = self.ours.turn - self.theirs.turn
        self.bonus = self.ours.bonus - self.theirs.bonus
        self.later = self.ours.later - self.theirs.later

    def carries(self, points: float) -> bool:
        """Whether a fact that is worth these points may be given as the reason."""
        return points >= self.gap / 2

    @cached_property
    def our_edges(self) -> list[Edge]:
        return self._edges(self.better, self.ours, self.theirs)

    @cached_property
    def their_edges(self) -> list[Edge]:
        return self._edges(self.other, self.theirs, self.ours)

    def odds(self, prize: Prize) -> Odds:
        return Odds(prize, self._chance(prize, self.better), self._chance(prize, self.other))

    def _chance(self, prize: Prize, choice: Choice) -> float:
        if choice.keep is None:
            return float(prize.is_shown(self.rules, self.dice))
        return chance_of(self.rules, prize, choice.keep, self.rolls_left)

    def _edges(self, choice: Choice, own: Account, rival: Account) -> list[Edge]:
        edges = []
        worth_of_both = sum([end.share * end.worth for end in own.finishes + rival.finishes])
        for prize in self._prizes(choice):
            showing = rolls_showing(self.rules, prize)
            ours = [end for end in own.finishes if end.dice in showing]
            theirs = [end for end in rival.finishes if end.dice in showing]
            often = sum([end.share for end in ours])
            more_often = often - sum([end.share for end in theirs])
            if more_often < 1e-9:
                continue
            share = sum([end.share for end in ours + theirs])
            worth = sum([end.share * end.worth for end in ours + theirs])
            lead = worth / share - (worth_of_both - worth) / (2 - share)
            box = prize.box or self.rules.upper[prize.face - 1]
            written = sum([end.share for end in ours if end.box == box])
            edges.append(Edge(prize, often, more_often, more_often * lead, written > often / 3))
        return edges

    def _prizes(self, choice: Choice) -> list[Prize]:
        """What a choice plays for. More of a face is a prize only while its upper box is free."""
        wanted, keep = combinations_wanted(self.card), choice.keep
        if keep is None:
            return [prize for prize in wanted if prize.box == choice.box]
        free = {face for face in FACES if self.rules.upper[face - 1] not in self.card.boxes}
        faces = set(keep) or free
        return wanted + more_of(min(faces), keep) if len(faces) == 1 and faces <= free else wanted
