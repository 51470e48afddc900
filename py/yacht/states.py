"""All that the rest of a game depends on between turns, and where the tables keep it.

The coach counts the upper bonus as paid when the game ends, however early it is secured. So the
points still to come never fall as the subtotal rises, and no turn has to watch for the goal.
"""

from typing import NamedTuple

from . import rules
from .card import Card
from .rules import BOXES, UPPER, UPPER_GOAL, Box

BIT = {box: 1 << number for number, box in enumerate(BOXES)}
FULL = sum(BIT.values())
ARMED = FULL + 1
ROWS = 2 * ARMED
SUBTOTALS = UPPER_GOAL + 1
# A table's block holds the rows that agree in the first eight boxes: they deflate well together.
BLOCKS = 1 << 8
BLOCK_ROWS = ROWS // BLOCKS


class State(NamedTuple):
    """`row` has a bit for each filled box, and `ARMED` while the yacht box holds 50."""

    row: int
    subtotal: int

    @staticmethod
    def of(card: Card) -> "State":
        row = sum([BIT[box] for box in card.boxes]) + ARMED * card.yacht_scored
        return State(row, min(card.upper_subtotal, UPPER_GOAL))

    def after(self, box: Box, points: int) -> "State":
        row = self.row | BIT[box]
        if box in UPPER:
            return State(row, min(self.subtotal + points, UPPER_GOAL))
        return State(row | ARMED if box is Box.YACHT and points else row, self.subtotal)


def banked(card: Card) -> int:
    """The points already made, leaving the upper bonus for the end."""
    return card.total - card.upper_bonus


def is_armed(row: int) -> bool:
    return row >= ARMED


def filled_boxes(row: int) -> frozenset[Box]:
    return frozenset([box for box in BOXES if row & BIT[box]])


def free_boxes(row: int) -> list[Box]:
    return [box for box in BOXES if not row & BIT[box]]


def ceiling(state: State) -> int:
    """The most points that can still come.

    Five alike in every turn reach it: the yacht box first, then the upper boxes, which leaves
    every joker free to take a lower box at its highest.
    """
    most = {box: max(rules.possible_points(box)) for box in free_boxes(state.row)}
    subtotal = state.subtotal + sum([most.get(box, 0) for box in UPPER])
    bonuses = len(most) - 1 if Box.YACHT in most else len(most) * is_armed(state.row)
    return sum(most.values()) + rules.upper_bonus(subtotal) + bonuses * rules.YACHT_BONUS
