"""What the page is told beforehand, and the presses that it makes before Python has started."""

import re

import pytest

from support.app import PAIR, TODAY
from tasks.facts import facts
from yacht.game import Game, Roll

BEGAN = f"{TODAY}T23:59:58.000+01:00"


def early(opening, presses, seed=None, id_="abc"):
    id_ = opening["table"]["id"] if opening["isStored"] else id_
    seed = seed or opening["seed"]
    return {"game": opening["game"], "id": id_, "seed": seed, "began": BEGAN, "presses": presses}


def test_a_first_visits_turn_is_replayed(app):
    app.early["new"] = early(facts()["firstGame"], [None, 1, 2, 0, 0, None, 4], "demo")
    view = app.open()
    assert view["dice"] == list(Game.replay("demo", 1, [Roll(), Roll((1, 2))]).position.dice)
    assert (view["id"], view["kind"], view["held"]) == ("abc", "solo", [0, 1, 1, 0, 1])
    assert (app.early, app.stored["began"]) == ({}, BEGAN)


def test_a_resumed_turn_is_replayed_once(app):
    app.start(PAIR)
    app.turn()
    record = early(app.seated["shown"], [None, 3])
    for _ in range(2):
        app.early["key"] = record
        assert (app.open()["moves"], app.view["held"][3]) == (3, True)


def test_a_daily_game_begun_before_midnight_is_that_days(app):
    app.early["day"] = early(facts()["dailyGame"], [None], f"daily-{TODAY}")
    app.today = "2026-12-26"
    view = app.open("daily", {"id": "abc"})
    assert (view["day"], view["kind"], view["moves"]) == (TODAY, "daily", 1)


def test_a_roll_is_kept_even_if_the_next_visit_goes_elsewhere(app):
    app.early["new"] = early(facts()["firstGame"], [None], "demo")
    app.open("seed=other")
    assert app.open()["dice"] == [1, 6, 6, 5, 5]


@pytest.mark.parametrize(
    "damage",
    [{"id": "NO"}, {"seed": ""}, {"game": "{"}, {"presses": [9]}, {"began": 1}, {"presses": 1}],
)
def test_damaged_presses_do_no_harm(app, damage):
    app.early["new"] = early(facts()["firstGame"], [None], "demo") | damage
    assert (app.open()["moves"], app.games, app.early) == (0, {}, {})


@pytest.mark.parametrize("fragment", ["", "daily", "seed=demo", "seed=a-b_9&rules=yacht13"])
def test_a_first_visit_draws_what_the_engine_opens(app, fragment):
    name = {"": "firstGame", "daily": "dailyGame"}.get(fragment)
    assert bool(re.match(facts()["plainLink"], fragment)) == (name is None)
    foreseen = facts()[name] if name else facts()["linkedGames"]["yacht13"]
    set_by_the_page = dict.fromkeys(["id", "day", "tags", "fragment", "prompt"])
    assert app.open(fragment) | set_by_the_page == foreseen["table"] | set_by_the_page


@pytest.mark.parametrize(
    "fragment", ["seed=daily-2026-12-25", "seed=a&beat=9", "seed=a%20b", "seed="]
)
def test_any_other_link_is_left_to_the_engine(fragment):
    assert not re.match(facts()["plainLink"], fragment)


def test_the_bare_address_is_foreseen_though_another_game_is_shown(app):
    app.open()
    app.turn()
    app.open("daily")
    app.press("roll")
    foreseen = app.seated
    assert f"daily={TODAY}" in foreseen["shown"]["fragments"]
    assert foreseen["usual"]["table"] == app.another_tab().open()
    for fragment in foreseen["shown"]["fragments"]:
        assert app.another_tab().open(fragment) == foreseen["shown"]["table"]


def test_an_early_roll_leaves_the_finished_game_for_good(app):
    app.open()
    app.finish()
    app.early["new"] = early(app.seated["usual"], [None], "demo")
    app.another_tab().open()
    assert app.statuses == ["closed", "playing"]


def test_an_early_roll_begins_no_second_daily_game_beside_another_tabs(app):
    app.open("daily")
    app.turn(2)
    first = app.view
    app.early["day"] = early(facts()["dailyGame"], [None], f"daily-{TODAY}")
    view = app.open("daily", {"id": "abc"})
    assert (list(app.games), app.statuses, app.early) == ([first["id"]], ["playing"], {})
    assert (view["id"], view["moves"]) == (first["id"], first["moves"])
