"""One player's scorecard."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from . import rules
from .dice import Dice, as_dice, whole_number
from .errors import IllegalMove, Refusal, brief
from .rules import BOXES, UPPER, Box


def as_box(box: object) -> Box:
    if isinstance(box, str) and box in BOXES:
        return Box(box)
    raise Refusal("bad_box", f"there is no box {brief(box)}; the boxes are {', '.join(BOXES)}")


class Card:
    """The filled boxes and the number of Yacht bonuses. Immutable.

    >>> card = Card({"fours": 12, "yacht": 50})
    >>> card.score((4, 4, 4, 4, 4), "large_straight").total
    202
    """

    __slots__ = ("_boxes", "_yacht_bonuses")
    _boxes: dict[Box, int]
    _yacht_bonuses: int

    def __init__(
        self, boxes: Mapping[Box, int] | Mapping[str, int] | None = None, yacht_bonuses: int = 0
    ) -> None:
        if not isinstance(boxes, Mapping | None):
            raise Refusal("bad_box", f"a card maps boxes to points, not {brief(boxes)}")
        self._boxes = {
            as_box(box): _checked_points(as_box(box), points)
            for box, points in (boxes or {}).items()
        }
        self._yacht_bonuses = self._checked_bonuses(yacht_bonuses)

    @property
    def boxes(self) -> Mapping[Box, int]:
        """The points in each filled box."""
        return MappingProxyType(self._boxes)

    @property
    def yacht_bonuses(self) -> int:
        """How many Yacht bonuses were earned."""
        return self._yacht_bonuses

    @property
    def yacht_scored(self) -> bool:
        """Whether the yacht box holds 50, so that another five-alike earns a bonus."""
        return bool(self._boxes.get(Box.YACHT))

    @property
    def upper_subtotal(self) -> int:
        return sum([self._boxes.get(box, 0) for box in UPPER])

    @property
    def upper_bonus(self) -> int:
        return rules.upper_bonus(self.upper_subtotal)

    @property
    def yacht_bonus(self) -> int:
        """The points of all the Yacht bonuses."""
        return self._yacht_bonuses * rules.YACHT_BONUS

    @property
    def total(self) -> int:
        """The boxes and both bonuses."""
        return sum(self._boxes.values()) + self.upper_bonus + self.yacht_bonus

    @property
    def is_full(self) -> bool:
        return len(self._boxes) == len(BOXES)

    def options(self, dice: Iterable[int]) -> dict[Box, int]:
        """The legal boxes for these dice and the points of each, bonuses aside."""
        return rules.options(self._boxes, as_dice(dice))

    def score(self, dice: Iterable[int], box: Box | str) -> "Card":
        """A new card with these dice written in `box`."""
        dice, box = as_dice(dice), as_box(box)
        legal = rules.options(self._boxes, dice)
        if box not in legal:
            raise self._why_illegal(dice, box)
        bonuses = self._yacht_bonuses + rules.earns_yacht_bonus(self.yacht_scored, dice)
        return Card._unchecked({**self._boxes, box: legal[box]}, bonuses)

    @staticmethod
    def _unchecked(boxes: dict[Box, int], yacht_bonuses: int) -> "Card":
        """A card from figures that the engine itself produced, without the cost of checking."""
        card = object.__new__(Card)
        card._boxes, card._yacht_bonuses = boxes, yacht_bonuses
        return card

    def _why_illegal(self, dice: Dice, box: Box) -> IllegalMove:
        if box in self._boxes:
            return IllegalMove("box_filled", f"the box {box} is already filled", box=box)
        own_box_free = rules.joker(self._boxes, dice) is rules.Joker.OWN_BOX
        place = rules.own_box(dice) if own_box_free else "a free lower box"
        return IllegalMove("joker_forced", f"this joker must go in {place}, not in {box}", box=box)

    def _checked_bonuses(self, bonuses: object) -> int:
        count = whole_number(bonuses)
        most = len(self._boxes) - 1 if self.yacht_scored else 0
        if count is None or not 0 <= count <= most:
            raise Refusal(
                "bad_bonuses",
                f"yacht_bonuses cannot be {brief(bonuses)} on this card: each needs 50 in the "
                f"yacht box and another filled box, which allows {most}",
                most=most,
            )
        return count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self._boxes, self._yacht_bonuses) == (other._boxes, other._yacht_bonuses)

    def __hash__(self) -> int:
        return hash((frozenset(self._boxes.items()), self._yacht_bonuses))

    def __repr__(self) -> str:
        boxes = {box.value: self._boxes[box] for box in BOXES if box in self._boxes}
        bonuses = f", yacht_bonuses={self._yacht_bonuses}" if self._yacht_bonuses else ""
        return f"Card({boxes}{bonuses})"


def _checked_points(box: Box, points: object) -> int:
    number = whole_number(points)
    if number is None or number not in rules.possible_points(box):
        raise Refusal("bad_points", f"the box {box} cannot hold {brief(points)}", box=box)
    return number
