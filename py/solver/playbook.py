"""Finds a rule set's playbook: its rules, its pars, the order of its lessons and their examples."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from statistics import fmean

import numpy as np

from yacht import advise
from yacht.card import Card
from yacht.coach.holds import CELL, WHOLE_ROLLS
from yacht.coach.playbook import PARS, UPPER_DOUBLE, USE_ROLLS, Lesson, Playbook
from yacht.coach.playbook.book import path
from yacht.coach.playbook.patterns import BY_STRAIGHT, PATTERNS, Rule, straights
from yacht.coach.states import State, numbering
from yacht.coach.turn import mean_of_holds
from yacht.coach.values import value
from yacht.dice import DICE, Dice
from yacht.rules import Rules
from yacht.rules.kinds import kinds
from yacht.simulation import play

from . import pricing
from .model import layers
from .pricing import Strategy
from .sweep import Progress, silent

MOST_LESSONS = 12
# A rule that adds fewer points than this to the mean is not worth learning.
WORTHWHILE = 0.1
# So many of the rules with the best estimates are priced exactly.
SHORTLIST = 3
# A rule may name a box only if its hold raises that box's mean points by this factor.
SERVES = 1.15
EXAMPLE_GAMES = 150

price = cache(pricing.price)


def write(rules: Rules, progress: Progress = silent) -> None:
    book = taught(rules, search(rules, progress))
    lessons = ",\n  ".join(map(json.dumps, book.lessons))
    holds = ",\n  ".join(json.dumps(rule.id) for rule in book.holds)
    path(rules).write_text(
        f'{{\n "start": {book.start},\n "lessons": [\n  {lessons}\n ],\n'
        f' "holds": [\n  {holds}\n ],\n "pars": {json.dumps(book.pars)}\n}}\n'
    )
    print(f"The playbook of {rules.id} is worth {book.mean:.4f} points.")


def search(rules: Rules, progress: Progress = silent) -> Strategy:
    """Adds the best rule, swaps each older one for a better and tunes the pars, while that pays."""
    best, before = Strategy((), _first_pars(rules), bool(rules.upper_bonus)), None
    room = MOST_LESSONS - len([USE_ROLLS, PARS]) - best.upper_double
    while best != before:
        before = best
        while len(best.holds or ()) < room and (longer := _with_one_more(rules, best)) != best:
            best = longer
            progress(1)
        best = _tuned(rules, best)
        for rule in best.holds or ():
            shorter = best._replace(holds=tuple(r for r in best.holds or () if r != rule))
            best = max(
                best, shorter, _with_one_more(rules, shorter), key=lambda s: _merit(rules, s)
            )
            progress(1)
    return best


def taught(rules: Rules, strategy: Strategy) -> Playbook:
    """After "use your rolls", each lesson is the one that raises the mean most."""
    holds, no_pars = strategy.holds or (), (0,) * rules.rounds

    def mean(known: list[str]) -> float:
        own = tuple(rule for rule in holds if rule.id in known) if known else None
        pars = strategy.pars if PARS in known else no_pars
        return round(price(rules, Strategy(own, pars, UPPER_DOUBLE in known)), 6)

    known = [USE_ROLLS]
    left = [PARS, *[UPPER_DOUBLE] * strategy.upper_double, *(rule.id for rule in holds)]
    while ready := [
        id_
        for id_ in left
        if (id_ != UPPER_DOUBLE or PARS in known) and mean([*known, id_]) > mean(known)
    ]:
        known.append(max(ready, key=lambda id_: mean([*known, id_])))
        left.remove(known[-1])
    lessons = [Lesson(id_, mean(known[: n + 1]), (), ()) for n, id_ in enumerate(known)]
    book = Playbook(rules, tuple(lessons), holds, strategy.pars, mean([]), fingerprint="")
    return _with_examples(book.knowing(known))


@cache
def candidates(rules: Rules) -> tuple[Rule, ...]:
    """Each pattern on any card, for one box that it serves, or for either of two of a kind."""
    return tuple(rule for pattern in PATTERNS for rule in _rules_of(rules, pattern))


def _rules_of(rules: Rules, pattern: str) -> Iterator[Rule]:
    # House rules may drop a box that pays only after the yacht box, so no rule names one.
    boxes = [str(box) for box in rules.lower if box not in rules.after_yacht]
    if pattern in BY_STRAIGHT:
        # One that four dice can make is no straight of five.
        with_a_pair = [roll for roll in WHOLE_ROLLS if len(set(roll)) < DICE]
        boxes = [b for b in boxes if not any(rules.points(roll, b) for roll in with_a_pair)]
        boxes = [box for box in boxes if straights(rules, [box])]
    else:
        yield Rule(pattern)
        boxes = [box for box in boxes if _serves(rules, Rule(pattern), box)]
    yield from (Rule(pattern, (box,)) for box in boxes)
    for kind in (kinds(rules).alikes, kinds(rules).straights):
        yield from (Rule(pattern, pair) for pair in combinations(boxes, 2) if set(pair) <= kind)


def _serves(rules: Rules, rule: Rule, box: str) -> bool:
    paid = [float(rules.points(roll, box)) for roll in WHOLE_ROLLS]
    means = mean_of_holds(paid) + paid
    keeps = [rule.keep(rules, (), roll) for roll in WHOLE_ROLLS]
    return fmean(means[CELL[keep]] for keep in keeps if keep is not None) > SERVES * means[0]


def _merit(rules: Rules, strategy: Strategy) -> float:
    """Of two books with one mean, the one with fewer rules, or fewer boxes named, is plainer."""
    costs = [WORTHWHILE * (1 + len(rule.boxes) / 5) for rule in strategy.holds or ()]
    return round(price(rules, strategy) - sum(costs), 6)


def _with_one_more(rules: Rules, strategy: Strategy) -> Strategy:
    holds, rules_to_try = strategy.holds or (), candidates(rules)
    gains = pricing.gains(rules, strategy, rules_to_try).round(6)
    longer: list[Strategy] = []
    for number in np.argsort(-gains.max(axis=1), kind="stable"):
        rule = rules_to_try[number]
        # A lesson is named for its pattern, so none comes twice.
        if len(longer) < SHORTLIST and all(rule.pattern != other.pattern for other in holds):
            place = gains[number].argmax()
            longer.append(strategy._replace(holds=(*holds[:place], rule, *holds[place:])))
    return max(strategy, *longer, key=lambda each: _merit(rules, each))


def _tuned(rules: Rules, best: Strategy) -> Strategy:
    """Moves each par in turn, a point at a time, for as long as that pays."""
    for box, name in enumerate(rules.boxes):
        for step in (1, -1):
            while 0 <= (par := best.pars[box] + step) <= max(rules.possible_points(name)):
                moved = best._replace(pars=(*best.pars[:box], par, *best.pars[box + 1 :]))
                if _merit(rules, moved) <= _merit(rules, best):
                    break
                best = moved
    return best


def _first_pars(rules: Rules) -> tuple[int, ...]:
    """What each box is worth in the middle of a game, or what the upper bonus asks of it."""
    numbers = numbering(rules)
    rows = layers(rules)[rules.rounds * 2 // 3][::7]

    def worth(box: str) -> int:
        states = [State(rules, row, rules.upper_goal) for row in rows if not row & numbers.bit[box]]
        return round(fmean(value(state) - value(state.after(box, 0)) for state in states))

    # A box's worth includes its turn, which is the same for all. Ones is brought down to three 1s.
    turn = worth(rules.upper[0]) - rules.par[rules.upper[0]]
    asked = rules.par if rules.upper_bonus else {}
    return tuple(asked.get(box, max(worth(box) - turn, 0)) for box in rules.boxes)


def _with_examples(book: Playbook) -> Playbook:
    """For each lesson, the earliest position of the book's games where it alone finds the best."""
    seen: list[tuple[Card, Dice, int]] = []

    def watched(card: Card, dice: Dice, rolls_left: int) -> str | Dice:
        seen.append((card, tuple(sorted(dice)), rolls_left))
        return book.choose(card, dice, rolls_left)

    for number in range(EXAMPLE_GAMES):
        play(watched, f"playbook-{number}", book.rules)
    seen.sort(key=lambda situation: len(situation[0].boxes))

    def example(lesson: Lesson) -> Lesson:
        without = book.knowing([other.id for other in book.lessons if other != lesson])
        for card, dice, rolls_left in seen:
            move, id_ = book.play(card, dice, rolls_left)
            if id_ != lesson.id or move == () or move == without.choose(card, dice, rolls_left):
                continue
            if move in advise(card, dice, rolls_left)[0][:2]:
                return lesson._replace(dice=dice, keep=dice if isinstance(move, str) else move)
        raise ValueError(f"the lesson {lesson.id} never decides a game of {book.rules.id}")

    return book._replace(lessons=tuple(map(example, book.lessons)))
