"""House rules in every kind of game, and on every page."""

import json

import pytest

from support.app import App
from support.texts import ids_in, worded
from support.tour import tour
from tasks.samples import saved_game
from yacht.app.vocabulary.names import box_meaning, differences, rules_name
from yacht.rules import RULE_SETS, find, house

SOLVED_HERE = "generala:yacht=60,double_yacht=0,served_wins=no"
SOLVED_BY_THE_BUILD = "yacht13:joker=none,yacht_bonus=0"
NO_COACH = "yacht13:upper_bonus=50,joker=free"


@pytest.mark.parametrize("rules", [SOLVED_HERE, SOLVED_BY_THE_BUILD, NO_COACH])
def test_house_rules_work_everywhere(rules):
    views = tour(rules)
    told = ids_in(differences(find(rules)))
    for place in ("invitation", "game", "sheet"):
        assert set(told) <= set(ids_in(views[place])), place
    assert ("review" in views) == (rules != NO_COACH)


def test_each_set_of_house_rules_has_its_own_records():
    games = [
        saved_game(number, rules=rules)
        for number, rules in enumerate(["generala", "generala:yacht=60", "generala:yacht=70"])
    ]
    app = App(*games)
    app.open()
    for game in games:
        page = app.do("records.page", rules=game.rules.id)
        assert (page["title"], len(page["tabs"])) == (rules_name(game.rules), 3)
        assert [other.id in json.dumps(page["uncoached"]) for other in games] == [
            other is game for other in games
        ]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_amendment_has_its_own_name_and_sentence(language):
    amended = {
        house.amend(base, {name: value})
        for base in RULE_SETS.values()
        for name, (_, allowed) in house.amendable(base).items()
        for value in (*allowed[:2], allowed[-1])
    }
    assert len(set(worded(list(map(rules_name, amended)), language))) == len(amended)
    in_generala = [line for r in amended if r.base.id == "generala" for line in differences(r)]
    assert len(set(worded(in_generala, language))) == len(in_generala) > 15


def test_a_boxs_meaning_follows_the_rules_in_force():
    usual, ours = (
        find("generala"),
        find("generala:straight=25,served=10,ace_high=no,served_wins=no"),
    )
    meanings = [box_meaning(rules, box) for box in ("straight", "yacht") for rules in (usual, ours)]
    usual_straight, our_straight, usual_yacht, our_yacht = worded(meanings)
    assert "3, 4, 5, 6 and 1 count too. It is worth 20 points." in usual_straight
    assert our_straight == (
        "A straight: 1 to 5, or 2 to 6. It is worth 25 points. "
        "Servida, on a turn’s first roll, it is worth 35."
    )
    assert ["wins the game" in text for text in (usual_yacht, our_yacht)] == [True, False]
