import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import yacht
from support.play import random_game
from support.reference import ADVICE, FAMILY
from yacht import Box, Card, Choice, IllegalMove, advise, expected, probability, tables
from yacht.coach import endings, outcomes, verdict
from yacht.errors import Refusal
from yacht.rules import RULE_SETS

ROLL = (1, 1, 6, 6, 6)
FULL_CARD = random_game(0).position.card
CARDS = [step.after.card for step in random_game(1).steps if isinstance(step.move, Box)][:-1:3]
JOKER_CARD = Card({"fours": 12, "yacht": 50, "sixes": 24, "chance": 20})
OTHER_CARDS = [
    Card({"yacht": rules.fixed_points["yacht"], "twos": 4}, rules=rules)
    for rules in list(RULE_SETS.values())[1:]
]


def rolls(count):
    """Each sorted roll of so many dice, with its probability."""
    ways = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=count))
    return [(dice, number / 6**count) for dice, number in ways.items()]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_new_game_is_worth_its_exact_mean(rules):
    assert expected(Card(rules=rules)) == pytest.approx(tables.perfect_mean(rules), abs=2e-5)


def test_a_full_card_is_worth_its_total():
    assert expected(FULL_CARD) == FULL_CARD.total


@pytest.mark.parametrize("case", ADVICE + FAMILY)
def test_every_choice_has_its_reference_value(case):
    choices = advise(case.card, case.dice, case.rolls_left)
    values = [choice.expected for choice in choices]
    assert {c.box or c.keep: c.expected for c in choices} == pytest.approx(case.expected, abs=0.005)
    assert values == pytest.approx(sorted(values, reverse=True), abs=1e-8)
    assert len(choices) == len(case.expected)
    assert all((c.box is None) != (c.keep is None) and c.probability is None for c in choices)


@pytest.mark.parametrize("card", [Card(), JOKER_CARD, *CARDS, *OTHER_CARDS])
def test_a_card_is_worth_the_mean_of_its_first_rolls(card):
    mean = sum(share * advise(card, dice, 2)[0].expected for dice, share in rolls(5))
    assert expected(card) == pytest.approx(mean, abs=1e-9)


@pytest.mark.parametrize("card", [Card(), JOKER_CARD, *CARDS, *OTHER_CARDS])
def test_a_box_is_worth_the_card_that_it_leaves(card):
    for dice in (ROLL, (4, 4, 4, 4, 4)):
        for choice in advise(card, dice, 0):
            assert choice.expected == pytest.approx(
                expected(card.score(dice, choice.box)), abs=0.01
            )


def test_the_order_of_the_dice_does_not_matter():
    assert advise(Card(), [6, 1, 6, 1, 6], 2) == advise(Card(), ROLL, 2)


def test_of_equal_choices_the_box_comes_first_and_then_the_larger_hold():
    card = Card({box: 0 for box in Box if box not in ("small_straight", "chance")} | {"chance": 9})
    assert advise(card, (1, 2, 3, 4, 4), 2)[:2] == [
        Choice(None, Box.SMALL_STRAIGHT, 39.0),
        Choice((1, 2, 3, 4), None, 39.0),
    ]


def followed(card, keep, rolls_left, target):
    """The endings reached by asking for advice after every possible roll."""
    reached = Counter()
    for dice, share in rolls(5 - len(keep)):
        best = advise(card, keep + dice, rolls_left - 1, target)[0]
        if best.box:
            after = card.score(keep + dice, best.box)
            later = {(best.box, after.boxes[best.box], after.yacht_bonus - card.yacht_bonus): 1}
        else:
            later = followed(card, best.keep, rolls_left - 1, target)
        for ending, chance in later.items():
            reached[ending] += share * chance
    return reached


@pytest.mark.parametrize("card", [Card(), JOKER_CARD, CARDS[-1], OTHER_CARDS[0]])
@pytest.mark.parametrize(("keep", "rolls_left"), [((), 1), ((4, 4, 4), 2), ((2, 3, 4, 5), 2)])
@pytest.mark.parametrize("above_the_mean", [None, 40])
def test_endings_are_where_the_advice_leads(card, keep, rolls_left, above_the_mean):
    target = above_the_mean and round(expected(card)) + above_the_mean
    reached = followed(card, keep, rolls_left, target)
    assert outcomes(card, keep, rolls_left, target) == pytest.approx(dict(reached))
    boxes = endings(card, keep, rolls_left, target)
    assert boxes == pytest.approx(
        {box: sum(share for e, share in reached.items() if e[0] == box) for box, _, _ in reached}
    )
    assert list(boxes.values()) == pytest.approx(sorted(boxes.values(), reverse=True))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: expected({"ones": 3}), "bad_card"),
        (lambda: advise(None, ROLL, 2), "bad_card"),
        (lambda: probability("card", 300), "bad_card"),
        (lambda: advise(Card(), (1, 2, 3), 2), "bad_dice"),
        (lambda: verdict(Card(), None, 2, 300), "bad_dice"),
        (lambda: advise(Card(), ROLL, 3), "bad_rolls_left"),
        (lambda: advise(Card(), ROLL, -1), "bad_rolls_left"),
        (lambda: advise(Card(), ROLL, True), "bad_rolls_left"),
        (lambda: advise(Card(), ROLL, 1.0), "bad_rolls_left"),
        (lambda: endings(Card(), (6,), 0), "bad_rolls_left"),
        (lambda: verdict(Card(), ROLL, 3, 300), "bad_rolls_left"),
        (lambda: endings(Card(), ROLL, 1), "bad_hold"),
        (lambda: endings(Card(), (7,), 1), "bad_hold"),
        (lambda: endings(Card(), 6, 1), "bad_hold"),
        (lambda: advise(Card(), ROLL, 2, target=300.0), "bad_target"),
        (lambda: advise(Card(), ROLL, 2, target=True), "bad_target"),
        (lambda: probability(Card(), "300"), "bad_target"),
        (lambda: probability(FULL_CARD, None), "bad_target"),
    ],
)
def test_bad_arguments_are_refused_by_name(call, code):
    with pytest.raises(Refusal) as refusal:
        call()
    assert refusal.value.code == code


def test_a_full_card_has_no_choices():
    with pytest.raises(IllegalMove, match="full") as refusal:
        advise(FULL_CARD, ROLL, 2)
    assert refusal.value.code == "game_over"


def test_the_coach_needs_only_the_standard_library():
    script = (
        "import yacht;"
        "print(round(yacht.expected(yacht.Card()), 4), yacht.probability(yacht.Card(), 1576))"
    )
    source = Path(yacht.__file__).parent.parent
    done = subprocess.run([sys.executable, "-S", "-c", script], cwd=source, capture_output=True)
    assert done.stdout.split() == [b"254.5877", b"0.0"], done.stderr
    assert set(yacht.__all__) <= set(dir(yacht))
    assert not hasattr(yacht, "advice_of_some_other_kind")
