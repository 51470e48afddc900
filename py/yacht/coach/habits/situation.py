"""A decision as a player sees it, in the words that rules of thumb use. It knows no table."""

from collections.abc import Iterable
from functools import cache

from ...card import Card
from ...dice import DICE, FACES, Dice
from ...rules import ROLLS, YACHT, Rules
from ...rules.kinds import kinds
from ..holds import WHOLE_ROLLS, holds_of
from ..states import State, upper_room

# A box, or the faces to hold in rising order.
Option = str | Dice

# A straight that pays less is not worth more than collecting a face.
RICH_STRAIGHT = 30


class Situation:
    def __init__(self, card: Card, dice: Iterable[int], rolls_left: int) -> None:
        self.card, self.rules, self.rolls_left = card, card.rules, rolls_left
        self.dice = tuple(sorted(dice))
        self.kinds = kinds(self.rules)
        self.points = card.options(self.dice, first_roll=rolls_left == ROLLS - 1)
        """Of each legal box."""
        self.holds = sorted(holds_of(self.dice)) if rolls_left else []
        self.progress = len(card.boxes) / self.rules.rounds
        """The share of the card that is filled."""
        self.repeated = [face for face in FACES if self.dice.count(face) > 1]
        self.face = max(self.dice, key=lambda face: (self.dice.count(face), face))
        """The commonest, and of those the highest."""
        self.alike = self.dice.count(self.face)
        self._straights_to_make = [
            box
            for box in self.rules.lower
            if box in self.kinds.straights and self.points.get(box) == 0
        ]

    def all_of(self, face: int) -> Dice:
        return (face,) * self.dice.count(face)

    def box_of(self, face: int) -> str:
        return self.rules.upper[face - 1]

    def is_free(self, box: str) -> bool:
        return box not in self.card.boxes

    def wants(self, face: int) -> bool:
        """Whether the face's own upper box is free."""
        return self.is_free(self.box_of(face))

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
        """The faces of a fifth die that would complete a free straight not yet made, and which."""
        return {
            face: box
            for box in self._straights_to_make
            for face in _completing(self.rules, box, hold)
        }

    @property
    def cheap_box(self) -> str | None:
        """Of the free Ones and Twos, the one that these dice leave least short of par."""
        boxes = [box for box in self.rules.upper[:2] if box in self.points]
        return min(boxes, key=lambda box: self.rules.par[box] - self.points[box], default=None)

    @property
    def long_shots(self) -> list[str]:
        """Those that would take a zero."""
        return [box for box in long_shots(self.rules) if self.points.get(box) == 0]

    @property
    def is_bonus_at_stake(self) -> bool:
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
def shape(hold: Dice) -> tuple[int, ...]:
    """How many there are of each face, most first.

    >>> shape((2, 5, 5))
    (2, 1)
    """
    return tuple(sorted(map(hold.count, set(hold)), reverse=True))


@cache
def _completing(rules: Rules, box: str, hold: Dice) -> list[int]:
    if len(hold) != DICE - 1:
        return []
    return [face for face in FACES if rules.points((*hold, face), box)]
