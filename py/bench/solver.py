"""The solver beside PyPI's `yatzy-solver`: processor time, and the worth of every state."""

from collections.abc import Callable, Iterator
from time import process_time
from typing import Any

import numpy as np
import yatzy_solver  # type: ignore[import-untyped]
from yacht.states import FULL, is_armed

from bench.figure import Figure
from solver import model, worths
from yacht import rules

RUNS = 3


def measure() -> Iterator[Figure]:
    means = worths.means()  # This first run compiles.
    times = [(_seconds(_solve_ours), _seconds(_solve_theirs)) for _ in range(RUNS)]
    ours, theirs = map(min, zip(*times, strict=True))
    yield Figure(
        "Solving for the mean, processor time",
        ours,
        "s",
        baseline=theirs,
        baseline_name="yatzy-solver",
        target="at most 0.25 ×",
        met=ours <= theirs / 4,
    )
    rows, subtotals = np.array(model.states()).T
    other = _solve_theirs().state_values(
        (rows & FULL).astype(np.uint32), subtotals.astype(np.uint16), is_armed(rows)
    )
    # Theirs leaves out an upper bonus that is already won.
    other += [rules.upper_bonus(subtotal) for subtotal in subtotals]
    gap = float(np.abs(means[rows, subtotals] - other).max())
    name = f"Largest difference from yatzy-solver over {len(rows):,} states"
    yield Figure(name, gap, "points", target="under 1e-9", met=gap < 1e-9)


def _solve_ours() -> None:
    # Reading the rules from the engine is part of the work.
    model.rule_arrays.cache_clear()
    model.layers.cache_clear()
    worths.means()


def _solve_theirs() -> Any:
    return yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start
