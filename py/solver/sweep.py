"""Works through the rows from the full card backwards, on every core."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from yacht.rules import Rules

from .model import layers

# Told how many more rows are done.
Progress = Callable[[int], object]

BATCH = 32


def silent(rows: int) -> None:
    """The progress report of a caller that wants none."""


def sweep(
    rules: Rules, solve_row: Callable[[int], None], progress: Progress, most_free: int | None = None
) -> None:
    """Solve each row with a free box, or up to `most_free`, after all the rows that it leads to."""

    def solve_batch(rows: list[int]) -> int:
        for row in rows:
            solve_row(row)
        return len(rows)

    # Threads are enough, as the kernels release the interpreter's lock.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for layer in layers(rules)[1:][:most_free]:
            batches = [layer[start : start + BATCH] for start in range(0, len(layer), BATCH)]
            for done in pool.map(solve_batch, batches):
                progress(done)
