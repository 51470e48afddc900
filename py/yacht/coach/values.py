"""The value of a state: the mean of the points still to come with best play, from `values.bin`.

House rules without an upper bonus have no such file, and are solved when they are first needed.
"""

from itertools import accumulate

from .. import tables
from ..rules import Rules
from ..tables import BLOCKS
from .solving import solution
from .states import State, numbering

# A block is bytes by [plane, subtotal, row]: the low, middle and high bytes of each step.
PLANES = 3


def units_per_point(rules: Rules, row: int) -> int:
    """The few rows that the first turn reads are finer, so a new game's value has four decimals."""
    return 1 << 15 if (row & numbering(rules).full).bit_count() <= 1 else 1 << 7


def value(state: State) -> float:
    return row_values(state.rules, state.row)[state.subtotal]


@tables.remembered(64)
def row_values(rules: Rules, row: int) -> list[float]:
    """By subtotal. One that the filled boxes cannot add up to repeats the one before."""
    if rules.has_coach and not rules.has_tables:
        return [solution(rules).value(row)]
    place, number = divmod(row, BLOCKS)
    numbers = numbering(rules)
    own, width = _block(rules, number)[place :: numbers.rows // BLOCKS], numbers.subtotals
    planes = [own[plane * width : (plane + 1) * width] for plane in range(PLANES)]
    steps = [low | middle << 8 | high << 16 for low, middle, high in zip(*planes, strict=True)]
    scale = units_per_point(rules, row)
    return [units / scale for units in accumulate(steps)]


@tables.remembered(32)
def _block(rules: Rules, number: int) -> bytes:
    return tables.block("values", number, rules)
