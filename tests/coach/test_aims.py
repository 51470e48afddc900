"""The chance of winning, and moves judged by what they were played for."""

from itertools import product

import pytest

from bench.games import at_level, played_out
from support.play import random_game
from yacht import Card, review
from yacht.coach import winning
from yacht.game import Game, Position, Roll
from yacht.rules import MAIN, RULE_SETS

# Of making a Yacht in one turn.
YACHT_IN_A_TURN = 0.046029


def all_but(*free, **points):
    """A card with only these boxes free, and zeros in the rest unless `points` says otherwise."""
    return Card({box: 0 for box in MAIN.boxes if box not in free} | points)


def test_giving_up_the_record_is_a_mistake_though_best_for_the_mean():
    """From 138, only five Fives and the upper bonus that they bring can still beat 191."""
    made = {"sixes": 18, "three_kind": 20, "full_house": 25, "small_straight": 30, "chance": 24}
    card = all_but("fives", "large_straight", **made, fours=12, threes=9)
    decision = review.judge(Position((card,), 11, (1, 3, 6, 5, 3), 0), "fives")
    weight = review.weigh(decision, 192)
    assert (card.total, review.grade(decision), weight.grade) == (138, "best", "blunder")
    assert (weight.chosen_chance, weight.is_by_aim) == (0, True)
    assert weight.best_chance == pytest.approx((1 - (5 / 6) ** 3) ** 5, abs=0.002)


def test_the_best_move_for_the_mean_can_be_a_blunder_for_a_target():
    card = all_but("yacht", "sixes", chance=20)
    decision = review.judge(Position((card,), 11, (6, 1, 2, 3, 5), 0), "yacht")
    assert review.grade(decision) == "best"
    weight = review.weigh(decision, 70)
    assert (weight.grade, weight.cost, weight.chosen_chance) == ("blunder", 0, 0)
    assert weight.best_chance == pytest.approx(YACHT_IN_A_TURN, abs=0.003)
    assessment = review.assess(decision, 70)
    assert (assessment.better.box, assessment.other.box) == ("sixes", "yacht")
    assert review.grade(review.judge(decision.position, "sixes"), 70) == "risk"


def test_the_last_chance_counts_however_small_it_is():
    card = all_but("yacht", "ones", "twos", chance=20)
    decision = review.judge(Position((card,), 10, (2, 2, 3, 5, 6), 0), "ones")
    weight = review.weigh(decision, 20 + 4 + 50 + 5 + 100)
    assert weight.chosen_chance > 0
    giving_up = review.weigh(review.judge(decision.position, "yacht"), 20 + 4 + 50 + 5 + 100)
    assert giving_up.best_chance < 0.002
    assert (giving_up.chosen_chance, giving_up.grade) == (0, "mistake")


def test_a_rivals_long_shot_is_not_rounded_away():
    position = Position((all_but(chance=30), all_but("yacht", chance=20)), 25)
    chances = [review.win_chance(position, seat) for seat in (0, 1)]
    assert chances == pytest.approx([1 - YACHT_IN_A_TURN, YACHT_IN_A_TURN], abs=0.003)


def test_the_last_rolls_chances_are_those_of_the_dice():
    position = Position((all_but(chance=21), all_but("chance")), 25, (6, 5, 4, 2, 1), 1)
    for choice in review.choices_for(position, "win"):
        if choice.keep is not None and len(choice.keep) >= 2:
            throws = product(range(1, 7), repeat=5 - len(choice.keep))
            totals = [sum(choice.keep + throw) for throw in throws]
            wins = sum((total > 21) + (total == 21) / 2 for total in totals) / len(totals)
            assert choice.probability == pytest.approx(wins, abs=1e-6)


def test_only_a_settled_game_reads_certain():
    def chance(own):
        return review.win_chance(Position((own, all_but("chance")), 25))

    assert chance(all_but(chance=30, ones=1)) == 1
    assert 0.99 < chance(all_but(chance=30)) < 1
    # A person may yet throw away points that right play would make sure of.
    behind = Position((all_but(chance=5), all_but("chance", ones=4)), 25)
    assert 0 < review.win_chance(behind) < 0.001


def test_a_generala_servida_keeps_the_game_open_until_it_ends_it():
    boxes = dict.fromkeys(RULE_SETS["generala"].boxes, 0)
    ahead = Card(boxes | {"yacht": 50}, rules="generala")
    behind = Card({box: 0 for box in boxes if box != "ones"}, rules="generala")
    position = Position((ahead, behind), 21)
    assert 0 < review.win_chance(position, 1) < review.win_chance(position, 0) < 1
    assert review.win_chance(position._replace(dice=(3,) * 5, rolls_left=2), 1) == 1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_seats_chances_add_up_in_every_round(rules):
    game = random_game(1, seats=3, rules=rules)
    for _, _, position in [step for step in game.steps if not step.after.dice][::4]:
        chances = [review.win_chance(position, seat, (None, "easy", None)) for seat in range(3)]
        assert sum(chances) == pytest.approx(1, abs=0.02)


def test_a_weaker_computer_is_easier_to_beat():
    start = Position((Card(), Card()))
    easy, good, perfect, person = (
        review.win_chance(start, 0, (None, level)) for level in ("easy", "good", "perfect", None)
    )
    assert easy > good > perfect == person == pytest.approx(0.5)


def test_a_turns_merged_targets_agree_with_all_of_them():
    game = played_out(Game.replay("merged", 2), [at_level("good")] * 2)
    for before, move, _ in game.steps:
        if move == Roll() and not before.dice:
            whole = review.win_chance(before, before.seat)
            assert winning.for_the_win(before).start == pytest.approx(whole, abs=0.015)
