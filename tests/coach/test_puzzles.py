from itertools import pairwise

import pytest

from bench import runs
from yacht import advise, playbook, puzzles
from yacht.coach.reasons.accounts import TIE
from yacht.rules import MAIN, RULE_SETS, find

STALE = "the playbook has changed: run python -m solver.puzzles"


def cost_of(bot, key):
    position = puzzles.position_of(key)
    situation = position.card, position.dice, position.rolls_left
    choices, move = advise(*situation), bot(*situation)
    return choices[0].expected - next(c for c in choices if move in (c.box, c.keep)).expected


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_each_lesson_has_a_drill_that_it_solves_and_that_tempts_a_player_without_it(rules):
    book, drills = playbook(rules), puzzles.stock(rules)["lessons"]
    assert list(drills) == [lesson.id for lesson in book.lessons], STALE
    for known, keys in enumerate(drills.values()):
        assert len(keys) >= 5
        for key in (keys[0], keys[-1]):
            assert cost_of(book.choose, key) < TIE, STALE
            assert cost_of(book.knowing(known).choose, key) >= 1, STALE


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_run_ends_among_positions_in_which_the_playbook_is_wrong(rules):
    keys, book = puzzles.run(rules, "s"), playbook(rules)
    assert len(set(keys)) == len(keys) > 200
    first = len(book.lessons) + puzzles.STAGE
    assert all(cost_of(book.choose, key) < TIE for key in keys[first - 3 : first]), STALE
    assert all(cost_of(book.choose, key) >= 1 for key in keys[first : first + 15]), STALE


def test_a_better_player_gets_a_longer_run():
    totals = [
        sum(runs.score(bot, MAIN, f"s{number}") for number in range(6))
        for bot in runs.players(MAIN).values()
    ]
    assert all(weaker < stronger for weaker, stronger in pairwise(totals))


def test_house_rules_have_their_games_puzzles():
    assert puzzles.stock(find("yacht13:yacht=60")) == puzzles.stock(MAIN)
