from random import Random
from typing import get_args

import pytest

from bench import games, habits
from yacht import Card, advise
from yacht.coach.habits import drills, findings
from yacht.coach.habits.catalogue import HABITS, HabitId
from yacht.coach.habits.findings import Finding, Tally
from yacht.coach.habits.situation import Situation, long_shots
from yacht.rules import MAIN, RULE_SETS

LATE = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "three_kind": 22}
LATE |= {"full_house": 25, "small_straight": 30, "large_straight": 40, "chance": 21}

# The card, the dice, the rolls left, the mistake, and the move that the rule makes instead.
TEXTBOOK = {
    "two_pairs": ({}, "22551", 2, (2, 2, 5, 5), (5, 5)),
    "low_pair": ({}, "22551", 2, (2, 2), (5, 5)),
    "filled_face": (
        {"twos": 6, "small_straight": 30, "large_straight": 40},
        "22135",
        2,
        (2, 2),
        (5,),
    ),
    "stray_die": ({}, "44461", 2, (4, 4, 4, 6), (4, 4, 4)),
    "free_roll": ({}, "23455", 1, "small_straight", (2, 3, 4, 5)),
    "early_chance": ({}, "11246", 0, "chance", "ones"),
    "stops_early": ({}, "55512", 1, "fives", (5, 5, 5)),
    "early_full_house": ({}, "55522", 2, "full_house", (5, 5, 5)),
    "lower_first": ({}, "44442", 0, "four_kind", "fours"),
    "short_upper": ({"chance": 22}, "11466", 0, "sixes", "ones"),
    "saves_long_shot": (LATE, "12466", 0, "sixes", "yacht"),
    "costly_zero": ({"chance": 22}, "23566", 0, "large_straight", "ones"),
    "breaks_set": ({}, "66134", 2, (3, 4), (6, 6)),
    "passes_straight": ({"fives": 15}, "23455", 2, (4,), (2, 3, 4, 5)),
}


def examined(boxes, dice, rolls_left, move):
    seen = Situation(Card(boxes), map(int, dice), rolls_left)
    costs = findings.costs_of(advise(seen.card, seen.dice, rolls_left))
    return seen, findings.examine(seen, costs, move)


def test_every_habit_has_an_id_and_a_textbook_case():
    assert list(HABITS) == list(get_args(HabitId)) == list(TEXTBOOK)


@pytest.mark.parametrize("habit", TEXTBOOK)
def test_a_textbook_mistake_is_its_habits_and_the_rules_move_is_none(habit):
    *position, mistake, instead = TEXTBOOK[habit]
    seen, found = examined(*position, mistake)
    assert (found.habit, HABITS[habit](seen).instead) == (habit, instead)
    _, avoided = examined(*position, instead)
    assert avoided.habit != habit
    assert habit in avoided.at_stake
    assert avoided.cost < found.cost


def test_a_tempting_move_is_no_habit_where_it_is_best():
    only_full_house = {box: 0 for box in MAIN.boxes if box != "full_house"} | {"chance": 20}
    _, found = examined(only_full_house, "22551", 1, (2, 2, 5, 5))
    assert (found.cost, found.habit) == (0, None)
    assert "two_pairs" not in found.at_stake


def test_a_games_tally_and_the_prices():
    found = [
        Finding(0, None, False, ["stray_die", "two_pairs"]),
        Finding(4, "stray_die", False, ["stray_die"]),
        Finding(2, "stray_die", True, ["stray_die"]),
        Finding(9, None, False, []),
    ]
    game = findings.tally(found)
    assert game == {
        "two_pairs": Tally(1),
        "stray_die": Tally(3, 2, 6, example=2, example_cost=2),
        None: Tally(1, 1, 9, example=3, example_cost=9),
    }
    other = {"low_pair": Tally(1, 1, 7, 0, 7)}
    assert list(findings.prices([game, other]).items()) == [("low_pair", 3.5), ("stray_die", 3)]


def test_the_long_shots_follow_from_the_rules():
    assert {id_: long_shots(rules) for id_, rules in RULE_SETS.items()} == {
        "yacht13": ["yacht"],
        "generala": ["double_yacht", "yacht"],
        "yacht12": ["yacht"],
        "yatzy": ["small_straight", "large_straight", "yacht"],
    }


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_habits_explain_most_loss_and_their_rules_are_mostly_right(rules):
    """A small sample of what `bench` measures."""
    played = [games.solo_game(f"test/{number}", "easy", rules) for number in range(10)]
    assert sum(habits.shares_of_loss(played).values()) > 80
    common = [right for right in habits.rule_verdicts(played).values() if len(right) > 30]
    assert len(common) >= 7
    assert min(sum(right) / len(right) for right in common) > 0.65


@pytest.mark.parametrize("habit", ["two_pairs", "short_upper"])
def test_a_planted_flaw_is_named_first(habit):
    assert habits.named_first(habit, MAIN, players=1) == {habit: 1}


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_in_a_drill_the_rule_is_best_and_the_habit_costs_a_point(rules):
    chooser = Random(1)
    cards = list(drills.cards_of_a_game(rules, chooser))
    found = {habit: drills.drill(habit, cards, chooser) for habit in HABITS}
    found = {habit: seen for habit, seen in found.items() if seen}
    assert len(found) >= 8
    for habit, seen in found.items():
        tempting, instead = HABITS[habit](seen)
        choices = advise(seen.card, seen.dice, seen.rolls_left)
        means = {choice.box or choice.keep: choice.expected for choice in choices}
        assert means[instead] > choices[0].expected - 0.05
        assert all(means[option] <= means[instead] - 1 for option in tempting)
