"""The search for a playbook, and its exact price."""

from functools import cache

import pytest

pytest.importorskip("numba", reason="The solver was LEFT OUT: its packages are not installed.")

from bench.claims.enumeration import rolls_after
from solver import playbook as search
from solver import pricing
from yacht import playbook, simulation
from yacht.coach.playbook import PARS, UPPER_DOUBLE
from yacht.coach.playbook.patterns import Rule
from yacht.coach.states import State, banked
from yacht.rules import MAIN, RULE_SETS, find


def strategy(book):
    ids = [lesson.id for lesson in book.lessons]
    pars = book.pars_in_order if PARS in ids else (0,) * book.rules.rounds
    return pricing.Strategy(book.holds if ids else None, pars, UPPER_DOUBLE in ids)


def test_the_price_agrees_with_a_separate_solver():
    ids = [
        *("spare_house-full_house", "three_alike-three_kind-four_kind"),
        *("four_in_a_row-small_straight", "upper_pair_no_ones", "top_pair-three_kind"),
        *("two_pairs-full_house", "middle-small_straight", "straight_four-large_straight"),
    ]
    holds, no_pars = tuple(map(Rule.of, ids)), (0,) * 13
    for known, mean in [
        ((holds, (5, 7, 9, 12, 14, 17, 23, 15, 15, 26, 15, 9, 26), True), "245.8643"),
        ((holds, (5, 7, 9, 12, 15, 18, 25, 15, 15, 25, 15, 10, 25), True), "244.84"),
        ((holds, no_pars, False), "219.59"),
        (((), no_pars, False), "168.59"),
    ]:
        price = pricing.price(MAIN, pricing.Strategy(*known))
        assert f"{price:.{len(mean) - 4}f}" == mean


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_stored_means_are_those_of_the_stored_lessons(rules):
    book = playbook(rules)
    for known in map(book.knowing, (0, 3, len(book.lessons))):
        assert pricing.price(rules, strategy(known)) == pytest.approx(known.mean, abs=1e-6)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_price_is_that_of_the_moves_which_the_engine_makes(rules):
    book = playbook(rules)
    table = pricing.values(rules, strategy(book))

    def worth(card):
        return banked(card) + table[State.of(card)[1:]]

    @cache
    def after(card, keep, rolls):
        return sum(share * rolled(card, dice, rolls - 1) for dice, share in rolls_after(keep))

    @cache
    def rolled(card, dice, rolls):
        if isinstance(move := book.choose(card, dice, rolls), str):
            return worth(card.score(dice, move, first_roll=rolls == 2))
        return after(card, move, rolls)

    game = simulation.play(book.choose, "tests", rules)
    for card in {step.before.card for step in game.steps}:
        assert after(card, (), 3) == pytest.approx(worth(card), abs=1e-9)


def test_the_search_finds_the_stored_book():
    rules = find("generala")
    assert search.search(rules) == strategy(playbook(rules))
