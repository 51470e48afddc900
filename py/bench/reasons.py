"""Whether the coach's reasons are true, and how often it has no single one."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from bench.claims import FalseClaim, check
from bench.figure import Figure
from yacht import expected, review
from yacht.app.services.coaching.advice import Why, advice, why
from yacht.dice import places_of
from yacht.game import Game, Position, Roll
from yacht.review import Aim, Decision

# The reasons were worked out on other seeds.
SEED = "reasons"
POSITIONS = 20_000
RULES = (
    *("yacht13", "generala", "yacht13", "yatzy", "yacht13", "yacht12"),
    *("yacht13:joker=none,yacht_bonus=0", "generala:yacht=60,double_yacht=0,served=10"),
)
# Every other game is played carelessly: this share of moves is picked by chance.
CARELESS = 0.4
# Of the games that can, this share aim at a target, and as many at the win.
AIMED = 0.1
# Lines that name no one fact. The last says only that the boxes left are better.
NO_REASON = ("reason-mixed", "reason-close", "reason-equal", "reason-later")


class Case(NamedTuple):
    position: Position
    aim: Aim
    why: Why
    is_hint: bool
    gap: float


def measure() -> Iterator[Figure]:
    failures, reasons, large = 0, 0, Counter[str | None]()
    for case in cases(SEED, POSITIONS):
        reasons += 1
        if fault := fault_in(case):
            failures += 1
            print(f"  {fault}", flush=True)
        if case.gap > 1:
            large[case.why["line"].get("id")] += 1
    name = f"false reasons in {POSITIONS} positions"
    yield Figure(name, failures, f"of {reasons}", target="none", met=not failures)
    share = 100 * sum([large[line] for line in NO_REASON]) / large.total()
    name, unit = "gaps above a point with no single reason", f"% of {large.total()}"
    yield Figure(name, share, unit, target="under 20", met=share < 20)


def cases(seed: str, positions: int) -> Iterator[Case]:
    """For each position its hint, and the reason against a move picked by chance."""
    chance = random.Random(seed)
    for position, aim in islice(_positions(seed), positions):
        choices = review.choices_for(position)
        means = {choice.box or choice.keep: choice.expected for choice in choices}
        decision = Decision(position, choices, chance.choice(choices[1:] or choices))
        _, better, other, reason = review.assess(decision, aim)
        judged = why(position, reason, better, other)
        for given, is_hint in ((advice(position, aim)["why"], True), (judged, False)):
            totals = [means[move["box"] or tuple(move["keep"])] for move in given["moves"]]
            yield Case(position, aim, given, is_hint, totals[0] - totals[-1])


def fault_in(case: Case) -> str | None:
    position, aim, given, is_hint, _ = case
    try:
        check(position, given, aim, is_hint)
    except FalseClaim as fault:
        moves = " against ".join(move["key"] or "nothing" for move in given["moves"])
        where = f"{position.card!r}, {position.dice}, {position.rolls_left} left, aim {aim}"
        return f"{where}, {moves}: {given['line'].get('id', 'two sentences')}: {fault}"
    return None


def _positions(seed: str) -> Iterator[tuple[Position, Aim]]:
    for number in count():
        chance, (lap, place) = random.Random(f"{seed}/{number}"), divmod(number, len(RULES))
        draw = chance.random()
        game = Game.replay(f"{seed}/{number}", 1, [], RULES[place])
        aim: Aim = None
        if game.rules.has_targets and draw < AIMED:
            aim = round(expected(game.position.card) * chance.uniform(0.6, 1.3))
        elif game.rules.has_targets and draw < 2 * AIMED:
            aim, game = "win", Game.replay(game.seed, 2, [], game.rules)
        while not (position := game.position).is_over:
            if not position.dice:
                game = game.play(Roll())
                continue
            if position.seat == 0:
                yield position, aim
            choices = review.choices_for(position)
            is_careless = (lap + place) % 2 and chance.random() < CARELESS
            choice = chance.choice(choices) if is_careless else choices[0]
            game = game.play(choice.box or Roll(places_of(choice.keep or (), position.dice)))
