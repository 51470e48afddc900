"""A state: all that matters of a card to the rest of the game, and its place in the tables.

The coach counts the upper bonus as paid when the game ends, however early it is secured. So the
points still to come never fall as the subtotal rises, and no turn has to watch for the goal.
"""

from functools import cache
from typing import NamedTuple

from ..card import Card
from ..rules import YACHT, Rules


class Numbering(NamedTuple):
    """How a rule set's states are numbered."""

    bit: dict[str, int]
    full: int
    """The bits of all the boxes."""
    yacht_scored: int
    """The bit of a made yacht box, or 0 where later turns do not depend on that."""
    rows: int
    subtotals: int


@cache
def numbering(rules: Rules) -> Numbering:
    bit = {box: 1 << number for number, box in enumerate(rules.boxes)}
    sets = 1 << rules.rounds
    yacht_scored = sets if rules.yacht_bonus or rules.after_yacht else 0
    return Numbering(bit, sets - 1, yacht_scored, sets + yacht_scored, rules.upper_goal + 1)


class State(NamedTuple):
    """`row` has a bit for each filled box, as `Numbering` assigns them.

    `subtotal` is the upper section's, capped at the goal. It is 0 in rules with no upper bonus.
    """

    rules: Rules
    row: int
    subtotal: int

    @staticmethod
    def of(card: Card) -> "State":
        numbers = numbering(card.rules)
        row = sum([numbers.bit[box] for box in card.boxes])
        subtotal = min(card.upper_subtotal, card.rules.upper_goal)
        return State(card.rules, row + numbers.yacht_scored * card.yacht_scored, subtotal)

    def after(self, box: str, points: int) -> "State":
        rules, row, subtotal = self
        numbers = numbering(rules)
        if box in rules.par:
            subtotal = min(subtotal + points, rules.upper_goal)
        elif points and box == YACHT:
            row |= numbers.yacht_scored
        return State(rules, row | numbers.bit[box], subtotal)

    @property
    def yacht_scored(self) -> bool:
        """Whether the yacht box is made, in a game whose later turns depend on that."""
        return bool(self.row & numbering(self.rules).yacht_scored)

    @property
    def filled(self) -> frozenset[str]:
        row = self.row
        return frozenset([box for box, bit in numbering(self.rules).bit.items() if row & bit])

    @property
    def free(self) -> list[str]:
        """In the card's order."""
        row = self.row
        return [box for box, bit in numbering(self.rules).bit.items() if not row & bit]


def banked(card: Card) -> int:
    """The points already made, leaving the upper bonus for the end."""
    return card.total - card.upper_bonus


def ceiling(state: State) -> int:
    """The most points that can still come."""
    return state.rules.most_to_come(state.free, state.yacht_scored, state.subtotal)


def upper_room(state: State) -> int:
    """The most that the free upper boxes can add to the subtotal."""
    rules = state.rules
    return sum([max(rules.possible_points(box)) for box in state.free if box in rules.par])
