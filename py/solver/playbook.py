"""Finds a rule set's playbook: its rules, its pars, the order of its lessons and their examples."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import combinations, starmap
from statistics import fmean

import numpy as np

from yacht import advise
from yacht.card import Card
from yacht.coach.holds import CELL, WHOLE_ROLLS
from yacht.coach.playbook import PARS, UPPER_DOUBLE, USE_ROLLS, Playbook
from yacht.coach.playbook.book import WRITING, Lesson
from yacht.coach.playbook.patterns import BY_STRAIGHT, PATTERNS, Rule, straights
from yacht.coach.states import State, numbering
from yacht.coach.turn import mean_of_holds
from yacht.coach.values import value
from yacht.dice import DICE, Dice
from yacht.rules import Rules
from yacht.rules.kinds import kinds
from yacht.rules.scoring import is_yacht
from yacht.simulation import play
from yacht.tables import facts_path

from . import pricing
from .model import layers
from .pricing import Strategy
from .sweep import Progress, silent

MOST_LESSONS = 12
# A rule that adds fewer points than this to the mean is not worth learning.
WORTHWHILE = 0.1
# So many of the rules with the best estimates are priced exactly.
SHORTLIST = 2
# A rule may name a box only if its hold raises that box's mean points by this factor.
SERVES = 1.15
# A lesson's example is the clearest of so many from so many games.
EXAMPLES_TRIED, EXAMPLE_GAMES = 60, 150
# Alone it adds next to nothing, so no search would pick it. But it makes a place for rules that
# should apply only when there is no such pair.
FIRST_RULE = Rule("upper_pair_no_ones")

price, gains = cache(pricing.price), cache(pricing.gains)


def write(rules: Rules, progress: Progress = silent) -> None:
    book = _with_examples(taught(rules, search(rules, progress)))
    fields = {
        "start": book.start,
        "lessons": book.lessons,
        "holds": [rule.id for rule in book.holds],
        "pars": book.pars,
    }
    text = ",\n ".join(f'"{name}": {json.dumps(field)}' for name, field in fields.items())
    # A line for each lesson, so that a change to the book is easy to read.
    facts_path("playbook", rules).write_text("{\n " + text.replace(']], ["', ']],\n  ["') + "\n}\n")
    print(f"The playbook of {rules.id} is worth {book.mean:.4f} points.")


def search(rules: Rules, progress: Progress = silent) -> Strategy:
    """Adds rules, tunes the pars and tries to do better without each rule, while any of it pays."""
    best, before = Strategy((FIRST_RULE,), _first_pars(rules), bool(rules.upper_bonus)), None
    while best != before:
        before = best
        best = _tuned(rules, _grown(rules, best))
        for rule in best.holds or ():
            shorter = best._replace(holds=tuple(r for r in best.holds or () if r != rule))
            # Barring its pattern gets the search past a rule that is blocking two better ones.
            others = _grown(rules, shorter), _grown(rules, shorter, barred=rule.pattern)
            best = _best(rules, best, *others)
            progress(1)
    return best


def taught(rules: Rules, strategy: Strategy) -> Playbook:
    """After "use your rolls", each lesson is the one that raises the mean most."""
    holds, pars, _ = strategy

    def mean(known: list[str]) -> float:
        partial = Strategy(
            tuple(rule for rule in holds or () if rule.id in known) if known else None,
            pars if PARS in known else (0,) * rules.rounds,
            UPPER_DOUBLE in known,
        )
        return round(price(rules, partial), 6)

    known, left = [USE_ROLLS], _lessons(strategy)[1:]
    while ready := [
        id_
        for id_ in left
        if (id_ != UPPER_DOUBLE or PARS in known) and mean([*known, id_]) > mean(known)
    ]:
        known.append(max(ready, key=lambda id_: mean([*known, id_])))
        left.remove(known[-1])
    lessons = tuple(Lesson(id_, mean(known[: n + 1])) for n, id_ in enumerate(known))
    return Playbook(rules, lessons, holds or (), pars, mean([]), "").knowing(known)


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
        # Dice that are kept for their upper box need no other.
        is_for_upper = pattern.startswith("upper_")
        boxes = [box for box in boxes if not is_for_upper and _serves(rules, Rule(pattern), box)]
    yield from (Rule(pattern, (box,)) for box in boxes)
    for kind in (kinds(rules).alikes, kinds(rules).straights):
        yield from (Rule(pattern, pair) for pair in combinations(boxes, 2) if set(pair) <= kind)


def _serves(rules: Rules, rule: Rule, box: str) -> bool:
    paid = [float(rules.points(roll, box)) for roll in WHOLE_ROLLS]
    means = mean_of_holds(paid) + paid
    keeps = [rule.keep(rules, (), roll) for roll in WHOLE_ROLLS]
    return fmean(means[CELL[keep]] for keep in keeps if keep is not None) > SERVES * means[0]


def _lessons(strategy: Strategy) -> list[str]:
    writing = WRITING if strategy.upper_double else [PARS]
    return [USE_ROLLS, *writing, *(rule.id for rule in strategy.holds or ())]


def _best(rules: Rules, *strategies: Strategy) -> Strategy:
    """The first with the highest mean, less a price for each lesson and for each box named."""

    def merit(strategy: Strategy) -> float:
        named = sum(len(rule.boxes) for rule in strategy.holds or ())
        return round(price(rules, strategy) - WORTHWHILE * (len(_lessons(strategy)) + named / 5), 6)

    return max(strategies, key=merit)


def _grown(rules: Rules, best: Strategy, barred: str = "") -> Strategy:
    """With the best further rule in its best place, again and again while there is room."""
    while len(_lessons(best)) < MOST_LESSONS:
        holds, estimates = best.holds or (), gains(rules, best, candidates(rules)).round(6)
        # A lesson is named for its pattern, so none comes twice.
        taken = {barred, *(rule.pattern for rule in holds)}
        longer = [
            best._replace(holds=(*holds[:place], rule, *holds[place:]))
            for number in np.argsort(-estimates.max(axis=1), kind="stable")
            for rule, place in [(candidates(rules)[number], estimates[number].argmax())]
            if rule.pattern not in taken
        ]
        if best == (best := _best(rules, best, *longer[:SHORTLIST])):
            break
    return best


def _tuned(rules: Rules, best: Strategy) -> Strategy:
    """Moves each par, and each section's together, a point at a time for as long as that pays."""
    most = [max(rules.possible_points(box)) for box in rules.boxes]
    for moved in (*([box] for box in rules.boxes), rules.upper, rules.lower):
        for step in (1, -1):
            while True:
                pars = np.clip(np.isin(rules.boxes, moved) * step + best.pars, 0, most)
                if best == (best := _best(rules, best, best._replace(pars=tuple(pars.tolist())))):
                    break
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
    """For each lesson, the earliest position of some games in which it leads to the best move."""
    seen: list[tuple[Card, Dice, int]] = []

    def watched(card: Card, dice: Dice, rolls_left: int) -> str | Dice:
        if not is_yacht(dice):
            seen.append((card, tuple(sorted(dice)), rolls_left))
        return book.choose(card, dice, rolls_left)

    for number in range(EXAMPLE_GAMES):
        play(watched, f"playbook-{number}", book.rules)
    seen.sort(key=lambda situation: len(situation[0].boxes))

    def example(place: int, lesson: Lesson) -> Lesson:
        before, after, found = book.knowing(place), book.knowing(place + 1), []
        for card, dice, left in seen:
            (move, id_), instead = after.play(card, dice, left), before.choose(card, dice, left)
            if id_ != lesson.id or move != book.choose(card, dice, left):
                continue
            if move not in advise(card, dice, left)[0][:2]:
                continue
            keep = dice if isinstance(move, str) else move
            boxes = (str(move), str(instead)) if id_ in WRITING else ()
            # A reader sees no card, and learns little from one die held or from an old move.
            needs_the_card = move != book.choose(Card(rules=book.rules), dice, left)
            faults = needs_the_card and not boxes, move == instead, len(keep) < 2, len(keep) == DICE
            found.append((faults, lesson._replace(dice=dice, keep=keep, boxes=boxes)))
            if len(found) == EXAMPLES_TRIED:
                break
        return min(found, key=lambda each: each[0])[1]

    return book._replace(lessons=tuple(starmap(example, enumerate(book.lessons))))
