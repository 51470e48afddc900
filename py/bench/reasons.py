"""Whether the coach's reasons are true, and how often they follow the playbook."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import compress, count, islice
from typing import NamedTuple

from bench.claims import FalseClaim, check
from bench.claims.by_the_book import LEADS
from bench.claims.check import sentences_in
from bench.figure import Figure
from yacht import Card, expected, review
from yacht.app.services.coaching.advice import Why, advice, why
from yacht.dice import DICE, FACES, places_of
from yacht.game import Game, Position, Roll
from yacht.review import Aim, Decision
from yacht.rules import ROLLS, YACHT
from yacht.rules.scoring import is_yacht

# The reasons were worked out on other seeds.
SEED = "reasons"
POSITIONS = 5_000
RULES = (
    *("yacht13", "generala", "yacht13", "yatzy", "console", "yacht12"),
    *("yacht13:joker=none,yacht_bonus=0", "generala:yacht=60,double_yacht=0,served=10"),
)
# Every other game is played carelessly: this share of moves is picked by chance.
CARELESS = 0.4
# Of the games that can, this share aim at a target, and as many at the win.
AIMED = 0.1
# After this share of first rolls, a rare position is staged on the same card.
STAGED = 0.5
# In so many last rounds, every move is judged in one position in so many.
LAST_ROUNDS, EVERY = 2, 4
# What the sample is counted by. A reason may be of several.
SWEEPS = ("five alike", "jokers", "the last two rounds", "Roll with nothing held")
# Lines that name nothing to be seen. The last says only that the boxes left are better.
NO_REASON = {"reason-close", "reason-equal", "reason-later"}
MISTAKE = 3


class Case(NamedTuple):
    position: Position
    aim: Aim
    why: Why
    is_hint: bool
    gap: float

    @property
    def sweeps(self) -> list[str]:
        position, rules = self.position, self.position.rules
        applies = [
            is_yacht(position.dice),
            rules.joker(position.card.boxes, position.dice),
            rules.rounds - position.round <= LAST_ROUNDS,
            not self.is_hint and self.why["moves"][-1]["key"] == "",
        ]
        return list(compress(SWEEPS, applies))


def measure() -> Iterator[Figure]:
    counts = Counter[str]()
    for case in cases(SEED, POSITIONS):
        ids = [sentence["id"] for sentence in sentences_in(case.why["line"])]
        counts.update(["reasons", *case.sweeps])
        if fault := fault_in(case):
            counts["false"] += 1
            print(f"  {fault}", flush=True)
        if case.gap >= MISTAKE and not case.is_hint:
            counts.update(mistakes=1, vague=ids[-1] in NO_REASON)
        if case.is_hint and len(case.why["moves"]) > 1 and case.aim is None:
            counts.update(hints=1, led=ids[0].startswith(LEADS))
    false, unit = counts["false"], f"of {counts['reasons']}"
    yield Figure("false reasons", false, unit, target="none", met=not false)
    for sweep in SWEEPS:
        yield Figure(f"reasons checked for {sweep}", counts[sweep], "reasons")
    for name, part, whole in [
        ("hints that lead with a rule", "led", "hints"),
        ("mistakes whose reason names no box, dice or bonus", "vague", "mistakes"),
    ]:
        yield Figure(name, 100 * counts[part] / counts[whole], f"% of {counts[whole]}")


def cases(seed: str, positions: int) -> Iterator[Case]:
    """For each position its hint, and the reasons against rolling all five and a move by chance."""
    chance = random.Random(seed)
    for position, aim in islice(_positions(seed), positions):
        choices = review.choices_for(position)
        means = {choice.box or choice.keep: choice.expected for choice in choices}
        played = {chance.choice(choices[1:] or choices), *(c for c in choices if c.keep == ())}
        if position.rules.rounds - position.round <= LAST_ROUNDS and not chance.randrange(EVERY):
            played = set(choices)
        reasons = [(advice(position, aim)["why"], True)]
        for choice in filter(played.__contains__, choices):
            _, better, other, reason = review.assess(Decision(position, choices, choice), aim)
            reasons.append((why(position, reason, better, other), False))
        for given, is_hint in reasons:
            totals = [means[move["box"] or tuple(move["keep"])] for move in given["moves"]]
            yield Case(position, aim, given, is_hint, totals[0] - totals[-1])


def fault_in(case: Case) -> str | None:
    position, aim, given, is_hint, _ = case
    try:
        check(position, given, aim, is_hint)
    except FalseClaim as fault:
        moves = " against ".join(move["key"] or "nothing" for move in given["moves"])
        where = f"{position.card!r}, {position.dice}, {position.rolls_left} left, aim {aim}"
        return f"{where}, {moves}: {[each['id'] for each in sentences_in(given['line'])]}: {fault}"
    return None


def _staged(position: Position, chance: random.Random) -> Position:
    """What play seldom brings: four or five alike, and often a yacht box that is filled."""
    card, rules, face = position.card, position.rules, chance.choice(FACES)
    if card.boxes and YACHT not in card.boxes and chance.random() < 2 / 3:
        # In the place of another box, so that the round stays.
        _, *others = card.boxes.items()
        points = rules.fixed_points[YACHT] * (chance.random() < 2 / 3)
        card = Card({**dict(others), YACHT: points}, rules=rules)
    dice = (face,) * (DICE - 1) + (chance.choice([face, face, chance.choice(FACES)]),)
    return position._replace(cards=(card,), dice=dice, rolls_left=chance.randrange(ROLLS))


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
            if len(position.cards) == 1 and position.is_first_roll and chance.random() < STAGED:
                yield _staged(position, chance), aim
            choices = review.choices_for(position)
            is_careless = (lap + place) % 2 and chance.random() < CARELESS
            choice = chance.choice(choices) if is_careless else choices[0]
            game = game.play(choice.box or Roll(places_of(choice.keep or (), position.dice)))
