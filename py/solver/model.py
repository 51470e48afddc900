"""A rule set as arrays: which states exist, and how a turn can end in each."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from yacht.coach.holds import WHOLE_ROLLS
from yacht.coach.states import State, numbering
from yacht.rules import YACHT, Rules
from yacht.rules.scoring import is_yacht

Integers = NDArray[np.int64]

NONE = -1


class Model(NamedTuple):
    """Boxes are numbered as on the card. A *stop* is one of `WHOLE_ROLLS`; where a first roll
    pays more, they come twice, the second time as first rolls.
    """

    points: Integers  # [yacht scored, stop, box], for a roll that is no joker
    joker: Integers  # [stop]: which of the five-alikes it is if it can be a joker, or NONE
    joker_points: NDArray[np.int16]  # [filled boxes, five-alike, box], or NONE if illegal
    bonus: Integers  # [yacht scored, stop]
    row_bits: Integers  # [box, points]: what scoring sets in the row
    rise: Integers  # [box, points]: what it adds to the upper subtotal
    goal: int


class Endings(NamedTuple):
    """The distinct ways to end a turn in one row, and which of them each stop allows."""

    row: Integers
    rise: Integers
    gain: Integers
    of_stops: Integers  # the numbers of the first stop's endings, then of the second's…
    firsts: Integers  # [stop]: where its endings start in `of_stops`


@cache
def model_of(rules: Rules) -> Model:
    firsts = (False, True) if rules.served_points else (False,)
    stops = [(roll, first) for first in firsts for roll in WHOLE_ROLLS]
    jokers = [stop for stop in stops if rules.has_joker and is_yacht(stop[0])]
    if jokers and rules.after_yacht:
        raise ValueError(f"{rules.id}: the solver cannot join a joker with `after_yacht`")
    sets = range(numbering(rules).full + 1) if jokers else ()
    legal = [
        rules.options(filled, False, *stop)
        for filled in (State(rules, row, 0).filled for row in sets)
        for stop in jokers
    ]
    joker_points = [[options.get(box, NONE) for box in rules.boxes] for options in legal]
    most = max(max(rules.possible_points(box)) for box in rules.boxes)
    empty, scored = State(rules, 0, 0), (False, True)
    after = np.array(
        [[empty.after(box, points)[1:] for points in range(most + 1)] for box in rules.boxes]
    )
    return Model(
        points=np.array([[[*rules.options((), y, *s).values()] for s in stops] for y in scored]),
        joker=np.array([jokers.index(stop) if stop in jokers else NONE for stop in stops]),
        joker_points=np.array(joker_points, np.int16).reshape(len(sets), len(jokers), rules.rounds),
        bonus=np.array([[rules.yacht_bonus_for(y, roll) for roll, _ in stops] for y in scored]),
        row_bits=after[..., 0].copy(),
        rise=after[..., 1].copy(),
        goal=rules.upper_goal,
    )


@cache
def layers(rules: Rules) -> list[list[int]]:
    """The rows that can occur, by their number of free boxes. Each leads only to the one before."""
    numbers = numbering(rules)
    rows: list[list[int]] = [[] for _ in range(rules.rounds + 1)]
    for row in range(numbers.rows):
        if row & numbers.bit[YACHT] or not row & numbers.yacht_scored:
            rows[rules.rounds - (row & numbers.full).bit_count()].append(row)
    return rows


def subtotals(rules: Rules, row: int) -> list[int]:
    """The capped subtotals that a row's filled boxes can add up to, rising."""
    # The upper boxes are the lowest bits.
    return _subtotals(rules, row % (1 << len(rules.upper)))


@cache
def _subtotals(rules: Rules, upper_bits: int) -> list[int]:
    sums = {0}
    for box in State(rules, upper_bits, 0).filled:
        sums = {
            min(so_far + points, rules.upper_goal)
            for so_far in sums
            for points in rules.possible_points(box)
        }
    return sorted(sums)


def states(rules: Rules) -> Integers:
    """[row or subtotal, state]: every state between turns, the full cards among them."""
    rows = [row for layer in layers(rules) for row in layer]
    sums = [subtotals(rules, row) for row in rows]
    return np.array([np.repeat(rows, list(map(len, sums))), np.concatenate(sums)])


@njit(nogil=True)
def endings(model: Model, row: int) -> Endings:
    _, stops, boxes = model.points.shape
    scored, filled = row >> boxes, row & (1 << boxes) - 1
    number_of = np.full((boxes, model.rise.shape[1], 2), NONE)
    after, rise, gain, of_stops = np.empty((4, stops * boxes), np.int64)
    firsts = np.zeros(stops + 1, np.int64)
    distinct = listed = 0
    for stop in range(stops):
        joker, bonus = model.joker[stop], model.bonus[scored, stop]
        for box in range(boxes):
            points = model.points[scored, stop, box]
            if joker != NONE:
                points = model.joker_points[filled, joker, box]
            if row >> box & 1 or points == NONE:
                continue
            ending = box, points, min(bonus, 1)
            if number_of[ending] == NONE:
                number_of[ending] = distinct
                after[distinct] = row | model.row_bits[box, points]
                rise[distinct] = model.rise[box, points]
                gain[distinct] = points + bonus
                distinct += 1
            of_stops[listed] = number_of[ending]
            listed += 1
        firsts[stop + 1] = listed
    return Endings(after[:distinct], rise[:distinct], gain[:distinct], of_stops, firsts)
