from random import Random

import pytest

from bench import games, habits, styles
from yacht import Card, advise, review
from yacht.coach.habits import drills, findings
from yacht.coach.habits.catalogue import HABITS, WHOLE_GAME_HABITS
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
    "costly_zero": ({"chance": 22, "twos": 6, "sixes": 18}, "23566", 0, "large_straight", "ones"),
    "breaks_set": ({}, "66134", 2, (3, 4), (6, 6)),
    "passes_straight": ({"fives": 15}, "23455", 2, (4,), (2, 3, 4, 5)),
    "rolls_all": ({}, "55553", 2, (), (5, 5, 5, 5)),
    "splits_set": ({}, "66612", 2, (6, 6), (6, 6, 6)),
    "breaks_made": ({}, "23456", 1, (6,), "large_straight"),
    "misses_box": ({}, "22555", 0, "twos", "full_house"),
    "high_dice": ({}, "22256", 2, (5, 6), (2, 2, 2)),
    "from_the_top": ({}, "14446", 2, (1,), (4, 4, 4)),
    "from_the_bottom": ({}, "12666", 0, "chance", "sixes"),
    "upper_first": ({}, "23456", 0, "sixes", "large_straight"),
    "upper_last": ({}, "12666", 0, "chance", "sixes"),
    "no_plan": ({}, "24555", 2, (2, 4), (5, 5, 5)),
    "most_points": ({"chance": 22}, "11466", 0, "sixes", "ones"),
}


def examined(boxes, dice, rolls_left, move):
    seen = Situation(Card(boxes), map(int, dice), rolls_left)
    costs = findings.costs_of(advise(seen.card, seen.dice, rolls_left))
    return seen, findings.examine(seen, costs, move)


def test_every_habit_has_a_textbook_case():
    assert HABITS.keys() == TEXTBOOK.keys()


@pytest.mark.parametrize("habit", TEXTBOOK)
def test_a_textbook_mistake_is_its_habits_and_the_rules_move_is_none(habit):
    *position, mistake, instead = TEXTBOOK[habit]
    seen, found = examined(*position, mistake)
    assert habit in found.fitting
    assert HABITS[habit](seen).instead == instead
    _, avoided = examined(*position, instead)
    assert habit not in avoided.fitting
    assert avoided.cost < found.cost


def test_a_tempting_move_is_no_habit_where_it_is_best():
    only_full_house = {box: 0 for box in MAIN.boxes if box != "full_house"} | {"chance": 20}
    _, found = examined(only_full_house, "22551", 1, (2, 2, 5, 5))
    assert (found.cost, found.fitting) == (0, [])
    assert "two_pairs" not in found.at_stake


def test_a_games_tally_and_the_prices():
    found = [
        Finding(0, ["stray_die", "two_pairs"], [], [], []),
        Finding(4, *[["stray_die"]] * 3, []),
        Finding(2, *[["stray_die"]] * 4),
        Finding(9, [], [], [], []),
    ]
    game = findings.tally(found)
    assert game == {
        "two_pairs": Tally(1),
        "stray_die": Tally(3, 2, 6, example=2, example_cost=2, rule_is_right=True),
        None: Tally(1, 1, 9, example=3, example_cost=9),
    }
    other = {"low_pair": Tally(1, 1, 7, 0, 7)}
    assert list(findings.prices([game, other]).items()) == [("low_pair", 3.5), ("stray_die", 3)]


def test_a_mistake_goes_to_the_habit_that_the_player_shows_most_steadily():
    both = ["rolls_all", "high_dice"]
    shared, high = Finding(5, both, both, both, []), Finding(5, both, both[1:], both[1:], [])
    assert findings.blame([shared]) == ["rolls_all"]
    assert findings.blame([shared, *[high] * 3]) == ["high_dice"] * 4
    assert findings.blame([high]) == [None]


def test_rolling_all_five_is_no_chase_for_a_straight():
    assert "breaks_set" not in examined({}, "55553", 2, ())[1].fitting


def test_many_ways_of_holding_badly_are_told_as_one():
    spread = {habit: Tally(9, 5, 10) for habit in ("stray_die", "splits_set", "breaks_set")}
    aimless, careful = {"no_plan": Tally(20, 16, 99)}, {"no_plan": Tally(20, 10, 99)}
    assert findings.prices([spread | aimless]) == {"no_plan": 30}
    assert findings.prices([spread | careful]).keys() == spread.keys()
    assert "no_plan" not in findings.prices([spread | aimless | {"rolls_all": Tally(9, 9, 50)}])


@pytest.mark.parametrize("name", styles.TUNED_ON)
def test_a_human_style_is_told_its_own_habit_first(name):
    """A small sample of what `bench` measures."""
    style = styles.TUNED_ON[name]
    first, explained = habits.diagnose(habits.games_of(style, f"test/{name}", MAIN, 3))
    assert first in style.habits
    assert explained > 50


def test_a_good_player_is_told_of_no_whole_game_habit():
    played = [games.solo_game(f"test/{number}", "good") for number in range(8)]
    prices = findings.prices(findings.of_game(review.decisions(game, 0)) for game in played)
    assert len(prices) > 5
    assert not prices.keys() & {*WHOLE_GAME_HABITS, "no_plan"} - {"most_points"}


def test_the_long_shots_follow_from_the_rules():
    expected = {
        "yacht13": ["yacht"],
        "generala": ["double_yacht", "yacht"],
        "yacht12": ["yacht"],
        "yatzy": ["small_straight", "large_straight", "yacht"],
    }
    assert {id_: long_shots(RULE_SETS[id_]) for id_ in expected} == expected


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_three_habits_explain_most_of_a_computers_loss_and_rules_are_mostly_right(rules):
    """A small sample of what `bench` measures."""
    played = [games.solo_game(f"test/{number}", "easy", rules) for number in range(6)]
    assert habits.diagnose(played).explained > 55
    verdicts = habits.rule_verdicts(played).values()
    assert len(verdicts) >= 15
    assert sum(map(sum, verdicts)) / sum(map(len, verdicts)) > 0.7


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
        tempting, instead, _ = HABITS[habit](seen)
        choices = advise(seen.card, seen.dice, seen.rolls_left)
        means = {choice.box or choice.keep: choice.expected for choice in choices}
        assert means[instead] > choices[0].expected - 0.05
        assert all(means[option] <= means[instead] - 1 for option in tempting)
