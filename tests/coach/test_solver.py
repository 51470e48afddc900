import random

import numpy as np
import pytest
import yatzy_solver

from solver import curves, model, packing, sketch, worths
from support.reference import CHANCES
from yacht import chances, rules, tables, values
from yacht.ranking import Ranking
from yacht.states import BLOCKS, FULL, State, banked, ceiling, free_boxes, is_armed
from yacht.turn import Turn

LAST_LAYERS = 4


@pytest.fixture(scope="module")
def means():
    return worths.means()


@pytest.fixture(scope="module")
def floors():
    return worths.floors()


@pytest.fixture(scope="module")
def exact():
    return curves.solve(most_free=LAST_LAYERS)


@pytest.fixture(scope="module")
def states():
    return model.states()


@pytest.fixture(scope="module")
def late_states(states):
    late = [state for state in states if len(free_boxes(state.row)) <= LAST_LAYERS]
    return random.Random(0).sample(late, 3000)


def test_the_number_of_states(states):
    full = sum(state.row & FULL == FULL for state in states)
    assert (len(states) - full, full) == (536_320, 128)


def test_solving_again_gives_the_committed_table(means, states):
    assert means[0, 0] == pytest.approx(254.587729, abs=1e-6)
    committed = np.array([values.worth(state) for state in states])
    assert np.abs(committed - means[*np.array(states).T]).max() <= 1 / 256 + 1e-9


def test_another_solver_agrees_on_every_state(means, states):
    other = yatzy_solver.Solver.build(yatzy_solver.Variant("american+forced-joker"))
    rows, subtotals = np.array(states).T
    filled, upper = (rows & FULL).astype(np.uint32), subtotals.astype(np.uint16)
    bonus_won = rules.UPPER_BONUS * (subtotals == rules.UPPER_GOAL)
    theirs = other.state_values(filled, upper, is_armed(rows)) + bonus_won
    assert np.abs(means[rows, subtotals] - theirs).max() < 1e-9


def test_a_packed_table_reads_back(means, states, folder):
    tables.path("values").write_bytes(packing.pack_values(means / 2))
    for state in [State(0, 0), *random.Random(0).sample(states, 500)]:
        assert values.worth(state) == pytest.approx(means[state] / 2, abs=1 / 256 + 1e-9)


def test_the_committed_floors_are_the_solved_ones(floors, states):
    assert [chances.floor(state) for state in states] == floors[*np.array(states).T].tolist()


def test_exact_chances_match_the_reference(exact):
    late = [case for case in CHANCES if len(case.card.boxes) >= rules.ROUNDS - LAST_LAYERS - 1]
    assert len(late) >= 20
    for case in late:
        choices = exact_choices(exact, case)
        assert {choice: p for choice, (p,) in choices} == pytest.approx(case.probability, abs=1e-5)


def exact_choices(exact, case):
    state, need = State.of(case.card), case.target - banked(case.card)

    def chance(box, points, bonus):
        return exact.chance(state.after(box, points), need - points - bonus)

    return Ranking(state.row, [Turn(state.row, chance)]).choices(case.dice, case.rolls_left)


def test_an_exact_curve_is_one_up_to_the_floor_and_above_zero_at_the_ceiling(
    exact, floors, late_states
):
    for state in late_states:
        curve = exact.curve(state)
        assert curve[int(floors[state])] == 1
        assert len(curve) == ceiling(state) + 1
        assert curve[-1] > 0
        # The solver stores its last lanes past the ceiling, so it would show one set too low.
        assert exact.chances[exact.starts[state] + len(curve)] == 0


def test_the_committed_sketch_follows_the_exact_curves(exact, late_states):
    chooser, errors = random.Random(1), []
    for state in late_states:
        needs = np.flatnonzero((exact.curve(state) > 0.001) & (exact.curve(state) < 0.999))
        for need in chooser.choices(needs.tolist(), k=3) if len(needs) else ():
            errors.append(abs(chances.chance(state, need) - exact.chance(state, need)))
    assert len(errors) > 8000
    assert np.percentile(errors, 99) <= 0.01


def test_a_sketched_row_reads_back_within_a_percentage_point(exact, means, floors, folder):
    row = FULL & ~0b1_0000_0011_0000  # Fives, sixes and chance are free.
    rows = [b""] * (row // BLOCKS) + [sketch.sketch_row(exact, row, means[row], floors[row], 0.0)]
    block = [chances.ROW_MARK.join(rows)]
    tables.path("chances").write_bytes(packing.container("chances", [block] * BLOCKS))
    for state in (State(row, subtotal) for subtotal in model.subtotals(row)):
        read = [chances.chance(state, need) for need in range(ceiling(state) + 1)]
        assert read == pytest.approx(exact.curve(state), abs=0.01)
