import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

pytest.importorskip("numba", reason="The solver was LEFT OUT: its packages are not installed.")

import numpy as np

from bench.coach_quality import exact_chances
from bench.games import Chase
from bench.solver import largest_difference
from solver import curves, model, packing, sketch, values
from support.reference import CHANCES, FAMILY
from yacht import tables
from yacht.coach import chances
from yacht.coach.bonus import upper_bonus_chance
from yacht.coach.states import State, ceiling, numbering
from yacht.coach.values import value
from yacht.rules import MAIN, RULE_SETS, find

# Each from at least one other solver.
MEANS = {
    "yacht13": 254.587729,
    "generala": 162.469468,
    "yacht12": 166.955068,
    "yatzy": 248.439989,
    "console": 191.774369,
    "yacht13:joker=none,yacht_bonus=0": 245.870775,
    "yacht13:yacht_bonus=50": 250.000078,
}
LAST_LAYERS = 4

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
solved_values, solved_floors = cache(values.values), cache(values.floors)


def layers_solved(rules):
    """Without an upper bonus the whole game takes less than the last layers do with one."""
    return LAST_LAYERS if rules.upper_bonus else rules.rounds


@cache
def exact_curves(rules):
    return curves.solve(rules, most_free=layers_solved(rules))


@cache
def some_states(rules, most_free=None):
    """Up to 3,000 at random, in the order of the tables' blocks, which is quick to read."""
    chooser = random.Random(0)
    rows = [row for layer in model.layers(rules)[1:][:most_free] for row in layer]
    rows = sorted(chooser.sample(rows, min(len(rows), 3000)), key=lambda row: row % tables.BLOCKS)
    return [State(rules, row, chooser.choice(model.subtotals(rules, row))) for row in rows]


def largest_error(read, exact, rules):
    states = [State(rules, 0, 0), *some_states(rules)]
    return max(abs(read(state) - exact[state.row, state.subtotal]) for state in states)


def test_the_number_of_states():
    rows, _ = model.states(MAIN)
    full = np.count_nonzero(rows & numbering(MAIN).full == numbering(MAIN).full)
    assert (len(rows) - full, full) == (536_320, 128)
    assert [model.states(find(name)).shape[1] for name in ("generala", "yacht12")] == [3072, 4096]


@every_rule_set
def test_solving_again_gives_the_committed_tables(rules):
    exact, perfect = solved_values(rules), tables.facts("perfect_play", rules)
    assert perfect["mean"] == pytest.approx(exact[0, 0], abs=1e-6)
    assert largest_error(value, exact, rules) <= 1 / 256 + 1e-9
    assert largest_error(chances.floor, solved_floors(rules), rules) == 0
    if rules.upper_bonus:
        bonus = values.bonus_chances(rules, exact)
        assert largest_error(upper_bonus_chance, bonus, rules) <= 0.0025 + 1e-6
        assert perfect["upperBonus"] == pytest.approx(bonus[0, 0], abs=1e-6)


@pytest.mark.parametrize(("rules", "mean"), MEANS.items())
def test_the_known_means(rules, mean):
    assert solved_values(find(rules))[0, 0] == pytest.approx(mean, abs=1e-6)


def test_a_free_joker_has_its_published_mean():
    assert solved_values(find("yacht13:joker=free"))[0, 0] == pytest.approx(254.5896, abs=5e-5)


def test_the_presets_that_the_build_solves_have_their_committed_tables():
    presets = [rules for rules in tables.solved_by_the_build() if rules.amendments]
    assert presets
    for rules in presets:
        exact = solved_values(rules)
        assert largest_error(value, exact, rules) <= 1 / 256 + 1e-9
        bonus = values.bonus_chances(rules, exact)
        assert largest_error(upper_bonus_chance, bonus, rules) <= 0.0025 + 1e-6


@pytest.mark.parametrize("joker", ["forced", "free", "none"])
@pytest.mark.parametrize("bonus", [0, 100])
def test_the_devices_solver_agrees_with_the_builds(joker, bonus):
    rules = find(f"yacht13:upper_bonus=0,joker={joker},yacht_bonus={bonus}")
    # The highest rows, which are solved first: the yacht box is filled, and most lower ones.
    rows = range(numbering(rules).rows - 200, numbering(rules).rows)
    found = [value(State(rules, row, 0)) for row in rows]
    assert found == pytest.approx(list(solved_values(rules)[rows, 0]), abs=1e-5)


def test_another_solver_agrees_on_every_state():
    assert largest_difference(MAIN, solved_values(MAIN)) < 1e-9


def test_packed_tables_read_back(folder):
    halves = solved_values(MAIN) / 2
    tables.path("values").write_bytes(packing.pack_values(MAIN, halves))
    assert largest_error(value, halves, MAIN) <= 1 / 256 + 1e-9
    # Chances that rise and fall along the subtotal.
    jagged = np.resize([0.9, 0.1, 0.5], halves.shape)
    tables.path("bonus").write_bytes(packing.pack_bonus(MAIN, jagged))
    read = {state: upper_bonus_chance(state) for state in some_states(MAIN)}
    still_open = {state: chance for state, chance in read.items() if 0 < chance < 1}
    assert len(still_open) > 1000
    assert still_open == pytest.approx({state: jagged[state[1:]] for state in still_open})


@pytest.mark.parametrize("rules", {case.card.rules: 0 for case in CHANCES + FAMILY}, ids=repr)
def test_exact_chances_match_the_reference(rules):
    cases = [case for case in CHANCES + FAMILY if case.card.rules is rules and case.target]
    late = [c for c in cases if rules.rounds - len(c.card.boxes) <= layers_solved(rules) + 1]
    assert len(late) >= 5
    for case in late:
        chase = Chase(case.card, case.dice, case.rolls_left, case.target)
        found = exact_chances(exact_curves(rules), chase)
        assert found == pytest.approx(case.probability, abs=1e-5)


@every_rule_set
def test_an_exact_curve_is_one_up_to_the_floor_and_above_zero_at_the_ceiling(rules):
    exact = exact_curves(rules)
    for state in some_states(rules, LAST_LAYERS):
        curve = exact.curve(state)
        assert curve[int(solved_floors(rules)[state[1:]])] == 1
        assert curve[ceiling(state)] > 0
        # The solver stores its last lanes past the ceiling, so it would show one set too low.
        assert exact.chances[exact.starts[state[1:]] + ceiling(state) + 1] == 0


@every_rule_set
def test_the_committed_sketch_follows_the_exact_curves(rules):
    chooser, errors, exact = random.Random(1), [], exact_curves(rules)
    for state in some_states(rules, layers_solved(rules)):
        needs = np.flatnonzero((exact.curve(state) > 0.001) & (exact.curve(state) < 0.999))
        for need in chooser.choices(needs.tolist(), k=3) if len(needs) else ():
            errors.append(abs(chances.chance(state, need) - exact.chance(state, need)))
    assert len(errors) > len(some_states(rules, layers_solved(rules)))
    assert np.percentile(errors, 99) <= 0.01


def test_a_sketched_row_reads_back_within_a_percentage_point(folder):
    row = numbering(MAIN).full & ~0b1_0000_0011_0000  # Fives, sixes and chance are free.
    exact, solved = exact_curves(MAIN), (solved_values(MAIN)[row], solved_floors(MAIN)[row])
    rows = [b""] * (row // tables.BLOCKS) + [sketch.sketch_row(MAIN, exact, row, *solved, 0.0)]
    block = [chances.ROW_MARK.join(rows)]
    tables.path("chances").write_bytes(packing.container("chances", [block] * tables.BLOCKS))
    for state in (State(MAIN, row, subtotal) for subtotal in model.subtotals(MAIN, row)):
        read = [chances.chance(state, need) for need in range(ceiling(state) + 1)]
        assert read == pytest.approx(exact.curve(state), abs=0.01)


def test_figures_too_high_for_a_table_are_refused():
    with pytest.raises(ValueError, match="mean is too high"):
        packing.pack_values(MAIN, solved_values(MAIN) * 3)
    row = numbering(MAIN).full & ~1
    floors = solved_floors(MAIN)[row] + 254
    with pytest.raises(ValueError, match="a floor or the upper goal is too high"):
        sketch.sketch_row(MAIN, exact_curves(MAIN), row, solved_values(MAIN)[row], floors, 0.0)


def test_a_wrong_rules_id_solves_nothing():
    source = Path(model.__file__).parent.parent
    command = [sys.executable, "-m", "solver", "generala", "yatzee"]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Nothing was solved: there are no rules 'yatzee'")
