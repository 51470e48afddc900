"""The reasons as a player reads them, and a second opinion on their truth."""

from bench import reasons as bench
from yacht import Card, review
from yacht.app.hints.advice import why
from yacht.dice import places_of
from yacht.game import Game, Position, Roll
from yacht.rules import find


def only_free(*free, rules="yacht13", **points):
    """A card with the least that each other box can hold."""
    rules = find(rules)
    least = {box: min(rules.possible_points(box)) for box in rules.boxes if box not in free}
    return Card(least | points, rules=rules)


def at(card, dice, rolls_left):
    return Position((card,), len(card.boxes), tuple(map(int, dice)), rolls_left)


def against(position, played, aim=None):
    """The reason against a move: a box, or the faces held."""
    is_box = played[:1].isalpha()
    move = played if is_box else Roll(places_of(tuple(map(int, played)), position.dice))
    _, better, other, reason = review.assess(review.judge(position, move), aim)
    return why(position, reason, better, other)


def test_a_sample_of_reasons_is_true():
    cases = list(bench.cases("tests", 330))
    assert [fault for case in cases if (fault := bench.fault_in(case))] == []
    assert len({case.position.rules for case in cases}) >= 6


def test_the_released_example_keeps_its_kind():
    decision = review.review(Game.replay("demo", 1, [Roll(), "yacht"])).decisions[0]
    assert review.assess(decision).reason["kind"] == "free_roll"
