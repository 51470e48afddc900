import pickle
import re
from itertools import product

import pytest

from support.reference import SCORING, faces
from yacht import Box, Card, IllegalMove, rules

ALL_ROLLS = list(product(range(1, 7), repeat=5))
LOWER_ZEROS = dict.fromkeys(rules.LOWER, 0) | {"chance": 5}


def by_pattern(dice, box):
    """A second definition of the boxes, by patterns in the sorted digits."""
    digits = "".join(map(str, sorted(dice)))
    distinct = "".join(sorted(set(digits)))
    upper = ["ones", "twos", "threes", "fours", "fives", "sixes"]
    if box in upper:
        return sum(die for die in dice if die == upper.index(box) + 1)
    found, pays = {
        "three_kind": (re.search(r"(.)\1\1", digits), sum(dice)),
        "four_kind": (re.search(r"(.)\1\1\1", digits), sum(dice)),
        "full_house": (re.fullmatch(r"(.)\1\1?(?!\1)(.)\2\2?", digits), 25),
        "small_straight": (re.search("1234|2345|3456", distinct), 30),
        "large_straight": (re.search("12345|23456", distinct), 40),
        "yacht": (len(distinct) == 1, 50),
        "chance": (True, sum(dice)),
    }[box]
    return pays if found else 0


def test_every_roll_in_every_box():
    assert len(ALL_ROLLS) == 7776
    for dice in ALL_ROLLS:
        assert Card().options(dice) == {box: by_pattern(dice, box) for box in Box}, dice


@pytest.mark.parametrize(
    ("box", "rolls"),
    [("full_house", 300), ("small_straight", 1200), ("large_straight", 240), ("yacht", 6)],
)
def test_how_many_rolls_fit(box, rolls):
    assert sum(Card().options(dice)[box] > 0 for dice in ALL_ROLLS) == rolls


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [("34466", "small_straight", 0), ("12334", "small_straight", 30), ("44426", "three_kind", 20)],
)
def test_easy_to_get_wrong(dice, box, points):
    assert Card().options(faces(dice))[box] == points


def test_reference_values():
    assert len(SCORING) == 156
    for case in SCORING:
        assert case.card.options(case.dice) == case.options
        assert case.card.score(case.dice, case.box).total == case.total


def test_upper_bonus_comes_at_63():
    card = Card({"sixes": 30, "fives": 20, "fours": 12})
    assert card.score((2, 3, 4, 5, 6), "ones").total == 62
    assert card.score((1, 3, 4, 5, 6), "ones").total == 63 + 35


def test_five_alike_is_ordinary_while_the_yacht_box_is_free():
    options = Card({"fours": 12}).options([4] * 5)
    assert len(options) == 12
    assert options["full_house"] == options["small_straight"] == options["large_straight"] == 0


@pytest.mark.parametrize(("yacht", "bonus"), [(50, 100), (0, 0)])
class TestJoker:
    def test_goes_in_its_own_upper_box(self, yacht, bonus):
        card = Card({"yacht": yacht})
        assert card.options([4] * 5) == {"fours": 20}
        assert card.score([4] * 5, "fours").total == yacht + 20 + bonus
        with pytest.raises(IllegalMove, match="must go in fours"):
            card.score([4] * 5, "chance")

    def test_then_in_a_lower_box_at_full_value(self, yacht, bonus):
        card = Card({"yacht": yacht, "fours": 12})
        assert list(card.options([4] * 5).values()) == [20, 20, 25, 30, 40, 20]
        assert card.score([4] * 5, "full_house").total == yacht + 12 + 25 + bonus
        with pytest.raises(IllegalMove, match="lower box"):
            card.score([4] * 5, "ones")

    def test_then_in_another_upper_box_for_nothing(self, yacht, bonus):
        card = Card(LOWER_ZEROS | {"yacht": yacht, "fours": 12})
        assert card.options([4] * 5) == dict.fromkeys(set(rules.UPPER) - {"fours"}, 0)
        assert card.score([4] * 5, "ones").total == card.total + bonus


def test_the_highest_game():
    card = Card().score([6] * 5, "yacht")
    for face, box in enumerate(rules.UPPER, 1):
        card = card.score([face] * 5, box)
    for box in set(rules.LOWER) - {"yacht"}:
        card = card.score([6] * 5, box)
    assert card.is_full
    assert card.total == rules.HIGHEST_TOTAL == 1575


def test_the_lowest_game():
    card = Card().score([1] * 5, "chance")
    for box in set(Box) - {"chance"}:
        misses = (2, 2, 3, 3, 5) if box in ("ones", "fours", "sixes") else (1, 1, 4, 4, 6)
        card = card.score(misses, box)
    assert card.is_full
    assert card.total == rules.LOWEST_TOTAL == 5


@pytest.mark.parametrize(
    "dice",
    [(1, 2, 3, 4), [1] * 6, (0, 1, 2, 3, 4), [7] * 5, "12345", None, [True] * 5, [1.0] * 5],
)
def test_impossible_dice(dice):
    with pytest.raises(ValueError, match=r"dice|die") as refusal:
        Card().options(dice)
    assert not isinstance(refusal.value, IllegalMove)


@pytest.mark.parametrize(
    ("boxes", "bonuses", "cause"),
    [
        ({"sevens": 7}, 0, "sevens"),
        ({"fours": 13}, 0, "fours"),
        ({"full_house": 24}, 0, "full_house"),
        ({"chance": 0}, 0, "chance"),
        ({"ones": True}, 0, "ones"),
        ({"ones": "3"}, 0, "ones"),
        ([1], 0, "maps boxes"),
        ({"yacht": 0, "ones": 5}, 1, "yacht_bonuses"),
        ({"yacht": 50}, 1, "yacht_bonuses"),
        ({"yacht": 50}, -1, "yacht_bonuses"),
    ],
)
def test_impossible_cards(boxes, bonuses, cause):
    with pytest.raises(ValueError, match=cause):
        Card(boxes, yacht_bonuses=bonuses)


def test_a_card_is_a_value():
    boxes = {"ones": 3}
    card = Card(boxes)
    boxes["twos"] = 4
    card.score([6] * 5, "yacht")
    assert card == Card({Box.ONES: 3}) == pickle.loads(pickle.dumps(card))
    assert len({card, Card({"ones": 3}), Card()}) == 2
    with pytest.raises(AttributeError):
        card.total = 9
    with pytest.raises(TypeError):
        card.boxes["ones"] = 5


def test_a_refusal_crosses_processes():
    with pytest.raises(IllegalMove, match="ones is already filled") as refusal:
        Card({"ones": 3}).score([1] * 5, "ones")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.code, str(copy), copy.details) == (
        "box_filled",
        str(refusal.value),
        {"box": "ones"},
    )
