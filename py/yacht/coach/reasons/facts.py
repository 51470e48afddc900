"""The one fact that accounts for at least half of the gap between two choices."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from ...card import Card
from ...dice import Dice
from ...rules import ROLLS
from ..advice import Choice, for_the_mean
from ..states import State, banked
from ..turn import endings_of
from .accounts import TIE, Account, account, is_likelier
from .prizes import Prize, beyond, chance_of, combinations_wanted, more_of, sure_points

Kind = Literal[
    "only",
    "equal",
    "close",
    "mixed",
    "target",
    "win",
    "free_roll",
    "zero",
    "sum",
    "makes",
    "points",
    "bonus",
    "later",
]

# Under this many points a gap is called close. The bonus's table alone can be out by 0.1.
CLOSE = 0.3
# Two chances are worth comparing if they differ by this much, or if one is twice the other.
NOTICEABLE = 0.015
# A box is said to be saved or used up, and a prize to be likelier, from this difference on.
STRIKING = 0.15
# A prize is a long shot below this chance, and is named only if nothing likelier is.
LONG_SHOT = 0.1


class Odds(NamedTuple):
    """The chance of a prize after each choice, for a player who then goes for it."""

    prize: Prize
    better: float
    other: float


class Reason(TypedDict):
    """Why one choice is better than the other. docs/teaching.md describes each `kind`."""

    kind: Kind
    better: NotRequired[float]
    """The better choice's chance of the bonus, the target or the win, or its points this turn."""
    other: NotRequired[float]
    """The same figure for the other choice."""
    target: NotRequired[int]
    odds: NotRequired[Odds]
    """Of the prize that the better choice has, or goes for."""
    box: NotRequired[str]
    """The box that is kept safe, thrown away, paid by the sum, or saved for later."""
    points: NotRequired[int]
    usedBox: NotRequired[str]
    """A box that the better choice uses up, and that is worth little later."""
    despite: NotRequired[Odds]
    """Of the prize that the other choice has, or goes for. The fact outweighs it."""


def explain(
    card: Card,
    dice: Dice,
    rolls_left: int,
    better: Choice,
    other: Choice | None,
    aim: int | Literal["win"] | None = None,
) -> Reason:
    """Why `better` ranks above `other`. Both were ranked for `aim`: a target, the win or the mean.

    >>> from yacht import advise
    >>> card, dice = Card(), (2, 3, 4, 5, 5)
    >>> choices = advise(card, dice, 1)
    >>> stop = next(choice for choice in choices if choice.box == "small_straight")
    >>> reason = explain(card, dice, 1, choices[0], stop)
    >>> reason["kind"], reason["points"]
    ('free_roll', 30)
    """
    if other is None:
        return {"kind": "only"}
    if aim is not None and is_likelier(better, other):
        ours, theirs = better.probability or 0.0, other.probability or 0.0
        if aim == "win":
            return {"kind": "win", "better": ours, "other": theirs}
        return {"kind": "target", "target": aim, "better": ours, "other": theirs}
    if better.expected - other.expected < TIE:
        return {"kind": "equal"}
    return _Comparison(card, tuple(sorted(dice)), rolls_left, better, other).reason()


def differ(higher: float, lower: float) -> bool:
    """Whether two chances are far enough apart to be a reason, once they are rounded."""
    return higher - lower >= NOTICEABLE or higher >= max(2 * lower, NOTICEABLE / 3)


class _Edge(NamedTuple):
    """How much more often one choice's turn ends with a prize, and the points that this makes."""

    prize: Prize
    often: float
    more_often: float
    points: float


class _Comparison:
    """Each fact is a method that returns None unless it is true and carries half of the gap."""

    def __init__(
        self, card: Card, dice: Dice, rolls_left: int, better: Choice, other: Choice
    ) -> None:
        self.card, self.rules, self.dice, self.rolls_left = card, card.rules, dice, rolls_left
        self.better, self.other = better, other
        self.ours = account(card, dice, rolls_left, better)
        self.theirs = account(card, dice, rolls_left, other)
        self.gap = better.expected - other.expected
        self.turn = self.ours.turn - self.theirs.turn
        self.bonus = self.ours.bonus - self.theirs.bonus
        self.later = self.ours.later - self.theirs.later

    def reason(self) -> Reason:
        if free := self._free_roll():
            return free
        if self.gap < CLOSE:
            return {"kind": "close"}
        return self._zero() or self._sum() or self._makes() or self._part() or {"kind": "mixed"}

    def _carries(self, points: float) -> bool:
        return points >= self.gap / 2

    def _free_roll(self) -> Reason | None:
        """The other choice stops, though the hold would leave its points on offer."""
        keep, box, points = self.better.keep, self.other.box, round(self.theirs.turn)
        if keep is None or box is None or sure_points(self.card, box, keep) < points:
            return None
        state = State.of(self.card)
        stops = endings_of(state, self.dice, first_roll=self.rolls_left == ROLLS - 1)
        best_stop = banked(self.card) + max([for_the_mean(state).ending(*end) for end in stops])
        # For a zero, the fact is also that it throws the box away.
        thrown_away = 0.0 if points else max(self.later, 0.0)
        if not self._carries(self.better.expected - best_stop + thrown_away):
            return None
        reason: Reason = {"kind": "free_roll", "box": box, "points": points}
        edges = [edge for edge in self._edges(self.better) if edge.points > 0]
        odds = self._best_odds(edges) if points else None
        return {**reason, "odds": odds} if odds else reason

    def _zero(self) -> Reason | None:
        """The other choice writes a zero in a box that is worth having later."""
        box = self.other.box
        if box is None or self.theirs.turn or self._used_up(self.ours, box) > 1 / 2:
            return None
        if not self._carries(self.later) or self.bonus > self.later:
            return None
        return {"kind": "zero", "box": box}

    def _sum(self) -> Reason | None:
        """The turn mostly ends in a box that pays the sum, and the better hold's is higher."""
        keep, other_keep = self.better.keep, self.other.keep
        if keep is None or other_keep is None or not self._carries(self.turn):
            return None
        kept, dropped = beyond(keep, other_keep), beyond(other_keep, keep)
        if set(kept + dropped) & set(beyond(keep, kept)) and kept:
            return None
        if min(kept, default=7) < 4 or max(dropped, default=0) > min(kept, default=5) - 1:
            return None
        shares = {
            box: self.ours.share(lambda end, box=box: end.box == box and end.points)  # type: ignore[misc]
            for box in self.rules.lower
            if self.rules.scoring[box].pays is sum
        }
        often = sum(shares.values())
        ours, theirs = (
            sum([end.share * sum(end.dice) for end in side.finishes])
            for side in (self.ours, self.theirs)
        )
        if often < 1 / 2 or not self._carries(often * (ours - theirs)):
            return None
        return {"kind": "sum", "box": max(shares, key=shares.__getitem__)}

    def _makes(self) -> Reason | None:
        """The better choice has a prize, or is likelier to get it."""
        if self.better.box and self.other.box:
            return None
        edges = [edge for edge in self._edges(self.better) if self._carries(edge.points)]
        if despite := self._despite():
            # Against a plan with a prize of its own, what decides is which is worth more.
            edges = [edge for edge in edges if edge.prize.box and edge.often >= STRIKING]
            odds = self._best_odds(edges) if self._carries(self.turn) else None
            return {"kind": "makes", "odds": odds, "despite": despite} if odds else None
        odds = self._best_odds(edges)
        return {"kind": "makes", "odds": odds} if odds else None

    def _part(self) -> Reason | None:
        """The largest of the gap's three parts."""
        ours, theirs = self.ours, self.theirs
        parts: list[tuple[float, Reason]] = [
            (self.turn, {"kind": "points", "better": ours.turn, "other": theirs.turn}),
            (self.later, self._later()),
        ]
        if differ(ours.bonus_chance, theirs.bonus_chance):
            better, other = ours.bonus_chance, theirs.bonus_chance
            parts.append((self.bonus, {"kind": "bonus", "better": better, "other": other}))
        points, reason = max(parts, key=lambda part: part[0])
        if not self._carries(points):
            return None
        despite = self._despite()
        return {**reason, "despite": despite} if despite else reason

    def _later(self) -> Reason:
        """Names the box that the better choice saves or uses up, if one carries the gap."""
        free = State.of(self.card).free
        saved = {box: -self._use_of(box, self.theirs, self.ours) for box in free}
        used = {box: self._use_of(box, self.ours, self.theirs) for box in free}
        box, used_box = max(free, key=saved.__getitem__), max(free, key=used.__getitem__)
        if self._carries(saved[box]):
            return {"kind": "later", "box": box}
        is_scored = self.ours.share(lambda end: end.box == used_box and end.points) >= 1 / 4
        if self._carries(used[used_box]) and is_scored:
            return {"kind": "later", "usedBox": used_box}
        return {"kind": "later"}

    def _use_of(self, box: str, user: Account, other: Account) -> float:
        """What the later turns gain because `user` fills this box more often than `other`."""
        often = self._used_up(user, box)
        more_often = often - self._used_up(other, box)
        if more_often < STRIKING:
            return 0.0
        later = sum([end.share * end.later for end in user.finishes if end.box == box]) / often
        return more_often * (later - other.later)

    def _despite(self) -> Odds | None:
        """The prize that the other choice has or goes for, if it is much likelier to get it."""
        held = self.other.keep or ()
        edges = [
            edge
            for edge in self._edges(self.other)
            if edge.more_often >= STRIKING and (edge.prize.box or held.count(edge.prize.face) > 1)
        ]
        for edge in sorted(edges, key=lambda edge: edge.more_often, reverse=True):
            odds = self._odds(edge.prize)
            if odds.other - odds.better >= LONG_SHOT and self._may_name(odds.prize, odds.other):
                return odds
        return None

    def _best_odds(self, edges: list[_Edge]) -> Odds | None:
        """A likely prize teaches more than a long shot, and a box's name more than a count."""

        def appeal(edge: _Edge) -> tuple[bool, bool, float]:
            return edge.often >= LONG_SHOT, edge.prize.box is not None, edge.points

        for edge in sorted(edges, key=appeal, reverse=True):
            odds = self._odds(edge.prize)
            if differ(odds.better, odds.other) and self._may_name(odds.prize, odds.better):
                return odds
        return None

    def _may_name(self, prize: Prize, chance: float) -> bool:
        """Nobody "goes for" what the dice already show: it is kept for certain, or broken up."""
        return chance == 1 or not prize.is_shown(self.rules, self.dice)

    def _edges(self, choice: Choice) -> list[_Edge]:
        """For each prize that `choice` plays for, and ends with more often than its rival.

        An edge's points are how much more often the turn ends with the prize, times how much more
        a turn with it is worth than one without, over both choices' turns.
        """
        own, rival = (self.ours, self.theirs) if choice is self.better else (self.theirs, self.ours)
        if choice.keep is None:
            prizes = [prize for prize in combinations_wanted(self.card) if prize.box == choice.box]
        else:
            prizes = combinations_wanted(self.card)
            for face in self._collected(choice.keep):
                prizes += more_of(face, choice.keep)
        edges = []
        total = sum([end.share * end.worth for end in own.finishes + rival.finishes])
        for prize in prizes:
            with_it = [
                [end for end in side.finishes if prize.is_shown(self.rules, end.dice)]
                for side in (own, rival)
            ]
            often, rivals = (sum([end.share for end in ends]) for ends in with_it)
            if often - rivals > 1e-9:
                worth = sum([end.share * end.worth for ends in with_it for end in ends])
                lead = worth / (often + rivals) - (total - worth) / (2 - often - rivals)
                edges.append(_Edge(prize, often, often - rivals, (often - rivals) * lead))
        return edges

    def _collected(self, keep: Dice) -> list[int]:
        """The faces that a hold collects: its only one, or for none those of the free boxes."""
        if keep:
            return [keep[0]] if len(set(keep)) == 1 else []
        free = [face for face, box in enumerate(self.rules.upper, 1) if box not in self.card.boxes]
        return free if len(free) == 1 else []

    def _odds(self, prize: Prize) -> Odds:
        return Odds(prize, self._chance(prize, self.better), self._chance(prize, self.other))

    def _chance(self, prize: Prize, choice: Choice) -> float:
        if choice.keep is None:
            return float(prize.is_shown(self.rules, self.dice))
        return chance_of(self.rules, prize, choice.keep, self.rolls_left)

    @staticmethod
    def _used_up(side: Account, box: str) -> float:
        return side.share(lambda end: end.box == box)
