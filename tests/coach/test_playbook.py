"""The playbooks: their exact means, their moves, and what their lessons would have saved."""

import pickle
from itertools import pairwise

import pytest

import yacht
from bench.claims.by_the_book import PATTERNS as READINGS
from support.texts import check_messages, worded
from yacht import Card, playbook, review, simulation, tables
from yacht.app.services.coaching.lessons import lesson_views
from yacht.coach.playbook import PARS, UPPER_DOUBLE, USE_ROLLS
from yacht.coach.playbook.patterns import PATTERNS, Rule
from yacht.dice import places_of
from yacht.errors import Refusal
from yacht.game import Position, Roll
from yacht.rules import MAIN, RULE_SETS, find

every_game = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


@every_game
def test_a_book_is_short_and_each_lesson_raises_the_mean(rules):
    book = playbook(rules)
    means = [book.start, *(lesson.mean for lesson in book.lessons)]
    assert book.lessons[0].id == USE_ROLLS
    assert len(book.lessons) <= 12
    assert all(before < after for before, after in pairwise(means))
    assert book.mean >= (245.5 if rules is MAIN else 0.94 * tables.perfect_mean(rules))


@every_game
def test_a_book_scores_its_mean_when_it_is_played(rules):
    report = yacht.simulate(playbook(rules).choose, games=25, seed="tests", rules=rules)
    assert abs(report.skill - playbook(rules).mean) < 3 * report.loss_error < 9
    assert sum(report.habits.values()) == 0


@pytest.mark.parametrize("rules", ["yacht13", "generala:double_yacht=0,ace_high=no"])
def test_a_beginners_loss_is_split_between_the_lessons_and_the_fine_points(rules):
    book = playbook(rules)
    games = [simulation.play(book.knowing(n % 2).choose, f"s{n}", find(rules)) for n in range(6)]
    decisions = [decision for game in games for decision in review.decisions(game, 0)]
    splits = [book.split(*decision) for decision in decisions]
    for decision, (_, saved, fine) in zip(decisions, splits, strict=True):
        assert min(saved, fine) >= 0
        assert saved + fine == pytest.approx(decision.cost)
    assert sum(split.saved for split in splits) > 0.85 * sum(each.cost for each in decisions)


@pytest.mark.parametrize(
    ("dice", "rolls_left", "played", "lesson"),
    [
        ((6, 6, 6, 1, 3), 2, "sixes", USE_ROLLS),
        ((6, 6, 6, 1, 3), 2, (6, 6), "three_alike-three_kind-four_kind"),
        ((2, 3, 4, 5, 6), 2, "small_straight", PARS),
        ((1, 1, 2, 3, 5), 0, "chance", PARS),
        ((6, 6, 6, 6, 1), 0, "four_kind", UPPER_DOUBLE),
    ],
)
def test_a_mistake_belongs_to_the_lesson_that_would_have_saved_it(dice, rolls_left, played, lesson):
    move = played if isinstance(played, str) else Roll(places_of(played, dice))
    decision = review.judge(Position((Card(),), 0, dice, rolls_left), move)
    assert playbook().split(*decision) == (lesson, pytest.approx(decision.cost), 0)


def test_house_rules_play_their_games_book_by_their_own_scoring():
    dice, card = (1, 3, 4, 5, 6), Card(rules="generala:ace_high=no")
    assert playbook(card.rules) is playbook("generala")
    assert playbook(card.rules).choose(Card(rules="generala"), dice, 2) == "straight"
    assert playbook(card.rules).choose(card, dice, 2) == (3, 4, 5, 6)
    ids = [lesson["id"] for lesson in lesson_views(find("yacht13:upper_bonus=0"))]
    assert PARS in ids
    assert UPPER_DOUBLE not in ids


def test_bad_input_is_refused_by_name():
    book, dice = playbook(), (1, 2, 3, 4, 6)
    for call, code in [
        (lambda: playbook("poker"), "unknown_rules"),
        (lambda: book.choose(Card(rules="yatzy"), dice, 2), "bad_card"),
        (lambda: book.choose({}, dice, 2), "bad_card"),
        (lambda: book.choose(Card(), dice[1:], 2), "bad_dice"),
        (lambda: book.choose(Card(), dice, 3), "bad_rolls_left"),
        (lambda: book.knowing(13), "bad_known"),
        (lambda: book.knowing(["bluff"]), "bad_known"),
    ]:
        with pytest.raises(Refusal) as refusal:
            call()
        assert refusal.value.code == code


def test_a_book_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(playbook())) == playbook()


@every_game
def test_each_lesson_has_a_name_of_its_own_and_an_example_that_follows_its_rule(rules):
    views = lesson_views(rules)
    check_messages(views)
    assert len({view["name"]["id"] for view in views}) == len(views)
    for lesson in playbook(rules).lessons:
        if (rule := Rule.of(lesson.id)).pattern in PATTERNS:
            cards = [(), *([box] for box in rules.upper)]
            assert lesson.keep in [rule.keep(rules, filled, lesson.dice) for filled in cards]


def test_a_rule_reads_as_one_sentence():
    (view,) = (each for each in lesson_views(MAIN) if each["id"].startswith("three_alike"))
    assert worded([view["rule"]], "en") == [
        "Keep three or more alike while Three of a kind or Four of a kind is free."
    ]


def test_the_checker_of_reasons_can_read_every_pattern():
    assert READINGS.keys() == PATTERNS.keys()
