"""The main game's card: its bonuses, its joker and what it refuses."""

import pickle
import random
from functools import cache

import pytest

from support.reference import SCORING, faces
from yacht import Box, Card, IllegalMove
from yacht.errors import Refusal
from yacht.rules import MAIN

LOWER_ZEROS = dict.fromkeys(MAIN.lower, 0) | {"chance": 5}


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
        assert card.options([4] * 5) == dict.fromkeys(set(MAIN.upper) - {"fours"}, 0)
        assert card.score([4] * 5, "ones").total == card.total + bonus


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
        ({"yacht": 50, "ones": 1}, 1, "five alike could have"),
        ({"yacht": 50, "ones": 0}, 1, "allows 0"),
        ({"yacht": 50, "full_house": 25}, 1, "allows 0"),
        ({"yacht": 50, "ones": 2, "chance": 10}, 1, "allows 0"),
        ({"yacht": 50, "ones": 5, "chance": 5}, 3, "allows 2"),
    ],
)
def test_impossible_cards(boxes, bonuses, cause):
    with pytest.raises(ValueError, match=cause):
        Card(boxes, yacht_bonuses=bonuses)


def most_bonuses_by_search(boxes):
    """Fill the boxes in every order, each by five alike where that writes the same points."""

    @cache
    def most(filled):
        card, counts = Card({box: boxes[box] for box in filled}), [0]
        for face in range(1, 7) if card.yacht_scored else ():
            fitting = card.options([face] * 5).items() & boxes.items()
            counts += [1 + most(filled | {box}) for box, _ in fitting]
        return max(counts + [most(filled | {box}) for box in boxes.keys() - filled])

    # A box that no joker writes is best filled first.
    paid = {5, 10, 15, 20, 25, 30, 40}
    plain = [box for box in MAIN.lower if box in boxes and boxes[box] not in paid]
    return most(frozenset(plain))


def test_a_card_takes_exactly_the_yacht_bonuses_that_some_game_earns():
    chooser, seen = random.Random(0), set()
    for _ in range(120):
        upper = chooser.sample(range(1, 7), chooser.randrange(5))
        boxes = {MAIN.upper[face - 1]: face * chooser.choice([0, 0, 2, 5]) for face in upper}
        for box in chooser.sample(MAIN.lower, chooser.choice([2, 7, 7])):
            jokers = [MAIN.fixed_points.get(box, 5 * face) for face in range(1, 7)]
            boxes[box] = chooser.choice(jokers + [17 * (box not in MAIN.fixed_points)] * 8)
        boxes["yacht"] = 50
        most = most_bonuses_by_search(boxes)
        seen.add(most)
        assert Card(boxes, most).yacht_bonuses == most
        with pytest.raises(Refusal) as refusal:
            Card(boxes, most + 1)
        assert (refusal.value.code, refusal.value.details) == ("bad_bonuses", {"most": most})
    assert seen >= set(range(6))


def test_every_card_of_a_game_full_of_jokers_is_accepted():
    chooser, most = random.Random(0), 0
    for _ in range(300):
        card = Card().score([1] * 5, "yacht")
        while not card.is_full:
            alike = chooser.random() < 0.7
            dice = [chooser.randint(1, 3)] * 5 if alike else chooser.choices(range(1, 7), k=5)
            card = card.score(dice, chooser.choice(list(card.options(dice))))
            assert Card(card.boxes, card.yacht_bonuses) == card
        most = max(most, card.yacht_bonuses)
    assert most == 12


def test_a_card_prints_as_a_scorecard():
    lines = str(Card({"fours": 20, "yacht": 50}, 1)).splitlines()
    rows = [" ".join(line.split()) for line in lines if line.strip("-")]
    assert rows[:5] == ["yacht13", "ones -", "twos -", "threes -", "fours 20"]
    assert rows[7] == "upper bonus 20/63 0"
    assert rows[-4:] == ["yacht 50", "chance -", "yacht bonus 100", "total 170"]
    assert len({len(line) for line in lines[1:]}) == 1
    assert "bonus" not in str(Card(rules="generala"))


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
