"""The solver beside PyPI's `yatzy-solver`: processor time, and the value of every state."""

from collections.abc import Callable, Iterator
from time import process_time
from typing import Any

import numpy as np
import yatzy_solver  # type: ignore[import-untyped]

from bench.figure import Figure
from solver import model, values
from solver.kernel import Floats
from yacht.coach.states import numbering
from yacht.rules import Rules, find

RUNS = 3
# Its names for the rule sets that it knows. Their boxes are in the same order as ours.
VARIANTS = {"yacht13": "american+forced-joker", "yatzy": "yatzy-scandinavian"}


def measure() -> Iterator[Figure]:
    for rules in map(find, VARIANTS):
        exact = values.values(rules)  # The first run compiles.
        times = [(_seconds(_solve, rules), _seconds(solve_theirs, rules)) for _ in range(RUNS)]
        ours, theirs = map(min, zip(*times, strict=True))
        yield Figure(
            f"{rules.id}: solving for the mean, processor time",
            ours,
            "s",
            baseline=theirs,
            baseline_name="yatzy-solver",
            target="at most 0.25 ×",
            met=ours <= theirs / 4,
        )
        gap = largest_difference(rules, exact)
        name = f"{rules.id}: largest difference from yatzy-solver, over every state"
        yield Figure(name, gap, "points", target="under 1e-9", met=gap < 1e-9)


def largest_difference(rules: Rules, exact: Floats) -> float:
    rows, subtotals = model.states(rules)
    full = numbering(rules).full
    theirs = solve_theirs(rules).state_values(
        (rows & full).astype(np.uint32), subtotals.astype(np.uint16), rows > full
    )
    # Theirs leaves out an upper bonus that is already won.
    theirs += rules.upper_bonus * (subtotals == rules.upper_goal)
    return float(np.abs(exact[rows, subtotals] - theirs).max())


def solve_theirs(rules: Rules) -> Any:
    return yatzy_solver.Solver.build(yatzy_solver.Variant(VARIANTS[rules.id]))


def _solve(rules: Rules) -> None:
    # Reading the rules from the engine is part of the work.
    model.model_of.cache_clear()
    model.layers.cache_clear()
    values.values(rules)


def _seconds(work: Callable[[Rules], object], rules: Rules) -> float:
    start = process_time()
    work(rules)
    return process_time() - start
