"""How close each rule set's committed tables are to exact, and how well the computer plays."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import numpy as np

from bench import games
from bench.figure import Figure
from solver import curves, model, values
from solver.kernel import Floats
from yacht import advise, computer, tables
from yacht.coach.bonus import upper_bonus_chance
from yacht.coach.ranking import Ranking
from yacht.coach.states import State, banked
from yacht.coach.turn import Turn
from yacht.coach.values import value
from yacht.dice import Dice
from yacht.rules import MAIN, RULE_SETS, Rules

# The sketch's method was tuned on positions from another seed.
SEED = "fresh"
POSITIONS = 10_000
SOLO_GAMES = 1_000
MAIN_MEANS = {"easy": 180, "good": 225, "perfect": 254.6}
# In bytes, for all of a rule set's tables.
SIZE_LIMITS = {"yacht13": 3e6, "generala": 1e6, "yacht12": 1e6, "yatzy": 6e6}
USUAL_SIZE_LIMIT = 6e6


def measure() -> Iterator[Figure]:
    for rules in RULE_SETS.values():
        for figures in (table_errors, sketch_errors, levels):
            yield from (f._replace(name=f"{rules.id}: {f.name}") for f in figures(rules))


def size_of_tables(rules: Rules) -> int:
    return sum(tables.path(name, rules).stat().st_size for name in tables.names(rules))


def table_errors(rules: Rules) -> Iterator[Figure]:
    size, limit = size_of_tables(rules) / 1e6, SIZE_LIMITS.get(rules.id, USUAL_SIZE_LIMIT) / 1e6
    yield Figure("size of the tables", size, "MB", target=f"at most {limit}", met=size <= limit)
    exact = values.values(rules)
    error = _largest_error(rules, value, exact)
    name = "largest error of a value"
    yield Figure(name, error, "points", target="at most 0.01", met=error <= 0.01)
    if rules.upper_bonus:
        error = 100 * _largest_error(rules, upper_bonus_chance, values.bonus_chances(rules, exact))
        name = "largest error of the upper bonus's chance"
        yield Figure(name, error, "percentage points", target="at most 1", met=error <= 1)


def _largest_error(rules: Rules, read: Callable[[State], float], exact: Floats) -> float:
    rows, subtotals = model.states(rules)
    stored = [read(State(rules, *s)) for s in zip(rows.tolist(), subtotals.tolist(), strict=True)]
    return float(np.abs(exact[rows, subtotals] - stored).max())


def sketch_errors(rules: Rules) -> Iterator[Figure]:
    exact = curves.solve(rules)
    won = lost = 0.0
    shown_errors, all_errors = [], []
    for chase in islice(games.chases(SEED, rules), POSITIONS):
        truth = exact_chances(exact, chase)
        advice = {c.box or c.keep or (): c.probability or 0.0 for c in advise(*chase)}
        for_mean = advise(chase.card, chase.dice, chase.rolls_left)[0]
        first, plain = next(iter(advice)), truth[for_mean.box or for_mean.keep or ()]
        won += truth[first] - plain
        lost += max(truth.values()) - plain
        shown_errors.append(abs(advice[first] - max(truth.values())))
        all_errors += [abs(advice[choice] - truth[choice]) for choice in truth]
    gain = 100 * won / lost
    name = f"won back of what playing for the mean loses, in {POSITIONS:,} positions"
    yield Figure(name, gain, "%", target="at least 95", met=gain >= 95)
    for what, errors in [("the best choice's", shown_errors), ("any choice's", all_errors)]:
        median, high, worst = (100 * np.percentile(errors, [50, 99, 100])).tolist()
        name, unit = f"error of {what} chance", "percentage points"
        yield Figure(f"{name}, median", median, unit)
        yield Figure(f"{name}, 99th percentile", high, unit, target="at most 1", met=high <= 1)
        yield Figure(f"{name}, largest", worst, unit)


def exact_chances(exact: curves.Curves, chase: games.Chase) -> dict[str | Dice, float]:
    state, need = State.of(chase.card), chase.target - banked(chase.card)
    turn = Turn(
        state,
        lambda box, points, bonus: exact.chance(state.after(box, points), need - points - bonus),
    )
    choices = Ranking(state, [turn]).choices(chase.dice, chase.rolls_left)
    return {choice: chance for choice, (chance,) in choices}


def levels(rules: Rules) -> Iterator[Figure]:
    weaker = 0.0
    with ProcessPoolExecutor() as pool:
        for level in computer.LEVELS:
            play = partial(games.solo_total, rules, level)
            totals = list(pool.map(play, range(SOLO_GAMES), chunksize=50))
            mean, error = fmean(totals), _standard_error(totals)
            target, met = "three standard errors above a weaker level", mean - 3 * error > weaker
            if rules is MAIN:
                target, met = f"within 5 of {MAIN_MEANS[level]}", abs(mean - MAIN_MEANS[level]) <= 5
            name = f"mean of {level} over {SOLO_GAMES:,} games"
            yield Figure(name, mean, f"± {error:.1f} points", target=target, met=met)
            weaker = mean


def _standard_error(sample: Sequence[float]) -> float:
    return stdev(sample) / sqrt(len(sample))
