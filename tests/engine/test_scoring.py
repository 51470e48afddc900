"""The rule sets against a second definition of its boxes, by patterns in the sorted digits."""

import copy
import pickle
import re
from itertools import product

import pytest

from support.reference import FAMILY
from yacht import Box, Card
from yacht.errors import Refusal
from yacht.rules import MAIN, RULE_SETS, Rules, find
from yacht.rules.scoring import Scoring, anything

ALL_ROLLS = list(product(range(1, 7), repeat=5))
UPPER = {
    box: (f"({face}+)", "matched")
    for face, box in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], 1)
}
FULL_HOUSE = r"^(.)\1\1?(?!\1)(.)\2\2?$"
FIVE_ALIKE = r"(.)\1{4}"
# In the card's order: a pattern, and its points. "matched" adds up the pattern's outer groups.
LOWER = {
    "yacht13": {
        "three_kind": (r"(.)\1\1", "all"),
        "four_kind": (r"(.)\1\1\1", "all"),
        "full_house": (FULL_HOUSE, 25),
        "small_straight": ("12+3+4|23+4+5|34+5+6", 30),
        "large_straight": ("12345|23456", 40),
        "yacht": (FIVE_ALIKE, 50),
        "chance": ("", "all"),
    },
    "generala": {
        "straight": ("12345|23456|13456", 20),
        "full_house": (FULL_HOUSE, 30),
        "four_kind": (r"(.)\1\1\1", 40),
        "yacht": (FIVE_ALIKE, 50),
        "double_yacht": (FIVE_ALIKE, 100),
    },
    "yacht12": {
        "four_kind": (r"((.)\2\2\2)", "matched"),
        "full_house": (FULL_HOUSE, "all"),
        "small_straight": ("12345", 30),
        "large_straight": ("23456", 30),
        "yacht": (FIVE_ALIKE, 50),
        "chance": ("", "all"),
    },
    "yatzy": {
        "one_pair": (r".*((.)\2)", "matched"),
        "two_pairs": (r"((.)\2).?(?!\2)((.)\4)", "matched"),
        "three_kind": (r"((.)\2\2)", "matched"),
        "four_kind": (r"((.)\2\2\2)", "matched"),
        "small_straight": ("12345", 15),
        "large_straight": ("23456", 20),
        "full_house": (FULL_HOUSE, "all"),
        "chance": ("", "all"),
        "yacht": (FIVE_ALIKE, 50),
    },
    "console": {
        "chance": ("", "all"),
        "four_kind": (r"(.)\1\1\1", "all"),
        "full_house": (f"{FULL_HOUSE}|1{{5}}|2{{5}}|3{{5}}|4{{5}}|5{{5}}|6{{5}}", "all"),
        "small_straight": ("12+3+4|23+4+5|34+5+6", 15),
        "large_straight": ("12345|23456", 30),
        "yacht": (FIVE_ALIKE, 50),
    },
}
FIVE_MORE_IF_SERVED = {"generala": ("straight", "full_house", "four_kind")}
TOTALS = {
    "yacht13": (5, 1575),
    "generala": (0, 360),
    "yacht12": (5, 297),
    "yatzy": (5, 374),
    "console": (5, 325),
}

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def by_pattern(dice, pattern, pays):
    found = re.search(pattern, "".join(map(str, sorted(dice))))
    if not found:
        return 0
    if pays == "matched":
        return sum(map(int, "".join(found.groups()[::2])))
    return sum(dice) if pays == "all" else pays


@pytest.mark.parametrize("rules", LOWER)
def test_every_roll_in_every_box(rules):
    card, boxes = Card(rules=rules), UPPER | LOWER[rules]
    assert list(card.rules.boxes) == list(boxes)
    held = {box: set() for box in boxes}
    for dice in ALL_ROLLS:
        plain = {box: by_pattern(dice, *boxes[box]) for box in boxes}
        served = plain | {b: plain[b] + 5 for b in FIVE_MORE_IF_SERVED.get(rules, ()) if plain[b]}
        locked = {"double_yacht": 0} if "double_yacht" in boxes else {}
        assert card.options(dice) == plain | locked, dice
        assert card.options(dice, first_roll=True) == served | locked, dice
        for box in boxes:
            held[box] |= {plain[box], served[box]}
    assert {box: card.rules.possible_points(box) for box in boxes} == held


@pytest.mark.parametrize(
    ("rules", "box", "rolls"),
    [
        ("yacht13", "full_house", 300),
        ("yacht13", "small_straight", 1200),
        ("yacht13", "large_straight", 240),
        ("yacht13", "yacht", 6),
        ("generala", "straight", 360),
        ("yacht12", "small_straight", 120),
        ("yatzy", "two_pairs", 2100),
    ],
)
def test_how_many_rolls_fit(rules, box, rolls):
    assert sum(find(rules).points(dice, box) > 0 for dice in ALL_ROLLS) == rolls


def test_reference_values():
    assert {case.card.rules.id for case in FAMILY} == {"generala", "yacht12", "yatzy"}
    for case in FAMILY:
        assert case.card.total == case.total
        assert case.card.options(case.dice, first_roll=case.rolls_left == 2) == case.options


@every_rule_set
def test_every_example_fits_its_box(rules):
    rules = find(rules)
    assert all(rules.points(rules.examples[box], box) > 0 for box in rules.boxes)


@pytest.mark.parametrize(("rules", "totals"), TOTALS.items())
def test_the_known_lowest_and_highest_totals(rules, totals):
    assert (find(rules).lowest_total, find(rules).highest_total) == totals


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS, "yacht13:joker=free", "yacht13:joker=none", "yacht13:joker=none,yacht_bonus=10"],
)
def test_the_lowest_and_the_highest_game_can_be_played(rules):
    rules = find(rules)
    low = high = Card(rules=rules)
    rolls = [dice for dice in ALL_ROLLS if list(dice) == sorted(dice)]
    for box in ["yacht", *(box for box in rules.boxes if box != "yacht")]:
        cards = (high.score(dice, box, True) for dice in rolls if box in high.options(dice))
        high = max(cards, key=lambda card: card.total)
    for box in [*(box for box in rules.boxes if box != "yacht"), "yacht"]:
        low = min((low.score(dice, box) for dice in rolls), key=lambda card: card.total)
    assert (low.total, high.total) == (rules.lowest_total, rules.highest_total)


def test_the_double_pays_only_after_a_generala():
    for boxes, points in [({}, 0), ({"yacht": 0}, 0), ({"yacht": 50}, 100)]:
        card = Card(boxes, rules="generala")
        assert card.score([2] * 5, "double_yacht").total == card.total + points
        assert card.options((2, 2, 2, 2, 3))["double_yacht"] == 0
    with pytest.raises(Refusal, match="unless the box yacht is made"):
        Card({"yacht": 0, "double_yacht": 100}, rules="generala")


@pytest.mark.parametrize("rules", ["generala", "yacht12", "yatzy"])
def test_the_other_games_have_no_joker_and_no_yacht_bonus(rules):
    card = Card({"yacht": 50, "ones": 5}, rules=rules)
    assert len(card.options([4] * 5)) == card.rules.rounds - 2
    assert card.score([4] * 5, "full_house").total == 55
    with pytest.raises(Refusal, match="has no Yacht bonus"):
        Card(card.boxes, 1, rules)


@pytest.mark.parametrize(("rules", "bonus"), [("generala", 0), ("yacht12", 0), ("yatzy", 50)])
def test_the_upper_bonus(rules, bonus):
    card = Card({"sixes": 30, "fives": 20, "fours": 12}, rules=rules)
    assert (card.total, card.score((1, 3, 4, 5, 6), "ones").total) == (62, 63 + bonus)


@pytest.mark.parametrize(
    ("boxes", "rules", "code", "cause"),
    [
        ({}, "yahoo", "unknown_rules", "'yahoo'; the rule sets are yacht13, "),
        ({}, None, "unknown_rules", "None"),
        ({}, ["yatzy"], "unknown_rules", "yatzy"),
        ({"chance": 20}, "generala", "bad_box", "no box 'chance' in generala"),
        ({"straight": 20}, "yacht13", "bad_box", "no box 'straight' in yacht13"),
        ({"full_house": 25}, "generala", "bad_points", "full_house cannot hold 25"),
        ({"one_pair": 7}, "yatzy", "bad_points", "one_pair cannot hold 7"),
    ],
)
def test_wrong_rules_boxes_and_points_are_named(boxes, rules, code, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        Card(boxes, rules=rules)
    assert refusal.value.code == code


@every_rule_set
def test_rules_are_a_frozen_value_that_cards_carry(rules):
    card = Card({Box.ONES: 3}, rules=rules)
    assert card.rules is find(rules) is find(card.rules) is copy.deepcopy(card.rules)
    assert card == pickle.loads(pickle.dumps(card)) == eval(repr(card))
    assert (card == Card({"ones": 3})) == (card.rules is MAIN)
    assert {type(box) for box in card.boxes} == {Box if card.rules is MAIN else str}
    with pytest.raises(AttributeError):
        card.rules.upper_bonus = 1
    with pytest.raises(TypeError):
        card.rules.fixed_points["yacht"] = 1


def test_a_rule_set_that_cannot_work_says_why():
    box = Scoring(anything, sum, example=(1, 2, 3, 4, 5))
    with pytest.raises(ValueError, match="a box with the id yacht"):
        Rules("new", {"chance": box})
    with pytest.raises(ValueError, match="both upper_goal and upper_bonus"):
        Rules("new", {"yacht": box}, upper_bonus=35)
    with pytest.raises(ValueError, match="2 to 20 lower boxes"):
        Rules("new", {"yacht": box})
    with pytest.raises(ValueError, match="no lower box pair"):
        Rules("new", {"yacht": box, "chance": box}, combinations=["pair"])
