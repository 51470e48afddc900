"""The exact mean of a playbook, and what one more rule would add to it.

A rule never looks at the upper subtotal. So a row's last dice are worked out once for all its
subtotals, and only the box that they go in depends on whether the goal is reached.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from yacht.coach.holds import CELL, FIRST_ROLL, WHOLE_ROLLS, one_more
from yacht.coach.playbook.patterns import BY_UPPER_BOX, Rule, last_resort
from yacht.coach.states import State, numbering
from yacht.rules import Rules

from .kernel import CELLS, ROLL_COUNT, SIDES, Floats
from .model import NONE, Integers, Model, layers, model_of

Shorts = NDArray[np.int16]

LARGER = np.array(one_more())
# How often each whole roll is the first.
FIRST = np.array([len(set(permutations(roll))) / SIDES ** len(roll) for roll in WHOLE_ROLLS])
# A box's rank is its lead over par times this, plus what puts the first of equal boxes ahead.
PLACES = 32
ILLEGAL = np.iinfo(np.int16).min
# Rows that fewer games pass through are left out of the estimate of a rule's gain.
RARE = 5e-4


class Strategy(NamedTuple):
    """A playbook without its lessons. No `holds` at all means never rolling again."""

    holds: tuple[Rule, ...] | None
    pars: tuple[int, ...]
    upper_double: bool


class Tabled(NamedTuple):
    """Rules as arrays. Rule `n` holds `cells[lines[n, row], roll]`, or NONE."""

    lines: NDArray[np.int32]
    cells: Shorts


class Turns(NamedTuple):
    """How a turn is rolled. Rows that no rule tells apart share a line of the other arrays."""

    line: Integers  # [row]
    decider: Shorts  # [line, roll]: the place of the first rule that applies
    held: Shorts  # [line, roll]: the cell that it holds
    second: Floats  # [line, roll]: how often that is the second roll
    ends: Floats  # [line, stop]: how often the turn ends on it


def price(rules: Rules, strategy: Strategy) -> float:
    return float(values(rules, strategy)[0, 0])


def gains(rules: Rules, strategy: Strategy, candidates: tuple[Rule, ...]) -> Floats:
    """[candidate, place]: about what inserting it there adds to the mean.

    That is what it gains in the positions to which the strategy leads now.
    """
    turns, ranks = _turns(rules, strategy.holds), _ranks(rules, *strategy[1:])
    by_decider = np.zeros((len(candidates), len(strategy.holds or ()) + 1))
    table, rows = values(rules, strategy), _rows(rules)[::-1].copy()
    _forwards(model_of(rules), rows, turns, ranks, table, _tabled(rules, candidates), by_decider)
    return np.cumsum(by_decider[:, ::-1], axis=1)[:, ::-1]


def values(rules: Rules, strategy: Strategy) -> Floats:
    """[row, subtotal]: the mean of the points still to come. Each row repeats its last subtotal."""
    model, turns = model_of(rules), _turns(rules, strategy.holds)
    table = np.zeros((numbering(rules).rows, rules.upper_goal + model.rise.max() + 1))
    table[layers(rules)[0], rules.upper_goal :] = rules.upper_bonus
    _backwards(model, _rows(rules), turns, _ranks(rules, *strategy[1:]), table)
    return table


@cache
def _rows(rules: Rules) -> Integers:
    """Those with a free box, each after all that it leads to."""
    return np.concatenate([np.array(layer) for layer in layers(rules)[1:]])


@lru_cache(2)
def _turns(rules: Rules, holds: tuple[Rule, ...] | None) -> Turns:
    rows, line = _cards(rules, [*(holds or ()), None])
    held = np.full((len(rows), ROLL_COUNT), np.arange(FIRST_ROLL, CELLS), np.int16)
    decider = np.zeros_like(held)
    for place, rule in reversed([] if holds is None else [*enumerate([*holds, None])]):
        lines, cells = _table(rules, rule)
        applies = (own := cells[lines[0, rows]]) != NONE
        held, decider = np.where(applies, own, held), np.where(applies, place, decider)
    return Turns(line, decider, held, *_rolled(held, len(model_of(rules).joker)))


def _cards(rules: Rules, holds: Sequence[Rule | None]) -> tuple[Integers, Integers]:
    """The rows that these rules can tell apart, and which of them each row is like."""
    numbers = numbering(rules)
    boxes = {box for rule in holds if rule for box in rule.boxes}
    if any(not rule or rule.pattern in BY_UPPER_BOX for rule in holds):
        boxes.update(rules.upper)
    bits = sum(numbers.bit[box] for box in boxes)
    return np.unique(np.arange(numbers.rows) & bits, return_inverse=True)


@lru_cache(1)
def _tabled(rules: Rules, holds: tuple[Rule, ...]) -> Tabled:
    tables = [_table(rules, rule) for rule in holds]
    starts = np.cumsum([0] + [len(table.cells) for table in tables[:-1]], dtype=np.int32)
    lines = np.concatenate([table.lines for table in tables]) + starts[:, None]
    return Tabled(lines, np.concatenate([table.cells for table in tables]))


@cache
def _table(rules: Rules, rule: Rule | None) -> Tabled:
    """What the engine's own rule holds, or with None its last resort."""
    keep, (rows, lines) = rule.keep if rule else last_resort, _cards(rules, [rule])
    keeps = [
        [keep(rules, filled, roll) for roll in WHOLE_ROLLS]
        for filled in (State(rules, int(row), 0).filled for row in rows)
    ]
    cells = [[NONE if held is None else CELL[held] for held in line] for line in keeps]
    return Tabled(lines[None].astype(np.int32), np.array(cells, np.int16))


@lru_cache(2)
def _ranks(rules: Rules, pars: tuple[int, ...], upper_double: bool) -> Shorts:
    """[whether the goal is reached, row, stop]: the rank of the box that is written."""
    model, numbers = model_of(rules), numbering(rules)
    order, sets = np.arange(rules.rounds), numbers.full + 1
    ranks = np.full((2, numbers.rows // sets, sets, len(model.joker)), ILLEGAL, np.int16)
    for is_reached, by_scored in enumerate(ranks):
        weights = PLACES * (1 + (upper_double and not is_reached) * (order < len(rules.upper)))
        offsets = PLACES - 1 - order - weights * np.array(pars)
        for points, best in zip(model.points, by_scored, strict=False):
            # Counting down from the full card, each box doubles the sets of boxes that are done.
            for box, rank in enumerate((points * weights + offsets).T.astype(np.int16, order="C")):
                np.maximum(best[-(1 << box) :], rank, out=best[-(2 << box) : -(1 << box)])
            if rules.has_joker:
                best[:, model.joker != NONE] = _joker_ranks(model.joker_points, weights, offsets)
    return ranks.reshape(2, numbers.rows, -1)


@njit(nogil=True)
def _joker_ranks(paid: Shorts, weights: Integers, offsets: Integers) -> Shorts:
    """[filled boxes, five-alike]: the rank of the best box that is legal."""
    best = np.full(paid.shape[:2], ILLEGAL, np.int16)
    for (filled, joker, box), points in np.ndenumerate(paid):
        if points != NONE:
            best[filled, joker] = max(best[filled, joker], points * weights[box] + offsets[box])
    return best


@njit(nogil=True)
def _roll(shares: Floats) -> Floats:
    """The share of each whole roll, once the holds with these shares of all cells are rolled."""
    for hold in range(FIRST_ROLL):
        share = shares[hold] / SIDES
        if share:
            for face in range(SIDES):
                shares[LARGER[hold, face]] += share
    return shares[FIRST_ROLL:]


@njit(nogil=True)
def _means(rolls: Floats) -> Floats:
    """For each cell, the mean over the whole rolls that it may become."""
    cells = np.zeros(CELLS)
    for cell in range(CELLS - 1, -1, -1):
        if cell >= FIRST_ROLL:
            cells[cell] = rolls[cell - FIRST_ROLL]
        else:
            for face in range(SIDES):
                cells[cell] += cells[LARGER[cell, face]] / SIDES
    return cells


@njit(nogil=True)
def _rolled(held: Shorts, stops: int) -> tuple[Floats, Floats]:
    """The last two fields of `Turns`."""
    seconds, ends = np.zeros(held.shape), np.zeros((len(held), stops))
    for line in range(len(held)):
        shares = np.zeros(CELLS)
        for roll in range(ROLL_COUNT):
            if held[line, roll] < FIRST_ROLL:
                shares[held[line, roll]] += FIRST[roll]
            else:
                ends[line, stops - ROLL_COUNT + roll] = FIRST[roll]
        second, shares = _roll(shares), np.zeros(CELLS)
        for roll in range(ROLL_COUNT):
            seconds[line, roll] = second[roll]
            shares[held[line, roll]] += second[roll]
        for roll, share in enumerate(_roll(shares)):
            ends[line, roll] += share
    return seconds, ends


@njit(nogil=True, inline="always")
def _box(rank: int) -> int:
    return PLACES - 1 - (rank & PLACES - 1)


@njit(nogil=True)
def _backwards(model: Model, rows: Integers, turns: Turns, ranks: Shorts, table: Floats) -> None:
    paid, joker, joker_points, bonus, row_bits, rises, goal = model
    count, stops, width = len(rises), len(joker), table.shape[1]
    shares, found, flat = np.zeros(rises.shape), np.empty((stops, 2), np.int64), table.ravel()
    for row in rows:
        scored, filled, ends = row >> count, row & (1 << count) - 1, turns.ends[turns.line[row]]
        for is_reached in range(0 if goal else 1, 2):
            gain, distinct = 0.0, 0
            for stop in range(stops):
                share = ends[stop]
                if share:
                    box = _box(ranks[is_reached, row, stop])
                    points = paid[scored, stop, box]
                    if joker[stop] != NONE:
                        points = joker_points[filled, joker[stop], box]
                    found[distinct, 0], found[distinct, 1] = box, points
                    distinct += not shares[box, points]
                    shares[box, points] += share
                    gain += share * (points + bonus[scored, stop])
            start, length = row * width + goal * is_reached, 1 if is_reached else goal
            flat[start : start + length] = gain
            for number in range(distinct):
                box, points = found[number, 0], found[number, 1]
                share, shares[box, points] = shares[box, points], 0.0
                later = start + row_bits[box, points] * width + rises[box, points]
                # With unsigned indices LLVM can vectorise this loop.
                for step in range(np.uint64(length)):
                    flat[np.uint64(start) + step] += share * flat[np.uint64(later) + step]
        table[row, goal:] = table[row, goal]


@njit(nogil=True)
def _forwards(
    model: Model,
    rows: Integers,
    turns: Turns,
    ranks: Shorts,
    table: Floats,
    candidates: Tabled,
    gained: Floats,
) -> None:
    """Adds to `gained[candidate, place]` its gain where the rule at that place decides now."""
    paid, joker, joker_points, bonus, row_bits, rises, goal = model
    (lines, cells), count, stops = candidates, len(rises), len(joker)
    games, now = np.zeros(table.shape), np.empty(ROLL_COUNT)
    games[0, 0] = 1.0
    for row in rows:
        games[row, goal] = games[row, goal:].sum()
        if games[row, : goal + 1].sum() < RARE:
            continue
        scored, filled, line = row >> count, row & (1 << count) - 1, turns.line[row]
        decider, held, second = turns.decider[line], turns.held[line], turns.second[line]
        # What each stop is worth, added up over the games that pass through this row.
        worth, ends = np.zeros(stops), turns.ends[line]
        for subtotal in range(goal + 1):
            share = games[row, subtotal]
            for stop in range(stops if share else 0):
                box = _box(ranks[int(subtotal == goal), row, stop])
                points = paid[scored, stop, box]
                if joker[stop] != NONE:
                    points = joker_points[filled, joker[stop], box]
                after = row | row_bits[box, points], subtotal + rises[box, points]
                worth[stop] += share * (points + bonus[scored, stop] + table[after])
                games[after] += share * ends[stop]
        late = _means(worth)
        for roll in range(ROLL_COUNT):
            now[roll] = late[held[roll]]
        early = _means(now)
        for roll in range(ROLL_COUNT):
            early[FIRST_ROLL + roll] = worth[stops - ROLL_COUNT + roll]
            now[roll] = FIRST[roll] * early[held[roll]] + second[roll] * now[roll]
        for candidate in range(len(gained)):
            own = lines[candidate, row]
            for roll in range(ROLL_COUNT):
                cell = cells[own, roll]
                if cell != NONE and cell != held[roll]:
                    then = FIRST[roll] * early[cell] + second[roll] * late[cell]
                    gained[candidate, decider[roll]] += then - now[roll]
