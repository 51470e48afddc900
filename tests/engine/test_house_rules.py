"""House rules: their text, what each amendment does, and their coach."""

import copy
import pickle
import random

import pytest

import yacht
from support.reference import HOUSE
from yacht import Card, IllegalMove, computer, notation, pad
from yacht.errors import Refusal
from yacht.game import Game, Position
from yacht.rules import MAIN, RULE_SETS, find, house

FOURS = (4,) * 5
EXAMPLE = "generala:yacht=60,double_yacht=120"


def some_house_rules(count):
    chooser = random.Random(0)
    for _ in range(count):
        base = chooser.choice(list(RULE_SETS.values()))
        # The lowest value of each is where the rules change most.
        values = {
            name: chooser.choice([usual, allowed[0], chooser.choice(allowed)])
            for name, (usual, allowed) in house.amendable(base).items()
        }
        yield house.amend(base, values)


@pytest.mark.parametrize(
    ("text", "id_"),
    [
        ("generala:double_yacht=120,yacht=60", EXAMPLE),
        ("generala: yacht = 60, double_yacht=120,", EXAMPLE),
        ("generala:yacht=60,served=5,ace_high=yes,double_yacht=120,served_wins=yes", EXAMPLE),
        ("yacht13:yacht_bonus=0,joker=none", "yacht13:joker=none,yacht_bonus=0"),
        ("yacht13:joker=forced,upper_bonus=35,yacht=50", "yacht13"),
        ("yatzy:", "yatzy"),
    ],
)
def test_equal_rules_have_one_id_and_are_one_object(text, id_):
    rules = find(text)
    assert rules.id == id_
    assert rules is find(id_) is copy.deepcopy(rules) is pickle.loads(pickle.dumps(rules))
    assert rules.base is RULE_SETS[id_.partition(":")[0]]
    assert eval(repr(Card(rules=text))) == Card(rules=id_)


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("generala:yatch=60", "yatch", "unknown; those of generala are straight, full_house"),
        ("generala:yacht=60,yacht=60", "yacht", "twice"),
        ("generala:yacht=0", "yacht", "a number from 1 to 200, not 0"),
        ("generala:yacht=201", "yacht", "not 201"),
        ("generala:yacht=-5", "yacht", "not '-5'"),
        ("generala:yacht=6.5", "yacht", "not '6.5'"),
        ("generala:yacht=²", "yacht", "not '²'"),
        ("generala:yacht", "yacht", "not ''"),
        ("generala:served=51", "served", "from 0 to 50"),
        ("generala:ace_high=0", "ace_high", "yes or no, not 0"),
        ("generala:upper_bonus=35", "upper_bonus", "unknown"),
        ("yacht13:chance=30", "chance", "unknown"),
        ("yacht13:served=10", "served", "unknown"),
        ("yacht13:joker=wild", "joker", "forced or free or none"),
        ("yatzy:joker=none", "joker", "unknown"),
        ("yatzy:yacht_bonus=100", "yacht_bonus", "unknown"),
    ],
)
def test_a_bad_amendment_is_refused_by_name(text, name, cause):
    with pytest.raises(Refusal, match=f"'{name}' .*{cause}") as refusal:
        find(text)
    assert (refusal.value.code, refusal.value.details) == ("unknown_rules", {"amendment": name})


def test_an_endless_text_is_refused_unread():
    with pytest.raises(Refusal, match="at most 400 characters"):
        find("generala:yacht=" + "9" * 100_000)


@pytest.mark.parametrize(
    ("amendments", "later", "served"),
    [("straight=25", 25, 30), ("served=10", 20, 30), ("straight=9,served=0", 9, 9)],
)
def test_a_served_combination_pays_its_extra_on_top_of_the_box(amendments, later, served):
    card, dice = Card(rules=f"generala:{amendments}"), (1, 2, 3, 4, 5)
    assert [card.options(dice, first)["straight"] for first in (False, True)] == [later, served]
    assert card.rules.possible_points("straight") == {0, later, served}
    assert card.options(FOURS, first_roll=True)["yacht"] == 50


def test_the_ace_may_be_kept_low():
    card = Card(rules="generala:ace_high=no")
    rolls = (3, 4, 5, 6, 1), (1, 2, 3, 4, 5), (2, 3, 4, 5, 6)
    assert [card.options(dice)["straight"] for dice in rolls] == [0, 20, 20]


def test_without_the_double_there_is_a_round_fewer():
    rules = find("generala:double_yacht=0")
    assert (rules.rounds, rules.box("double_yacht"), rules.highest_total) == (10, None, 260)


def test_a_served_generala_may_be_an_ordinary_one():
    for rules, winners in [("generala", (0,)), ("generala:served_wins=no", ())]:
        assert Position((Card(rules=rules),) * 2, 0, FOURS, 2).winners == winners


@pytest.mark.parametrize(("rules", "bonus"), [("yatzy", 70), ("yacht13", 200), ("yacht13", 0)])
def test_the_upper_bonus_pays_what_is_agreed(rules, bonus):
    card = Card({"sixes": 30, "fives": 25, "fours": 8}, rules=f"{rules}:upper_bonus={bonus}")
    assert card.total == 63 + bonus


def test_the_joker_stays_forced_without_the_yacht_bonus():
    card = Card({"yacht": 50}, rules="yacht13:yacht_bonus=0")
    assert card.options(FOURS) == {"fours": 20}
    assert card.score(FOURS, "fours").score(FOURS, "large_straight").total == 110
    with pytest.raises(IllegalMove, match="must go in fours"):
        card.score(FOURS, "chance")


def test_the_yacht_bonus_stays_without_the_joker():
    card = Card({"yacht": 50, "fours": 12}, rules="yacht13:joker=none,yacht_bonus=30")
    assert len(card.options(FOURS)) == 11
    assert [card.score(FOURS, box).total for box in ("ones", "full_house")] == [92, 92]


def test_a_free_joker_goes_anywhere_and_pays_once_its_own_box_is_filled():
    card = Card({"yacht": 50}, rules="yacht13:large_straight=45,joker=free")
    assert card.options(FOURS) == {
        box: points for box, points in Card().options(FOURS).items() if box != "yacht"
    }
    options = card.score((4, 1, 1, 2, 2), "fours").options(FOURS)
    assert (options["ones"], options["full_house"], options["large_straight"]) == (0, 25, 45)
    assert card.score(FOURS, "ones").total == 150


def test_a_card_holds_only_the_bonuses_that_its_boxes_can_explain():
    boxes = {"yacht": 50, "ones": 0, "full_house": 25, "chance": 22}
    for joker, most in [("none", 1), ("free", 2)]:
        assert Card(boxes, most, f"yacht13:joker={joker}").yacht_bonuses == most
        with pytest.raises(Refusal, match=f"allows {most}"):
            Card(boxes, most + 1, f"yacht13:joker={joker}")


def test_any_loaded_game_can_be_written_on_the_pad():
    chooser = random.Random(1)
    for rules in some_house_rules(60):
        card, sheet = Card(rules=rules), pad.Sheet.of(rules)
        while not card.is_full:
            alike = chooser.random() < 0.6
            dice = (
                (chooser.randint(1, 6),) * 5 if alike else tuple(chooser.choices(range(1, 7), k=5))
            )
            position = Position((card,), len(card.boxes), dice, chooser.randrange(3))
            box = chooser.choice(["yacht"] if "yacht" in position.options else [*position.options])
            card = card.score(dice, box, position.is_first_roll)
            sheet = sheet.add(pad.entry_of(position, box))
            assert sheet.position.cards == (card,), rules
        assert rules.lowest_total <= card.total <= rules.highest_total


def test_the_easy_and_good_computers_play_any_house_rules():
    for rules in some_house_rules(8):
        game = Game.replay("house", 2, rules=rules.id)
        while not game.position.is_over:
            game = game.play(computer.choose(game.position, ("easy", "good")[game.position.seat]))
        moves = notation.read(notation.write(game.moves, rules), rules)
        assert Game.replay("house", 2, moves, rules) == game


@pytest.mark.parametrize("rules", {case.card.rules: 0 for case in HOUSE}, ids=repr)
def test_the_coach_agrees_with_an_independent_solver(rules):
    # The build's tables are rounded to 1/128 of a point.
    tolerance = 1 / 256 + 1e-5 if rules.has_tables else 1e-5
    for case in [case for case in HOUSE if case.card.rules is rules]:
        assert case.card.total == case.total
        assert case.card.options(case.dice, first_roll=case.rolls_left == 2) == case.options
        choices = yacht.advise(case.card, case.dice, case.rolls_left)
        found = {choice.box or choice.keep: choice.expected for choice in choices}
        assert found == pytest.approx(case.expected, abs=tolerance)


@pytest.mark.parametrize(
    ("rules", "mean"),
    [
        (EXAMPLE, 166.881605),
        ("generala:double_yacht=0,ace_high=no", 149.113255),
        ("yacht13:joker=none,yacht_bonus=0", 245.870775),
        ("yacht13:yacht_bonus=50", 250.000078),
    ],
)
def test_the_means_with_best_play(rules, mean):
    assert yacht.expected(Card(rules=rules)) == pytest.approx(mean, abs=2e-6)


@pytest.mark.parametrize("rules", ["yacht13:joker=none", "yacht13:yacht=60", "yatzy:yacht=100"])
def test_the_coach_is_never_borrowed_from_other_rules(rules):
    card = Card(rules=rules)
    assert not card.rules.has_coach
    for ask in (yacht.expected, yacht.bonus_chance, lambda card: yacht.advise(card, FOURS, 1)):
        with pytest.raises(Refusal, match=f"no coach for the house rules {rules}"):
            ask(card)


@pytest.mark.parametrize("rules", [EXAMPLE, "yacht13:joker=none,yacht_bonus=0"])
def test_house_rules_have_no_chances_of_a_target(rules):
    with pytest.raises(Refusal, match="no chances of a target"):
        yacht.probability(Card(rules=rules), 200)


def test_every_preset_is_written_as_its_id_and_has_a_coach():
    assert MAIN.presets
    for base in RULE_SETS.values():
        for preset in base.presets:
            rules = find(f"{base.id}:{preset}")
            assert (rules.id, rules.has_coach) == (f"{base.id}:{preset}", True)
