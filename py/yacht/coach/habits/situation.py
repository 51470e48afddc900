"""A decision as a player sees it, in the words that rules of thumb use. It needs no solver."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from ...card import Card
from ...dice import DICE, FACES, Dice
from ...rules import ROLLS, YACHT, Rules
from ...rules.kinds import kinds
from ...rules.scoring import has_run
from ..holds import WHOLE_ROLLS, holds_of
from ..states import State, upper_room

# A box, or the faces to hold in rising order.
Option = str | Dice

# A straight that pays less is not worth more than collecting a face.
RICH_STRAIGHT = 30
# Under this sum, Chance pays less than it will for the bad turn that it is kept for.
POOR_SUM = 20


class Fork(NamedTuple):
    """What one habit comes to in one situation."""

    tempting: Sequence[Option] = ()
    """The moves that a player with the habit makes."""
    instead: Option | None = None
    """The move of the habit's rule of thumb, where the rule speaks."""
    neglected: Sequence[Option] | None = None
    """The moves that the habit overlooks. None stands for all that do not tempt."""


NO_FORK = Fork()


class Situation:
    def __init__(self, card: Card, dice: Iterable[int], rolls_left: int) -> None:
        self.card, self.rules, self.rolls_left = card, card.rules, rolls_left
        self.dice = tuple(sorted(dice))
        self.kinds = kinds(self.rules)
        self.points = card.options(self.dice, first_roll=rolls_left == ROLLS - 1)
        """What each legal box would pay, in the card's order."""
        self.holds = _sorted_holds(self.dice) if rolls_left else []
        self.share_filled = len(card.boxes) / self.rules.rounds
        self.repeated = [face for face in FACES if self.dice.count(face) > 1]
        self.face = max(self.dice, key=lambda face: (self.dice.count(face), face))
        """The commonest face, and of several the highest."""
        self.alike = self.dice.count(self.face)
        self.missing_straights = [
            box for box, points in self.points.items() if box in self.kinds.straights and not points
        ]
        """The free straights that these dice do not make."""

    def all_of(self, face: int) -> Dice:
        return (face,) * self.dice.count(face)

    def box_of(self, face: int) -> str:
        return self.rules.upper[face - 1]

    def wants(self, face: int) -> bool:
        """Whether the face's own upper box is free."""
        return self.box_of(face) not in self.card.boxes

    def paying(self, boxes: Iterable[str]) -> list[str]:
        """Those of the boxes that would take these dice for more than zero."""
        return [box for box in boxes if self.points.get(box)]

    def collect(self, faces: Iterable[int]) -> Dice | None:
        """The hold of one of these faces: a trio, else a wanted one, else the most and highest."""

        def appeal(face: int) -> tuple[bool, bool, int, int]:
            count = self.dice.count(face)
            return count > 2, self.wants(face), count, face

        hold = self.all_of(max(faces, key=appeal, default=0))
        return hold if hold and hold in self.holds else None

    def outs(self, hold: Dice) -> dict[int, str]:
        """The faces of a fifth die that would complete a missing straight, and which straight."""
        return {
            face: box
            for box in self.missing_straights
            for face in _completing(self.rules, box, hold)
        }

    def best_draw(self, holds: Iterable[Dice]) -> Dice | None:
        """Of these holds, the one that most faces of a fifth die turn into a straight."""
        return max(filter(self.outs, holds), key=lambda hold: len(self.outs(hold)), default=None)

    def is_towards_a_straight(self, hold: Dice) -> bool:
        """Whether it is two or more different faces that all belong in one missing straight."""
        return len(set(hold)) == len(hold) > 1 and any(
            run.issuperset(hold) for box in self.missing_straights for run in _runs(self.rules, box)
        )

    @cached_property
    def made(self) -> str | None:
        """The free straight, full house or five alike that these dice make, the richest first."""
        return max(self.paying(hands(self.rules)), key=self.points.__getitem__, default=None)

    @cached_property
    def boxes_for_alike(self) -> list[str]:
        """The lower boxes that the commonest face makes by itself, whatever the other dice show."""
        others = [face for face in FACES if face != self.face][::2]
        bare = (*self.all_of(self.face), *others)[:DICE]
        boxes = [box for box in self.rules.lower if box not in self.kinds.catch_alls]
        return [box for box in boxes if self.alike > 1 and self.rules.points(bare, box)]

    @cached_property
    def plain_move(self) -> Option | None:
        """With rolls left: four in a row, a made hand, three alike, or a wanted face."""
        runs = [hold for hold in self.holds if self.outs(hold) and has_run(hold, len(hold))]
        faces = [face for face in self.dice if self.wants(face) or self.dice.count(face) > 2]
        return self.best_draw(runs) or self.made or self.collect(faces)

    @cached_property
    def fitting_box(self) -> str | None:
        """A made hand, or else the upper box of three alike, or else their richest lower box."""
        homes = sorted(self.paying(self.boxes_for_alike), key=lambda box: -self.points[box])
        if self.alike > 2 and self.box_of(self.face) in self.points:
            is_rich = homes and not self.rules.upper_bonus
            homes.insert(1 if is_rich else 0, self.box_of(self.face))
        return self.made or (homes[0] if homes and self.alike > 2 else None)

    @property
    def plain_box(self) -> str | None:
        return self.fitting_box or self.box_for_a_poor_roll

    @property
    def box_for_a_poor_roll(self) -> str | None:
        """Ones or Twos if they pay for two dice, or else a long shot other than five alike."""
        if not self.is_poor:
            return None
        pays = self.cheap_box in [self.box_of(face) for face in self.repeated]
        spare = [box for box in self.long_shots if box != YACHT and not pays]
        return spare[0] if spare else self.cheap_box

    @cached_property
    def is_poor(self) -> bool:
        """Whether the dice fit nothing: no lower box but Chance, and that for under `POOR_SUM`.

        With no upper bonus to lose, a pair above 2s fits its upper box well enough.
        """
        spare = self.kinds.catch_alls if sum(self.dice) < POOR_SUM else ()
        has_pair = any(face > 2 and self.wants(face) for face in self.repeated)
        if self.fitting_box or (has_pair and not self.rules.upper_bonus):
            return False
        return set(self.paying(self.rules.lower)).issubset(spare)

    @property
    def cheap_box(self) -> str | None:
        """Of the free Ones and Twos, the one that these dice leave least short of par."""
        boxes = [box for box in self.rules.upper[:2] if box in self.points]
        return min(boxes, key=lambda box: self.rules.par[box] - self.points[box], default=None)

    @property
    def long_shots(self) -> list[str]:
        """The free long shots that these dice do not make."""
        return [box for box in long_shots(self.rules) if self.points.get(box) == 0]

    @property
    def helps_the_bonus(self) -> bool:
        """Whether three or four alike fit a free upper box, with the upper bonus still open."""
        if self.alike not in (3, 4) or not self.wants(self.face):
            return False
        state = State.of(self.card)
        return 0 < self.rules.upper_goal - state.subtotal <= upper_room(state)


@cache
def long_shots(rules: Rules) -> list[str]:
    """The boxes that seldom pay, the first to give up first: poor straights, and five alike."""
    poor = [
        box
        for box in rules.lower
        if box in kinds(rules).straights
        and 0 < rules.fixed_points.get(box, 0) < RICH_STRAIGHT
        and sum(map(rules.scoring[box].needs, WHOLE_ROLLS)) == 1
    ]
    return [*poor, *rules.after_yacht, YACHT]


@cache
def hands(rules: Rules) -> list[str]:
    """The boxes whose dice cannot be improved in that box: straights, full house, five alike."""
    whole = {*kinds(rules).straights, "full_house", YACHT, *rules.after_yacht}
    return [box for box in rules.lower if box in whole]


@cache
def shape(hold: Dice) -> tuple[int, ...]:
    """How many there are of each face, most first.

    >>> shape((2, 5, 5))
    (2, 1)
    """
    return tuple(sorted(map(hold.count, set(hold)), reverse=True))


@cache
def _sorted_holds(dice: Dice) -> list[Dice]:
    return sorted(holds_of(dice))


@cache
def _runs(rules: Rules, straight: str) -> list[frozenset[int]]:
    """The smallest sets of faces that make a straight."""
    runs = {frozenset(roll) for roll in WHOLE_ROLLS if rules.points(roll, straight)}
    return [run for run in runs if not any(other < run for other in runs)]


@cache
def _completing(rules: Rules, box: str, hold: Dice) -> list[int]:
    if len(hold) != DICE - 1:
        return []
    return [face for face in FACES if rules.points((*hold, face), box)]
