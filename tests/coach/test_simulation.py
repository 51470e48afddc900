import math
import pickle
import statistics

import pytest

import yacht
from yacht import review
from yacht.estimate import change_in, mean_of
from yacht.game import Game, Roll
from yacht.rules import RULE_SETS


def greedy(card, dice, rolls_left):
    options = card.options(dice)
    return max(options, key=options.get)


def perfect(card, dice, rolls_left):
    return yacht.advise(card, dice, rolls_left)[0]


def test_game_n_is_played_on_the_seed_with_its_number():
    totals = []
    for number in range(3):
        game = Game.replay(f"mine-{number}")
        while not game.position.is_over:
            game = game.play(Roll())
            game = game.play(greedy(game.position.card, game.position.dice, 2))
        totals.append(game.position.card.total)
    report = yacht.simulate(greedy, games=3, seed="mine")
    assert list(report.totals) == totals
    assert report.mean == pytest.approx(statistics.mean(totals))
    assert report.mean_error == pytest.approx(statistics.stdev(totals) / math.sqrt(3))


@pytest.mark.parametrize("rules", RULE_SETS)
def test_best_play_loses_nothing(rules):
    report = yacht.simulate(perfect, games=2, rules=rules)
    assert (report.loss, report.loss_error) == pytest.approx((0, 0), abs=1e-6)
    assert report.skill == pytest.approx(yacht.expected(yacht.Card(rules=rules)))


def test_loss_and_totals_tell_of_the_same_true_mean():
    report = yacht.simulate(greedy, games=40)
    assert report.loss > 100
    assert abs(report.skill - report.mean) < 3 * (report.mean_error + report.loss_error)


def test_a_report_leads_to_the_costliest_decisions_and_the_worst_games():
    report = yacht.simulate(greedy, games=12)
    reviews = [review.review(played.replay()) for played in report.games]
    assert [each.outcome for each in reviews] == list(report.totals)
    costs = [(d.cost, number) for number, each in enumerate(reviews) for d in each.decisions]
    assert [(m.cost, m.game) for m in report.costliest] == sorted(costs, reverse=True)[:10]
    assert [game.loss for game in report.worst_games] == sorted(report.losses, reverse=True)[:10]


def test_a_bot_that_never_rolls_again_has_habits_that_explain_most_of_its_loss():
    report = yacht.simulate(greedy, games=3)
    prices = list(report.habits.values())
    assert prices == sorted(prices, reverse=True)
    assert next(iter(report.habits)) == yacht.playbook().lessons[0].id
    assert 0.85 * report.loss < sum(prices) <= report.loss + 0.1


def test_best_play_has_nothing_to_learn():
    report = yacht.simulate(perfect, games=1)
    assert (report.costliest, report.worst_games, report.habits) == ((), (), {})


def test_a_report_is_immutable_and_survives_a_process_pool():
    report = yacht.simulate(greedy, games=2)
    copy = pickle.loads(pickle.dumps(report))
    assert (copy.games, copy.costliest) == (report.games, report.costliest)
    with pytest.raises(AttributeError):
        report.games = ()


def test_rules_without_a_coach_are_played_and_not_graded():
    plain = yacht.simulate(greedy, games=3)
    report = yacht.simulate(greedy, games=3, rules="yacht13:small_straight=31")
    assert all(
        0 <= ours - theirs <= 1 for ours, theirs in zip(report.totals, plain.totals, strict=True)
    )
    assert report.totals != plain.totals
    assert (report.is_graded, report.losses, report.perfect) == (False, (), None)
    assert "not graded" in repr(report)
    assert report.games[1].replay().position.card.total == report.totals[1]
    for needs_a_coach in ("loss", "loss_error", "skill", "costliest", "worst_games", "habits"):
        with pytest.raises(ValueError, match="no coach"):
            getattr(report, needs_a_coach)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda dice: "ones", "round 2.*already filled"),
        (lambda dice: "sevens", "no box 'sevens'"),
        (lambda dice: (), "rolls_left=0.*rolls are spent"),
        (lambda dice: dice, "five held dice"),
        (lambda dice: (7,), "do not show those faces"),
        (lambda dice: [dice[0]] * 6, "do not show those faces"),
        (lambda dice: None, "a move is a box"),
    ],
)
def test_an_illegal_move_names_the_game_and_the_position(move, cause):
    with pytest.raises(yacht.IllegalMove, match=cause) as raised:
        yacht.simulate(lambda card, dice, rolls_left: move(dice), games=1, seed="s")
    for part in ("game 0", "'s-0'", "with dice (", "Card({"):
        assert part in str(raised.value)


def test_a_bots_own_error_stays_its_own_and_says_where():
    with pytest.raises(ZeroDivisionError) as raised:
        yacht.simulate(lambda *_: 1 / 0, games=1)
    assert "game 0 (seed 's-0'), round 1" in raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"games": 0}, "games"),
        ({"games": 2.0}, "games"),
        ({"seed": 7}, "seed"),
        ({"rules": "poker"}, "no rules 'poker'"),
        ({"bot": "greedy"}, "a bot is a function"),
    ],
)
def test_wrong_arguments_are_named(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        yacht.simulate(**{"bot": greedy} | wrong)


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (4, 3.182), (10, 2.262), (30, 2.045)])
def test_a_margin_follows_students_published_table(count, t):
    estimate = mean_of(range(count))
    assert estimate.margin / estimate.error == pytest.approx(t, rel=0.01)


def test_one_value_has_no_margin():
    assert mean_of([5]).margin == math.inf


@pytest.mark.parametrize("values", [[], [5], [5] * 50, [5] * 49 + [500], [9, 7, 6, 3, 1]])
def test_no_change_is_seen_in_a_few_values_in_equal_ones_or_in_one_outlier(values):
    assert change_in(values) is None
