from itertools import product

import pytest

from support.play import random_game
from support.reference import GAMES
from yacht import Card, advise, computer, expected, notation, review
from yacht.computer.player import as_move
from yacht.game import Game, Position, Roll
from yacht.rules import MAIN, RULE_SETS


def played(seed, choose, seats=1, rules=MAIN):
    game = Game.replay(seed, seats, rules=rules)
    while not game.position.is_over:
        game = game.play(choose(game.position) if game.position.dice else Roll())
    return game


def for_target(target):
    def choose(position):
        best = advise(position.card, position.dice, position.rolls_left, target)[0]
        return as_move(best.box or best.keep, position.dice)

    return choose


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case.seed)
def test_luck_and_loss_agree_with_another_solver(case):
    result = review.review(Game.replay(case.seed, 1, notation.read(case.moves)))
    assert (result.luck, result.loss) == pytest.approx((case.luck, case.loss), abs=0.05)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_rolls_luck_is_measured_from_the_mean_of_all_that_it_could_have_shown(rules):
    """The sum holds by construction, so its terms are checked: here by rolling every die."""
    game = random_game(3, seats=2, rules=rules)
    result = review.review(game, 1)
    rolls = [step for step in game.steps if step.before.seat == 1 and isinstance(step.move, Roll)]
    checked = 0
    for (before, move, after), luck in zip(rolls, result.lucks, strict=True):
        kept = tuple(before.dice[place] for place in move.held)
        if not before.dice:
            # The table rounds each state's worth to 1/128 of a point.
            mean = pytest.approx(expected(before.card), abs=0.01)
        elif len(kept) >= 3:
            throws = list(product(range(1, 7), repeat=5 - len(kept)))
            bests = [advise(after.card, kept + new, after.rolls_left)[0] for new in throws]
            mean = pytest.approx(sum(best.expected for best in bests) / len(throws))
            checked += 1
        else:
            continue
        assert advise(after.card, after.dice, after.rolls_left)[0].expected - luck == mean
    assert checked >= 3
    assert result.outcome == game.position.cards[1].total


@pytest.mark.parametrize(
    ("move", "cost", "grade"),
    [
        (Roll((0, 1, 2)), 0, "best"),
        (Roll((0, 1, 2, 3)), 3.5 - 3, "good"),
        ("chance", 2 * 3.5 - 3 - 2, "slip"),
        (Roll((4,)), (6 + 6 + 5 + 2 * 3.5) - (2 + 4 * 3.5), "blunder"),
    ],
)
def test_a_cost_by_hand(move, cost, grade):
    """Only Chance is free and one roll is left, so each die rolled is worth 3.5."""
    card = Card({box: 0 for box in MAIN.boxes if box != "chance"})
    decision = review.judge(Position((card,), 12, (6, 6, 5, 3, 2), 1), move)
    assert (decision.cost, review.grade(decision)) == (pytest.approx(cost), grade)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_move_that_is_best_for_a_target_is_a_risk_and_stays_in_the_sum(rules):
    target = round(1.25 * expected(Card(rules=rules)))
    games = (review.review(played(str(n), for_target(target), rules=rules)) for n in range(20))
    result = next(each for each in games if max(d.cost for d in each.decisions) > 3)
    assessed = [review.assess(decision, target) for decision in result.decisions]
    assert {each.grade for each in assessed} == {"best", "risk"}
    assert {each.reason["kind"] for each in assessed if each.grade == "risk"} == {"target"}
    assert {"mistake", "blunder"} & {review.grade(decision) for decision in result.decisions}


@pytest.mark.parametrize("target", [6, 1575])
def test_a_target_that_is_settled_excuses_nothing(target):
    position = Position((Card({"yacht": 0, "chance": 20}),), 2, (2, 3, 4, 5, 6), 0)
    assessment = review.assess(review.judge(position, "ones"), target)
    assert (assessment.grade, assessment.better.box) == ("blunder", "large_straight")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_perfect_computer_makes_no_mistake(rules):
    grades = set()
    for seed in "abc":
        game = played(seed, lambda position: computer.choose(position, "perfect"), 2, rules)
        for seat in (0, 1):
            for decision in review.decisions(game, seat):
                grades.add(grade := review.grade(decision, "win"))
                if grade == "risk":
                    reason = review.assess(decision, "win").reason
                    assert reason["kind"] == "win"
                    assert 1 >= reason["better"] > reason["other"] >= 0
    assert grades == {"best", "risk"}


def test_a_game_won_at_once_stops_at_its_last_decision():
    games = (random_game(seed, seats=6, rules="generala") for seed in range(200))
    game = next(game for game in games if game.position.served_by and game.position.round)
    for seat, card in enumerate(game.position.cards):
        result = review.review(game, seat)
        assert result.decisions[-1].chosen.box
        assert result.outcome == pytest.approx(expected(card), abs=0.01)
