from collections import Counter
from itertools import product
from math import comb

import pytest

from support.play import random_game
from yacht import Card, advise, bonus_chance
from yacht.coach import outcomes
from yacht.coach.bonus import upper_bonus_chance
from yacht.coach.states import State
from yacht.errors import Refusal
from yacht.rules import find

FIRST_ROLLS = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5))
PAR_BUT_SIXES = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15}


def test_a_new_game():
    assert bonus_chance(Card()) == pytest.approx(0.68122, abs=0.0025)


@pytest.mark.parametrize("rules", ["yacht13", "yatzy"])
def test_with_only_sixes_left_it_is_the_chance_of_three_sixes(rules):
    lower = {box: min(find(rules).possible_points(box)) for box in find(rules).lower}
    one = 1 - (5 / 6) ** 3
    three = sum(comb(5, n) * one**n * (1 - one) ** (5 - n) for n in (3, 4, 5))
    assert bonus_chance(Card(PAR_BUT_SIXES | lower, rules=rules)) == pytest.approx(
        three, abs=0.0025
    )


@pytest.mark.parametrize("rules", ["yacht13", "yatzy"])
def test_it_is_the_mean_over_where_the_turn_leads(rules):
    """The table comes from the slope of the values; this follows the advice instead."""
    turns = [s.before for s in random_game(3, 1, rules).steps if not s.before.dice]
    cards = [turn.card for turn in turns if 0.02 < bonus_chance(turn.card) < 0.98]
    assert len(cards) >= 3
    for card in cards:
        state, endings, holds = State.of(card), Counter(), Counter()
        for dice, ways in FIRST_ROLLS.items():
            best = advise(card, dice, 2)[0]
            if best.box:
                endings[best.box, card.options(dice)[best.box]] += ways / 6**5
            else:
                holds[best.keep] += ways / 6**5
        for keep, share in holds.items():
            for (box, points, _), part in outcomes(card, keep, 2).items():
                endings[box, points] += share * part
        chance = sum(share * upper_bonus_chance(state.after(*e)) for e, share in endings.items())
        assert bonus_chance(card) == pytest.approx(chance, abs=0.01)


def test_it_is_one_or_zero_only_when_settled():
    assert bonus_chance(Card(PAR_BUT_SIXES | {"sixes": 18})) == 1
    assert bonus_chance(Card({"sixes": 0, "fives": 0})) == 0
    assert 0 < bonus_chance(Card({"sixes": 0, "fours": 8})) < 0.01
    assert 0.99 < bonus_chance(Card({"sixes": 30, "fives": 20, "fours": 12})) < 1


@pytest.mark.parametrize("rules", ["generala", "yacht12"])
def test_a_game_without_the_bonus_has_no_chance_of_it(rules):
    assert bonus_chance(Card(PAR_BUT_SIXES | {"sixes": 30}, rules=rules)) == 0


def test_it_needs_a_card():
    with pytest.raises(Refusal, match="must be a Card"):
        bonus_chance({})
