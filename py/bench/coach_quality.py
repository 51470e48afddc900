"""How close the committed tables are to exact, and how well the computer plays."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import numpy as np
from yacht.ranking import Ranking
from yacht.states import State, banked
from yacht.turn import Turn

from bench import games
from bench.figure import Figure
from solver import curves, model, worths
from yacht import advise, computer, tables, values
from yacht.dice import Dice
from yacht.rules import Box

# The sketch was tuned on positions from another seed.
SEED = "fresh"
POSITIONS = 10_000
SOLO_GAMES = 2_000
PAIRS = 4_000
AIMS = {"easy": 180, "good": 225, "perfect": 254.6}
SIZE_LIMITS: dict[tables.Name, int] = {"values": 450_000, "chances": 2_500_000}


def measure() -> Iterator[Figure]:
    for name, limit in SIZE_LIMITS.items():
        size = tables.path(name).stat().st_size
        yield Figure(
            f"{name}.bin", size / 1e6, "MB", target=f"at most {limit / 1e6}", met=size <= limit
        )
    yield from _computer_players()
    yield _mean_table_error()
    yield from _sketch_errors()


def _mean_table_error() -> Figure:
    exact = worths.means()
    error = max(abs(values.worth(state) - float(exact[state])) for state in model.states())
    name = "Largest error of the mean table"
    return Figure(name, error, "points", target="at most 0.01", met=error <= 0.01)


def _sketch_errors() -> Iterator[Figure]:
    exact = curves.solve()
    won = lost = 0.0
    shown_errors, all_errors = [], []
    for chase in islice(games.chases(SEED), POSITIONS):
        truth = _exact_chances(exact, chase)
        advice = {c.box or c.keep or (): c.probability or 0.0 for c in advise(*chase)}
        for_mean = advise(chase.card, chase.dice, chase.rolls_left)[0]
        first, plain = next(iter(advice)), truth[for_mean.box or for_mean.keep or ()]
        won += truth[first] - plain
        lost += max(truth.values()) - plain
        shown_errors.append(abs(advice[first] - max(truth.values())))
        all_errors += [abs(advice[choice] - truth[choice]) for choice in truth]
    gain = 100 * won / lost
    name = f"Won back of what playing for the mean loses, in {POSITIONS:,} positions"
    yield Figure(name, gain, "%", target="at least 95", met=gain >= 95)
    for what, errors in [("the best choice's", shown_errors), ("any choice's", all_errors)]:
        median, high, worst = (100 * np.percentile(errors, [50, 99, 100])).tolist()
        name, unit = f"Error of {what} chance", "percentage points"
        yield Figure(f"{name}, median", median, unit)
        yield Figure(f"{name}, 99th percentile", high, unit, target="at most 1", met=high <= 1)
        yield Figure(f"{name}, largest", worst, unit)


def _exact_chances(exact: curves.Curves, chase: games.Chase) -> dict[Box | Dice, float]:
    state, need = State.of(chase.card), chase.target - banked(chase.card)
    turn = Turn(
        state.row,
        lambda box, points, bonus: exact.chance(state.after(box, points), need - points - bonus),
    )
    choices = Ranking(state.row, [turn]).choices(chase.dice, chase.rolls_left)
    return {choice: chance for choice, (chance,) in choices}


def _computer_players() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        for level in computer.LEVELS:
            totals = list(
                pool.map(partial(games.solo_total, level), range(SOLO_GAMES), chunksize=50)
            )
            mean, aim = fmean(totals), AIMS[level]
            name = f"Mean of {level} over {SOLO_GAMES:,} games"
            unit = f"± {_standard_error(totals):.1f} points"
            yield Figure(name, mean, unit, target=f"within 5 of {aim}", met=abs(mean - aim) <= 5)
        pairs = list(pool.map(games.paired_wins, range(PAIRS), chunksize=50))
    extra = [100 * (keen - plain) for keen, plain in pairs]
    error = _standard_error(extra)
    yield Figure(
        f"More wins by playing for the win, over {PAIRS:,} paired games",
        fmean(extra),
        f"± {error:.2f} percentage points",
        target="over two standard errors",
        met=fmean(extra) > 2 * error,
    )


def _standard_error(sample: Sequence[float]) -> float:
    return stdev(sample) / sqrt(len(sample))
