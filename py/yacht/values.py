"""The worth of a state: the mean of the points still to come with best play, from `values.bin`."""

from itertools import accumulate

from . import tables
from .states import BLOCK_ROWS, BLOCKS, FULL, SUBTOTALS, State

# A block is bytes by [plane, subtotal, row]: the low, middle and high bytes of each step.
PLANES = 3


def units_per_point(row: int) -> int:
    """The few rows that the first turn reads are finer, so a new game's worth has four decimals."""
    return 1 << 15 if (row & FULL).bit_count() <= 1 else 1 << 7


def worth(state: State) -> float:
    return worths(state.row)[state.subtotal]


@tables.remembered(64)
def worths(row: int) -> list[float]:
    """By subtotal. One that the filled boxes cannot add up to repeats the one before."""
    place, number = divmod(row, BLOCKS)
    own = _block(number)[place::BLOCK_ROWS]
    planes = [own[plane * SUBTOTALS : (plane + 1) * SUBTOTALS] for plane in range(PLANES)]
    steps = [low | middle << 8 | high << 16 for low, middle, high in zip(*planes, strict=True)]
    scale = units_per_point(row)
    return [units / scale for units in accumulate(steps)]


@tables.remembered(32)
def _block(number: int) -> bytes:
    return tables.block("values", number)
