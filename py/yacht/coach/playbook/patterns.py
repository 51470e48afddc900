"""The vocabulary of every playbook: patterns of dice to hold, and the rules made of them."""

from collections.abc import Callable, Container
from itertools import combinations
from typing import NamedTuple

from ...dice import DICE, FACES, Dice
from ...rules import Rules
from ...rules.scoring import full_house, repeated

# Given sorted dice, the faces whose upper box is free, and the straights that the rule is after.
# Returns the faces to hold, or None if the dice do not show the pattern.
Pattern = Callable[[Dice, Container[int], list[Dice]], Dice | None]

_FIVE_FACES = list(combinations(FACES, DICE))
_MIDDLE = (2, 3, 4, 5)
_ROWS = [(2, 3, 4, 5, 6), (1, 2, 3, 4, 5), _MIDDLE, (3, 4, 5, 6), (1, 2, 3, 4)]


def commonest(dice: Dice, faces: Container[int] = FACES, least: int = 1) -> Dice | None:
    """The largest set of one of these faces, and the higher of two that are as large."""
    count, face = max([(dice.count(face), face) for face in dice if face in faces], default=(0, 0))
    return (face,) * count if count >= least else None


def _alike(least: int, lowest: int = 1) -> Pattern:
    return lambda dice, *_: commonest(dice, range(lowest, FACES.stop), least)


def _upper(least: int, lowest: int = 1) -> Pattern:
    return lambda dice, free, _: commonest(
        dice, [f for f in FACES[lowest - 1 :] if f in free], least
    )


def _high(lowest: int) -> Pattern:
    return lambda dice, *_: tuple([face for face in dice if face >= lowest])


def _house(is_taken: Callable[[int, Container[int]], bool]) -> Pattern:
    # The middle die of a sorted full house belongs to its trio.
    return lambda dice, free, _: dice if full_house(dice) and is_taken(dice[2], free) else None


def _two_pairs(lowest: int) -> Pattern:
    def pick(dice: Dice, *_: object) -> Dice | None:
        faces = [face for face in repeated(dice, 2) if face >= lowest]
        return tuple([face for face in dice if face in faces]) if len(faces) == 2 else None

    return pick


def _first_of(rows: list[Dice]) -> Pattern:
    return lambda dice, *_: next((row for row in rows if set(row) <= set(dice)), None)


def _of_a_straight(least: int) -> Pattern:
    def pick(dice: Dice, _: object, straights: list[Dice]) -> Dice | None:
        parts = [tuple([face for face in straight if face in dice]) for straight in straights]
        # A part that belongs to two straights is listed twice.
        best = max(parts, key=lambda part: (len(part), parts.count(part), part in _ROWS, part))
        return best if len(best) >= least else None

    return pick


def _middle(least: int) -> Pattern:
    def pick(dice: Dice, *_: object) -> Dice | None:
        shown = tuple([face for face in _MIDDLE if face in dice])
        return shown if len(shown) >= least else None

    return pick


# These go by which upper boxes are free.
BY_UPPER_BOX: dict[str, Pattern] = {
    "upper_trio": _upper(3),
    "upper_pair": _upper(2),
    "upper_pair_no_ones": _upper(2, lowest=2),
    "upper_high_pair": _upper(2, lowest=4),
    "upper_high": _upper(1, lowest=4),
    "upper_only": lambda dice, free, _: commonest(dice, free) or (),
    "spare_house": _house(lambda trio, free: trio <= 3 or trio not in free),
}
# These need a box that is a straight of five dice.
BY_STRAIGHT: dict[str, Pattern] = {
    "straight": _of_a_straight(5),
    "straight_four": _of_a_straight(4),
    "straight_three": _of_a_straight(3),
    "straight_any": _of_a_straight(0),
}
PATTERNS: dict[str, Pattern] = {
    "four_alike": _alike(4),
    "three_alike": _alike(3),
    "three_alike_no_ones": _alike(3, lowest=2),
    "high_trio": _alike(3, lowest=4),
    "pair_no_ones": _alike(2, lowest=2),
    "high_pair": _alike(2, lowest=4),
    "top_pair": _alike(2, lowest=5),
    "high_dice": _high(4),
    "top_dice": _high(5),
    "house": _house(lambda *_: True),
    "high_house": _house(lambda trio, _: trio >= 4),
    "two_pairs": _two_pairs(1),
    "two_pairs_no_ones": _two_pairs(2),
    "four_in_a_row": _first_of(_ROWS),
    "open_row": _first_of(_ROWS[:3]),
    "middle_three": _middle(3),
    "middle": _middle(0),
    **BY_UPPER_BOX,
    **BY_STRAIGHT,
}
# These only ever hold all five.
STOPS = ("house", "high_house", "spare_house", "straight")


class Rule(NamedTuple):
    """Hold this pattern while one of these boxes is free. With no box, hold it on any card."""

    pattern: str
    boxes: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return "-".join([self.pattern, *self.boxes])

    @staticmethod
    def of(id_: str) -> "Rule":
        pattern, *boxes = id_.split("-")
        return Rule(pattern, tuple(boxes))

    def keep(self, rules: Rules, filled: Container[str], dice: Dice) -> Dice | None:
        """The faces to hold of sorted dice, or None if the rule does not apply."""
        wanted = [box for box in self.boxes if box not in filled]
        if self.boxes and not wanted:
            return None
        after = straights(rules, wanted) if self.pattern in BY_STRAIGHT else []
        return PATTERNS[self.pattern](dice, free_faces(rules, filled), after)


def free_faces(rules: Rules, filled: Container[str]) -> list[int]:
    return [face for face, box in zip(FACES, rules.upper, strict=True) if box not in filled]


def straights(rules: Rules, boxes: list[str]) -> list[Dice]:
    """The rolls of five different faces that make one of these boxes."""
    return [roll for roll in _FIVE_FACES if any(rules.scoring[box].needs(roll) for box in boxes)]


def last_resort(rules: Rules, filled: Container[str], dice: Dice) -> Dice:
    """What "use your rolls" holds when no other rule applies."""
    return commonest(dice, free_faces(rules, filled)) or commonest(dice) or ()
