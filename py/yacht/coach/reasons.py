"""Why one choice beats another: the one fact that accounts best for the gap, in exact figures.

Every `better` and `other` below is the same figure for each of the two choices.
"""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from math import sqrt
from typing import Literal, NamedTuple, TypedDict

from ..card import Card
from ..dice import DICE, FACES, Dice
from ..rules import ROLLS, YACHT, Rules
from .advice import Choice, for_the_mean, outcomes
from .bonus import upper_bonus_chance
from .ranking import settled
from .states import State, banked
from .turn import Ending, endings_of
from .values import value

# Means closer than this read alike to a tenth of a point.
TIE = 0.05
# The least difference between two chances that is worth a sentence, and one that leads.
NOTICEABLE = 0.01
STRIKING = 0.05


class Prize(TypedDict):
    """Points in a box, never a zero: `least` or more, or any if that is 0."""

    box: str
    least: int
    isBonus: bool
    """Five alike for a Yacht bonus, wherever it is written."""


class PlainReason(TypedDict):
    """There is no other choice, or the two are worth the same."""

    kind: Literal["only", "equal"]


class ComparedReason(TypedDict):
    """The chance of the upper bonus, of ending the turn on a zero or of winning the game; the
    mean points of this turn; or those of the turns after it."""

    kind: Literal["bonus", "zero", "win", "points", "later"]
    better: float
    other: float


class TargetReason(TypedDict):
    kind: Literal["target"]
    target: int
    better: float
    other: float


class MakesReason(TypedDict):
    """How often the turn wins a prize. `other` is of `otherPrize`, if it goes for another."""

    kind: Literal["makes"]
    prize: Prize
    otherPrize: Prize | None
    better: float
    other: float


class SparesReason(TypedDict):
    """How often the turn leaves free the box that takes any roll."""

    kind: Literal["spares"]
    box: str
    better: float
    other: float


class FreeRollReason(TypedDict):
    """The hold keeps what the other choice would score, and may win a prize."""

    kind: Literal["free_roll"]
    box: str
    points: int
    prize: Prize
    better: float


class SpendsReason(TypedDict):
    """The other choice fills a lower box instead of rolling, and the later turns lose by it."""

    kind: Literal["spends"]
    later: float


class TradesReason(TypedDict):
    """Between two boxes: what the better one gains now and later. One may be negative."""

    kind: Literal["trades"]
    box: str
    otherBox: str
    now: int
    later: float


Reason = (
    PlainReason
    | ComparedReason
    | TargetReason
    | MakesReason
    | SparesReason
    | FreeRollReason
    | SpendsReason
    | TradesReason
)


class Account(NamedTuple):
    """Where a choice's points come from. With the points banked, they add up to its mean."""

    endings: dict[Ending, float]
    turn: float
    bonus_chance: float
    later: float
    """The boxes of the later turns, the upper bonus aside."""


def account(
    card: Card, dice: Dice, rolls_left: int, choice: Choice, target: int | None = None
) -> Account:
    state = State.of(card)
    if choice.keep is None:
        legal = endings_of(state, dice, first_roll=rolls_left == ROLLS - 1)
        endings = {ending: 1.0 for ending in legal if ending[0] == choice.box}
    else:
        endings = outcomes(card, choice.keep, rolls_left, target)
    turn = bonus_chance = to_come = 0.0
    for (box, points, bonus), share in endings.items():
        after = state.after(box, points)
        turn += share * (points + bonus)
        bonus_chance += share * upper_bonus_chance(after)
        to_come += share * value(after)
    bonus_chance = settled(bonus_chance)
    return Account(endings, turn, bonus_chance, to_come - card.rules.upper_bonus * bonus_chance)


def alternative(
    card: Card, dice: Dice, rolls_left: int, choices: Sequence[Choice]
) -> Choice | None:
    """What to explain the first of `choices` against: the tempting choice, or the next best."""
    best, *others = choices
    worse = [choice for choice in others if is_worse(choice, best)]
    tempting = [max(choices, key=lambda choice: choice.expected)]
    if best.box:
        pays = card.options(dice, first_roll=rolls_left == ROLLS - 1)
        most = max(pays.values())
        tempting += [c for c in others if c.box and pays[c.box] == most > pays[best.box]]
    return next(
        (choice for choice in tempting if choice in worse), next(iter(worse or others), None)
    )


def explain(
    card: Card,
    dice: Dice,
    rolls_left: int,
    better: Choice,
    other: Choice | None,
    target: int | None = None,
) -> Reason:
    """Why `better` ranks above `other`. Both are from `advise`, given this same `target`.

    >>> from yacht import advise
    >>> card, dice = Card(), (2, 3, 4, 5, 5)
    >>> choices = advise(card, dice, 1)
    >>> stop = next(choice for choice in choices if choice.box == "small_straight")
    >>> reason = explain(card, dice, 1, choices[0], stop)
    >>> print(reason["kind"], reason["prize"]["box"], round(reason["better"], 3))
    free_roll large_straight 0.333
    """
    if other is None:
        return PlainReason(kind="only")
    if target is not None and is_likelier(better, other):
        ours, theirs = better.probability or 0.0, other.probability or 0.0
        return TargetReason(kind="target", target=target, better=ours, other=theirs)
    if better.expected - other.expected < TIE:
        return PlainReason(kind="equal")
    accounts = (account(card, dice, rolls_left, choice, target) for choice in (better, other))
    return _Comparison(card, better, other, *accounts).reason()


def is_likelier(better: Choice, other: Choice) -> bool:
    return settled(better.probability or 0.0) > settled(other.probability or 0.0)


def is_worse(choice: Choice, best: Choice) -> bool:
    """For the aim that ranked them, by more than a tie."""
    return is_likelier(best, choice) or best.expected - choice.expected >= TIE


class _Event(NamedTuple):
    """A way for the turn to end: its chance after each choice, and its part of the gap."""

    better: float
    other: float
    weight: float

    @property
    def appeal(self) -> float:
        """Of two events that account for as much, the commoner is the better lesson."""
        return self.weight * sqrt(max(self.better, self.other))


class _Comparison:
    """Each kind of reason is a method that gives None where it would not be the true one."""

    def __init__(
        self, card: Card, better: Choice, other: Choice, ours: Account, theirs: Account
    ) -> None:
        self.card, self.rules, self.state = card, card.rules, State.of(card)
        self.better, self.other, self.ours, self.theirs = better, other, ours, theirs
        self.gap = better.expected - other.expected
        rate, level = for_the_mean(self.state).ending, other.expected - banked(card)
        # The gap is the sum, over endings, of the share gained times the ending's lead on `other`.
        self.leads = {ending: rate(*ending) - level for ending in ours.endings | theirs.endings}
        self.prizes = self._prizes()

    def reason(self) -> Reason:
        return (
            self._free_roll()
            or self._bonus(STRIKING)
            or self._trades()
            or self._spends()
            or self._telling_event()
            or self._bonus(NOTICEABLE)
            or self._mean_points()
        )

    def _free_roll(self) -> Reason | None:
        keep, box = self.better.keep, self.other.box
        if keep is None or box is None:
            return None
        ((_, points, bonus),) = self.theirs.endings
        rolls = combinations_with_replacement(FACES, DICE - len(keep))
        if bonus or any(self.card.options(keep + new).get(box, 0) < points for new in rolls):
            return None
        prizes = [item for item in self.prizes if _is_clear(item[1].better, item[1].other)]
        if not prizes:
            return None
        prize, event = max(prizes, key=lambda item: item[1].appeal)
        return FreeRollReason(
            kind="free_roll", box=box, points=points, prize=prize, better=event.better
        )

    def _bonus(self, least: float) -> Reason | None:
        better, other = self.ours.bonus_chance, self.theirs.bonus_chance
        gain = (better - other) * self.rules.upper_bonus
        pays_more = self.ours.turn - self.theirs.turn if self.better.box else 0
        if better - other < least or gain < max(self.gap / 2, pays_more):
            return None
        return ComparedReason(kind="bonus", better=better, other=other)

    def _trades(self) -> Reason | None:
        box, other_box = self.better.box, self.other.box
        if box is None or other_box is None:
            return None
        now = round(self.ours.turn - self.theirs.turn)
        return TradesReason(
            kind="trades", box=box, otherBox=other_box, now=now, later=self.gap - now
        )

    def _spends(self) -> Reason | None:
        box, now = self.other.box, self.ours.turn - self.theirs.turn
        if box is None or box in self.rules.upper or now > self.gap / 2:
            return None
        if self._event(_in_box(box)).better > 1 / 2:
            return None
        return SpendsReason(kind="spends", later=self.gap - now)

    def _telling_event(self) -> Reason | None:
        found: list[tuple[_Event, Reason]] = [
            (event, makes)
            for prize, event in self.prizes
            if _is_clear(event.better, event.other) and (makes := self._makes(prize, event))
        ]
        zero = self._event(lambda box, points, bonus: not points + bonus)
        if _is_clear(zero.other, zero.better):
            found.append((zero, ComparedReason(kind="zero", better=zero.better, other=zero.other)))
        for box in self.state.free:
            if _takes_any_roll(self.rules, box):
                spent = self._event(_in_box(box))
                if _is_clear(spent.other, spent.better):
                    better, other = 1 - spent.better, 1 - spent.other
                    spares = SparesReason(kind="spares", box=box, better=better, other=other)
                    found.append((spent, spares))
        weighty = [item for item in found if item[0].weight >= self.gap / 4]
        return max(weighty, key=lambda item: item[0].appeal)[1] if weighty else None

    def _makes(self, prize: Prize, event: _Event) -> Reason | None:
        """Names the other choice's own prize too, where leaving it out would be one-sided."""
        theirs = [
            (other_prize, rival)
            for other_prize, rival in self.prizes
            if other_prize["box"] != prize["box"] and rival.better < rival.other / 2
            if -rival.weight >= event.weight / 2
        ]
        if not theirs or event.other > event.better / 2:
            return MakesReason(
                kind="makes", prize=prize, otherPrize=None, better=event.better, other=event.other
            )
        other_prize, rival = min(theirs, key=lambda item: item[1].appeal)
        # A long shot that beats a likely prize is true, but teaches the wrong thing.
        if event.better < rival.other / 2:
            return None
        return MakesReason(
            kind="makes",
            prize=prize,
            otherPrize=other_prize,
            better=event.better,
            other=rival.other,
        )

    def _mean_points(self) -> Reason:
        ours, theirs = self.ours, self.theirs
        if ours.turn - theirs.turn >= self.gap / 2:
            return ComparedReason(kind="points", better=ours.turn, other=theirs.turn)
        better, other = (a.later + a.bonus_chance * self.rules.upper_bonus for a in (ours, theirs))
        return ComparedReason(kind="later", better=better, other=other)

    def _prizes(self) -> list[tuple[Prize, _Event]]:
        """Those that either choice may win."""
        rules, prizes = self.rules, []
        made = {(box, points * (box in rules.upper)) for box, points, _ in self.leads if points}
        for box, least in sorted(made):
            if not _takes_any_roll(rules, box):
                event = self._event(_in_box(box, least or 1))
                prizes.append((Prize(box=box, least=least, isBonus=False), event))
        if any(bonus for _, _, bonus in self.leads):
            event = self._event(lambda box, points, bonus: bonus > 0)
            prizes.append((Prize(box=YACHT, least=0, isBonus=True), event))
        return prizes

    def _event(self, happens: Callable[[str, int, int], bool]) -> _Event:
        better = other = weight = 0.0
        for ending, lead in self.leads.items():
            if happens(*ending):
                ours, theirs = self.ours.endings.get(ending, 0), self.theirs.endings.get(ending, 0)
                better, other, weight = (
                    better + ours,
                    other + theirs,
                    weight + (ours - theirs) * lead,
                )
        return _Event(settled(better), settled(other), weight)


def _in_box(wanted: str, least: int = 0) -> Callable[[str, int, int], bool]:
    return lambda box, points, _: box == wanted and points >= least


def _takes_any_roll(rules: Rules, box: str) -> bool:
    return 0 not in rules.possible_points(box)


def _is_clear(more: float, less: float) -> bool:
    """Whether two chances still differ once rounded for a sentence; small ones keep a decimal."""
    return more - less >= (NOTICEABLE if more >= STRIKING else NOTICEABLE / 3)
