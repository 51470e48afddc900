from collections import Counter
from functools import cache
from itertools import product

import pytest

from support.play import random_game
from yacht import Card, advise, bonus_chance, expected, review
from yacht.coach.reasons import account, alternative, explain
from yacht.rules import RULE_SETS


def only_free(*free, rules="yacht13", **points):
    """A card with the least that each other box can hold."""
    rules = RULE_SETS[rules]
    least = {box: min(rules.possible_points(box)) for box in rules.boxes if box not in free}
    return Card(least | points, rules=rules)


def why(card, dice, rolls_left, other=None, target=None):
    """The reason for the best choice, against `other` or as a hint gives it."""
    choices = advise(card, dice, rolls_left, target)
    if other is None:
        against = alternative(card, dice, rolls_left, choices)
    else:
        against = next(choice for choice in choices if other in (choice.keep, choice.box))
    return explain(card, dice, rolls_left, choices[0], against, target)


@cache
def chance_of_five_alike(alike, rolls):
    """By rolling every die that is not held, and holding the commonest face."""
    if alike == 5 or not rolls:
        return float(alike == 5)
    throws = list(product(range(6), repeat=5 - alike))
    counts = (max(Counter((0,) * alike + throw).values()) for throw in throws)
    return sum(chance_of_five_alike(count, rolls - 1) for count in counts) / len(throws)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_zero_is_not_a_made_box(rules):
    reason = why(only_free("yacht", rules=rules), (6, 6, 1, 2, 4), 2)
    assert (reason["kind"], reason["prize"]["box"]) == ("makes", "yacht")
    assert reason["better"] == pytest.approx(chance_of_five_alike(2, 2))
    assert round(reason["better"], 2) == 0.03


def test_a_roll_that_risks_nothing_is_called_so():
    reason = why(Card(), (2, 3, 4, 5, 5), 2, other="small_straight")
    assert (reason["kind"], reason["points"]) == ("free_roll", 30)
    assert reason["better"] == pytest.approx(1 - (4 / 6) ** 2)


def test_giving_up_a_served_combination_is_a_risk():
    card = only_free("four_kind", "yacht", "double_yacht", "sixes", rules="generala")
    assert why(card, (6, 6, 6, 6, 1), 1, other="four_kind")["kind"] == "free_roll"
    choices = advise(card, (6, 6, 6, 6, 1), 2)
    hold = next(choice for choice in choices if choice.keep == (6, 6, 6, 6))
    stop = next(choice for choice in choices if choice.box == "four_kind")
    assert hold.expected > stop.expected
    assert explain(card, (6, 6, 6, 6, 1), 2, hold, stop)["kind"] != "free_roll"


def test_a_box_that_spoils_the_bonus():
    card, dice = Card({"ones": 3, "twos": 6, "threes": 9, "chance": 22}), (1, 2, 3, 5, 6)
    card = card.score((1, 2, 3, 4, 6), "small_straight")
    best = advise(card, dice, 0)[0].box
    assert why(card, dice, 0, other="sixes") == {
        "kind": "bonus",
        "better": pytest.approx(bonus_chance(card.score(dice, best))),
        "other": pytest.approx(bonus_chance(card.score(dice, "sixes"))),
    }


def test_a_hint_for_a_box_answers_why_not_the_highest():
    card, dice = only_free("ones", "chance"), (1, 1, 2, 2, 4)
    reason = why(card, dice, 0)
    assert (reason["box"], reason["otherBox"], reason["now"]) == ("ones", "chance", 2 - 10)
    # The last turn averages 70/3 for Chance, and for Ones five dice with three tries each.
    assert reason["later"] == pytest.approx(70 / 3 - 5 * (1 - (5 / 6) ** 3), abs=0.01)


def test_chance_spent_with_rolls_left():
    assert why(Card(), (1, 4, 5, 5, 6), 2, other="chance")["kind"] == "spends"


def test_a_target_gives_its_chance_while_it_is_open():
    card, dice = only_free("chance"), (6, 6, 6, 6, 4)
    assert why(card, dice, 1, target=30) == {
        "kind": "target",
        "target": 30,
        "better": pytest.approx(1 / 6),
        "other": 0,
    }
    assert why(card, dice, 1, target=31) == why(card, dice, 1)


def test_the_last_move_and_a_tie():
    assert why(only_free("yacht"), (1, 2, 3, 4, 6), 0) == {"kind": "only"}
    assert why(only_free("yacht"), (1, 1, 3, 3, 6), 1, other=(1, 1)) == {"kind": "equal"}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_account_adds_up_and_every_reason_favours_the_better_choice(rules):
    kinds = Counter()
    for seed in range(4):
        for decision in review.decisions(random_game(seed, rules=rules), 0):
            position, best, chosen = decision.position, decision.best, decision.chosen
            card, situation = position.card, (position.card, position.dice, position.rolls_left)
            parts = account(*situation, chosen)
            to_come = parts.turn + parts.later + parts.bonus_chance * card.rules.upper_bonus
            assert card.total - card.upper_bonus + to_come == pytest.approx(chosen.expected)
            assert sum(parts.endings.values()) == pytest.approx(1)

            reason = explain(*situation, best, chosen)
            kinds[kind := reason["kind"]] += 1
            assert (kind == "equal") == (decision.cost < 0.05)
            if kind == "trades":
                ours, theirs = (
                    card.score(position.dice, choice.box, position.is_first_roll)
                    for choice in (best, chosen)
                )
                gap = expected(ours) - expected(theirs)
                assert reason["now"] + reason["later"] == pytest.approx(gap, abs=0.02)
            elif kind == "zero":
                assert reason["better"] < reason["other"]
            elif "other" in reason and not reason.get("otherPrize"):
                assert reason["better"] > reason["other"]
    assert {"makes", "trades"} <= set(kinds)
    assert ("bonus" in kinds) == bool(card.rules.upper_bonus)
