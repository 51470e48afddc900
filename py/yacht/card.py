"""One player's scorecard."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from types import MappingProxyType

from .arguments import whole_number
from .dice import DICE, FACES, Dice, as_dice
from .errors import IllegalMove, Refusal, brief
from .rules import MAIN, YACHT, Joker, Rules, find


class Card:
    """The filled boxes and the number of Yacht bonuses, under one rule set. Immutable.

    >>> card = Card({"fours": 12, "yacht": 50})
    >>> card.score((4, 4, 4, 4, 4), "large_straight").total
    202
    >>> Card(rules="generala").options((2, 2, 5, 5, 5), first_roll=True)["full_house"]
    35
    """

    __slots__ = ("_boxes", "_rules", "_yacht_bonuses")
    _boxes: dict[str, int]
    _rules: Rules
    _yacht_bonuses: int

    def __init__(
        self,
        boxes: Mapping[str, int] | None = None,
        yacht_bonuses: int = 0,
        rules: Rules | str = MAIN,
    ) -> None:
        self._rules = find(rules)
        self._boxes = _checked_boxes(self._rules, {} if boxes is None else boxes)
        self._yacht_bonuses = self._checked_bonuses(yacht_bonuses)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def boxes(self) -> Mapping[str, int]:
        """The points in each filled box."""
        return MappingProxyType(self._boxes)

    @property
    def yacht_bonuses(self) -> int:
        """How many Yacht bonuses were earned."""
        return self._yacht_bonuses

    @property
    def yacht_scored(self) -> bool:
        """Whether the yacht box is made, so that another five alike earns a bonus or a double."""
        return bool(self._boxes.get(YACHT))

    @property
    def upper_subtotal(self) -> int:
        return sum([self._boxes.get(box, 0) for box in self._rules.upper])

    @property
    def upper_bonus(self) -> int:
        return self._rules.upper_bonus_at(self.upper_subtotal)

    @property
    def yacht_bonus(self) -> int:
        """The points of all the Yacht bonuses."""
        return self._yacht_bonuses * self._rules.yacht_bonus

    @property
    def total(self) -> int:
        """The boxes and both bonuses."""
        return sum(self._boxes.values()) + self.upper_bonus + self.yacht_bonus

    @property
    def is_full(self) -> bool:
        return len(self._boxes) == self._rules.rounds

    def options(self, dice: Iterable[int], first_roll: bool = False) -> dict[str, int]:
        """The legal boxes for these dice and the points of each, bonuses aside."""
        return self._rules.options(self._boxes, self.yacht_scored, as_dice(dice), first_roll)

    def score(self, dice: Iterable[int], box: str, first_roll: bool = False) -> "Card":
        """A new card with these dice written in `box`."""
        rules, yacht_scored = self._rules, self.yacht_scored
        dice, box = as_dice(dice), rules.known_box(box)
        legal = rules.options(self._boxes, yacht_scored, dice, first_roll)
        if box not in legal:
            raise self._why_illegal(dice, box)
        # The engine's own figures need none of the constructor's checks.
        card = object.__new__(Card)
        card._rules, card._boxes = rules, {**self._boxes, box: legal[box]}
        card._yacht_bonuses = self._yacht_bonuses + bool(rules.yacht_bonus_for(yacht_scored, dice))
        return card

    def _why_illegal(self, dice: Dice, box: str) -> IllegalMove:
        if box in self._boxes:
            return IllegalMove("box_filled", f"the box {box} is already filled", box=box)
        own_box_free = self._rules.joker(self._boxes, dice) is Joker.OWN_BOX
        place = self._rules.own_box(dice) if own_box_free else "a free lower box"
        return IllegalMove("joker_forced", f"this joker must go in {place}, not in {box}", box=box)

    def _checked_bonuses(self, bonuses: object) -> int:
        count = whole_number(bonuses)
        if count == 0:
            return 0
        most = _possible_bonuses(self._rules, self._boxes)
        if count is None or not 0 <= count <= most:
            cause = (
                "each needs a made yacht box and another box that five alike could have "
                f"filled after it, which allows {most}"
                if self._rules.yacht_bonus
                else f"{self._rules.id} has no Yacht bonus"
            )
            message = f"yacht_bonuses cannot be {brief(bonuses)} on this card: {cause}"
            raise Refusal("bad_bonuses", message, most=most)
        return count

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        same_boxes = self._rules is other._rules and self._boxes == other._boxes
        return same_boxes and self._yacht_bonuses == other._yacht_bonuses

    def __hash__(self) -> int:
        return hash((self._rules, frozenset(self._boxes.items()), self._yacht_bonuses))

    def __repr__(self) -> str:
        boxes = {str(box): self._boxes[box] for box in self._rules.boxes if box in self._boxes}
        bonuses = f", yacht_bonuses={self._yacht_bonuses}" if self._yacht_bonuses else ""
        rules = "" if self._rules is MAIN else f", rules={self._rules.id!r}"
        return f"Card({boxes}{bonuses}{rules})"

    def __str__(self) -> str:
        """A scorecard: a line for each box and bonus, with `-` in a free box."""
        rules = self._rules
        upper, lower = (
            [(str(box), str(self._boxes.get(box, "-"))) for box in section]
            for section in (rules.upper, rules.lower)
        )
        if rules.upper_bonus:
            progress = f"{self.upper_subtotal}/{rules.upper_goal}"
            upper.append((f"upper bonus {progress}", str(self.upper_bonus)))
        if rules.yacht_bonus:
            lower.append(("yacht bonus", str(self.yacht_bonus)))
        sections = (upper, lower, [("total", str(self.total))])
        blocks = ["\n".join(f"{name:<19}{cell:>5}" for name, cell in rows) for rows in sections]
        return f"\n{'-' * 24}\n".join([rules.id, *blocks])


def _possible_bonuses(rules: Rules, boxes: Mapping[str, int]) -> int:
    if not rules.yacht_bonus or not boxes.get(YACHT):
        return 0
    if rules.joker_rule == "forced":
        return _most_forced_jokers(rules, boxes)
    # Nothing is forced, so each box counts by itself: filled at once, or after all the others.
    alikes = [(face,) * DICE for face in FACES]
    return sum(
        any(
            rules.options(filled, True, dice)[box] == boxes[box]
            for filled in ({YACHT}, boxes.keys() - {box})
            for dice in alikes
        )
        for box in boxes
        if box != YACHT
    )


def _most_forced_jokers(rules: Rules, boxes: Mapping[str, int]) -> int:
    alikes = {rules.own_box(dice): dice for dice in [(face,) * DICE for face in FACES]}
    upper = [box for box in rules.upper if box in boxes]
    lower = [box for box in rules.lower if box in boxes and box != YACHT]
    in_own_box = sum([boxes[box] == sum(alikes[box]) for box in upper])

    def in_lower_boxes(zeroed: tuple[str, ...]) -> int:
        # A joker goes below only if its own box is filled, and those that it zeroes come last.
        jokers = [alikes[box] for box in upper if box not in zeroed]
        return sum([boxes[box] in map(rules.scoring[box].full_points, jokers) for box in lower])

    # It zeroes an upper box only when the lower section is full, and its own box is another.
    zeros = [box for box in upper if not boxes[box]] if set(rules.lower) <= set(boxes) else []
    ways = [zeroed for count in range(len(upper)) for zeroed in combinations(zeros, count)]
    return in_own_box + max([len(zeroed) + in_lower_boxes(zeroed) for zeroed in ways], default=0)


def _checked_boxes(rules: Rules, given: object) -> dict[str, int]:
    if not isinstance(given, Mapping):
        raise Refusal("bad_box", f"a card maps boxes to points, not {brief(given)}")
    boxes = {}
    for name, points in given.items():
        box, number = rules.known_box(name), whole_number(points)
        if number is None or number not in rules.possible_points(box):
            message = f"the box {box} cannot hold {brief(points)}"
            raise Refusal("bad_points", message, box=box, rules=rules.id)
        boxes[box] = number
    for box in rules.after_yacht:
        if boxes.get(box) and not boxes.get(YACHT):
            message = f"the box {box} cannot hold {boxes[box]} unless the box {YACHT} is made"
            raise Refusal("bad_points", message, box=box, rules=rules.id, needs=YACHT)
    return boxes
