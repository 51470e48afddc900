"""The chance of the upper bonus with best play for the mean, from `bonus.bin`."""

from itertools import accumulate

from .. import tables
from ..rules import Rules
from ..tables import BLOCKS
from .states import State, numbering, upper_room

# A chance is stored in units, and this many make a certainty. Each byte of a block, indexed by
# [subtotal, row], is the change from the subtotal before, modulo 256.
UNITS = 200
# A bonus that is neither won nor lost keeps this far from 0 and 1.
MARGIN = 1 / (4 * UNITS)


def upper_bonus_chance(state: State) -> float:
    """Exactly 1 if and only if the bonus is won, and 0 if it is out of reach or there is none."""
    rules, row, subtotal = state
    if not rules.upper_bonus or subtotal + upper_room(state) < rules.upper_goal:
        return 0.0
    if subtotal == rules.upper_goal:
        return 1.0
    return min(max(_row(rules, row)[subtotal], MARGIN), 1 - MARGIN)


@tables.remembered(64)
def _row(rules: Rules, row: int) -> list[float]:
    place, number = divmod(row, BLOCKS)
    steps = _block(rules, number)[place :: numbering(rules).rows // BLOCKS]
    return [units % 256 / UNITS for units in accumulate(steps)]


@tables.remembered(32)
def _block(rules: Rules, number: int) -> bytes:
    return tables.block("bonus", number, rules)
