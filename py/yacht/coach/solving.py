"""Solves house rules without an upper bonus for the mean, with the same `Turn` that advises."""

from array import array

from .. import tables
from ..rules import YACHT, Rules
from .states import State, numbering
from .turn import Turn

# Values are whole numbers of this unit in 32 bits, so a stored solution equals a fresh one.
UNITS_PER_POINT = 1 << 20


class Solution:
    """The values of the rows solved so far. Scoring only raises a row, so the highest go first."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rows = numbering(rules).rows
        # The highest row first.
        self.units = array("I")

    @property
    def done(self) -> int:
        """How many rows are solved."""
        return len(self.units)

    @property
    def is_complete(self) -> bool:
        return self.done == self.rows

    def as_bytes(self) -> bytes:
        return self.units.tobytes()

    def adopt(self, data: bytes) -> bool:
        """Take the rows that `as_bytes` gave earlier, unless they cannot be of these rules."""
        rows, rest = divmod(len(data), self.units.itemsize)
        if rest or rows > self.rows:
            return False
        self.units = array("I", data)
        return True

    def value(self, row: int) -> float:
        missing = self.rows - row - self.done
        if missing > 0 and not tables.may_wait.get():
            message = f"the house rules {self.rules.id} are not solved yet"
            file = tables.TO_SOLVE + self.rules.id
            raise tables.TableError("table_missing", message, table="values", file=file)
        self.advance(missing)
        return self._solved(row)

    def advance(self, rows: int) -> None:
        """Solve up to so many more rows."""
        highest = self.rows - 1 - self.done
        for row in range(highest, max(highest - rows, -1), -1):
            self.units.append(round(self._solve(row) * UNITS_PER_POINT))

    def _solved(self, row: int) -> float:
        return self.units[self.rows - 1 - row] / UNITS_PER_POINT

    def _solve(self, row: int) -> float:
        state = State(self.rules, row, 0)
        free = state.free
        if not free or (state.yacht_scored and YACHT in free):
            return 0.0

        def rate(box: str, points: int, bonus: int) -> float:
            return points + bonus + self._solved(state.after(box, points).row)

        return Turn(state, rate).start


@tables.remembered(8)
def solution(rules: Rules) -> Solution:
    return Solution(rules)
