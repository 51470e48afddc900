"""Advice on a position that the player types in."""

import json

import pytest

from support.app import Refused, refusal
from support.reference import FAMILY
from support.texts import worded

HOUSE = "generala:yacht=60"


@pytest.fixture
def opened(app):
    app.open()
    return app


def typed(rules, boxes, dice=(1, 2, 3, 4, 6), rolls_left=2):
    texts = {box: f" {points} " for box, points in boxes.items()} | {"no_box": ""}
    return {"rules": rules, "boxes": texts, "bonuses": "", "dice": dice, "rollsLeft": rolls_left}


def test_it_serves_every_rule_set(opened):
    for case in FAMILY[::6]:
        form = typed(case.card.rules.id, case.card.boxes, case.dice, case.rolls_left)
        analysis = opened.do("analysis.analyse", form=form, target=None)
        best = analysis["advice"]["best"]
        assert best["expected"] == pytest.approx(max(case.expected.values()), abs=0.01)
        assert analysis["ranking"][0]["choice"] == best


@pytest.mark.parametrize(
    ("form", "target", "code"),
    [
        (typed("poker", {}), None, "unknown_rules"),
        (typed("generala", {"chance": 9}), None, "bad_box"),
        (typed("generala", {"double_yacht": 100}), None, "box_needs"),
        (typed("yatzy", {"one_pair": "two"}), None, "bad_points"),
        (typed("yacht12", {}), "298", "bad_target"),
        (typed("yacht12", {}), "win", "bad_aim"),
        (typed("yacht13", {}, dice=(1, 2)), None, "few_dice"),
        (typed("yacht13", {}, rolls_left=3), None, "bad_rolls_left"),
        (typed("yacht13", {}) | {"bonuses": "1"}, None, "bad_bonuses"),
        (typed("yacht13", {}) | {"bonuses": "one"}, None, "bad_bonuses"),
        (typed("yacht13:upper_bonus=40", {}), None, "no_hints"),
        (typed(HOUSE, {}), "200", "no_aims"),
    ],
)
def test_it_says_what_is_wrong(opened, form, target, code):
    assert refusal(opened.do, "analysis.analyse", form=form, target=target) == code


def test_it_names_the_field_at_fault(opened):
    with pytest.raises(Refused) as refused:
        opened.do("analysis.analyse", form=typed("yacht13", {"fours": 13}), target=None)
    assert refused.value.cause["box"] == "fours"


def test_a_target_is_explained_against_the_best_for_the_mean(opened):
    form = typed("yacht13", {}, (1, 1, 1, 2, 2), 1)
    plain, aimed = (opened.do("analysis.analyse", form=form, target=t) for t in (None, "500"))
    assert aimed["advice"]["why"]["moves"] == [aimed["advice"]["best"], plain["advice"]["best"]]
    assert worded([aimed["advice"]["why"]["picture"]["note"]], "en") == [
        "For the best average, scoring in Full house would be better. Your aim comes first."
    ]
    assert (plain["aims"]["chosen"], aimed["aims"]["typed"]) == ("mean", "500")


def test_the_page_draws_what_it_can_of_a_stored_form(opened):
    stored = {"rules": "yatzy", "boxes": {"ones": "3", "twos": 4, "nope": "1"}, "bonuses": "2"}
    stored |= {"dice": [1, "2", 7, True, 3, 3, 3, 3, 3], "rollsLeft": 9}
    form = opened.do("analysis.page", stored=stored)["form"]
    assert {box: text for box, text in form["boxes"].items() if text} == {"ones": "3"}
    assert (form["bonuses"], form["dice"], form["rollsLeft"]) == ("", [1, 3, 3, 3, 3], 2)
    for odd in ({}, {"rules": ["x"]}, {"rules": "yacht13", "boxes": 1, "dice": "12345"}):
        form = opened.do("analysis.page", stored=odd)["form"]
        assert (form["rules"], form["dice"], len(form["boxes"])) == ("yacht13", [], 13)


def test_the_page_offers_the_house_rules_in_play_if_they_have_a_coach(app):
    for rules, blank in ((HOUSE, HOUSE), ("yatzy:upper_bonus=40", "yatzy")):
        app.open(f"seed=a&rules={rules}")
        page = app.do("analysis.page", stored={})
        assert page["form"]["rules"] == blank
        assert (rules in dict(page["ruleSets"])) == (rules == blank)


def test_only_a_card_with_points_in_it_is_cleared_after_a_question(opened):
    opened.do("analysis.clear", form=typed("yacht13", {}))
    assert opened.question is None
    opened.do("analysis.clear", form=typed("yacht13", {"ones": 3}))
    assert opened.question["code"] == "clear_card"


@pytest.mark.parametrize("op", ["analyse", "on_the_pad"])
def test_typing_in_the_position_of_a_game_in_progress_is_asking_for_advice(app, op):
    app.open("seed=demo")
    demo = app.press("roll")["id"]
    app.start(mode="pad")

    def ask(dice, **more):
        typed_in = {"form": typed("yacht13", {}, dice), "target": None}
        args = typed_in if op == "analyse" else {"dice": dice, "rolls_left": 2}
        app.do(f"analysis.{op}", **args, **more)
        return app.question and app.question["code"], json.loads(app.games[demo])["coached"]

    assert ask([1, 2, 3, 4, 6]) == (None, False)
    assert ask([1, 5, 5, 6, 6]) == ("coach_same", False)
    assert ask([1, 5, 5, 6, 6], confirmed=True) == (None, True)
