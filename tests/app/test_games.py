"""Which game comes to the table, and that none is lost on the way."""

import json

import pytest

from support.app import PAIR, SOLO, App, ask, refusal
from support.duels import link_of, played
from support.texts import worded
from tasks.samples import saved_game


def test_the_first_visit_is_a_solo_game_ready_to_roll(app):
    view = app.open()
    assert (view["kind"], view["round"], view["rollsLeft"]) == ("solo", 1, 3)
    assert (view["canRoll"], view["canHold"], view["canUndo"]) == (True, False, False)
    assert (app.games, app.slots, app.settings) == ({}, {}, {})


def test_games_in_progress_never_displace_each_other(app):
    fragments = ["daily", "daily=2026-01-01", "daily=2026-01-02", "seed=a&beat=200", "seed=b"]
    for start in (app.open, lambda: app.start(PAIR)):
        start()
        app.press("roll")
    for number, fragment in enumerate(fragments, 1):
        app.open(fragment)
        app.turn(number)
        assert app.question is None
    assert app.statuses == ["playing"] * 7
    assert len(app.do("games.under_way")) == 6
    assert [app.open(fragment)["round"] for fragment in fragments] == [2, 3, 4, 5, 6]
    assert (app.open()["kind"], app.view["moves"]) == ("group", 1)


def test_no_fragment_finds_the_only_game_in_progress(app):
    app.open("seed=demo")
    app.press("roll")
    assert app.open()["dice"] == [1, 6, 6, 5, 5]


def test_a_game_is_abandoned_only_after_its_first_roll_and_a_yes(app):
    app.open()
    app.start()
    assert (app.question, app.games) == (None, {})
    app.turn(2)
    before = dict(app.games)
    app.start(rules="generala")
    assert app.question["code"] == "abandon"
    assert "round 3 of 13" in worded(app.question["body"])[0]
    assert (app.games, app.settings.get("rules")) == (before, "yacht13")
    app.start(rules="generala", confirmed=True)
    assert app.statuses == ["abandoned"]
    assert app.open()["layout"]["rules"] == "generala"


def test_continuing_an_imported_game_ends_no_other():
    imported, own = saved_game(1, steps=5), saved_game(2, steps=7)
    app = App(imported, solo=own)
    assert app.open()["id"] == own.id
    app.do("games.resume", id=imported.id)
    assert (app.question, app.statuses, app.open()["id"]) == (None, ["playing"] * 2, imported.id)


def test_undoing_the_last_box_takes_the_result_back(app):
    app.open()
    app.finish()
    box = app.events[0]["box"]
    for _ in range(2):
        app.press("undo")
        assert (app.view["result"], app.achieved) == (None, None)
        app.press("score", box=box)
        assert app.achieved == "first-record"


@pytest.mark.parametrize(
    "leave", [lambda app: app.do("games.leave"), lambda app: app.open("seed=x")]
)
def test_leaving_a_finished_game_ends_undo(app, leave):
    id_ = app.open()["id"]
    app.finish()
    leave(app)
    app.do("games.resume", id=id_)
    assert refusal(app.press, "undo") == "no_undo"


def test_a_finished_game_outlasts_a_reload_but_not_a_new_visit(app):
    app.open()
    app.finish()
    assert app.reload()["canUndo"]
    assert app.open()["moves"] == 0
    assert app.statuses == ["closed"]


def test_a_reload_keeps_the_players_of_a_game_not_begun_but_not_its_dice(app):
    app.start(PAIR, "yatzy")
    seed = json.loads(app.shown)["seed"]
    assert [seat["name"] for seat in app.reload()["seats"]] == ["Ana", "Luis"]
    assert json.loads(app.shown)["seed"] != seed


def test_a_game_that_version_1_stored_before_its_first_roll_is_played_or_dropped():
    app = App(solo=saved_game(1, steps=0, seed="demo"))
    app.open()
    assert app.seated["shown"]["seed"] == "demo"
    app.start()
    assert (app.question, app.games) == (None, {})


def test_undo_brings_back_the_dice_and_what_was_held(app):
    app.open("seed=demo")
    app.press("roll")
    before = app.press("hold", place=2)
    assert app.press("score", box="sixes")["held"] == [False] * 5
    assert app.press("undo") == before


def test_a_refused_press_changes_nothing(app):
    app.open("seed=demo")
    assert refusal(app.press, "hold", place=0) == "roll_first"
    app.press("roll")
    for place in range(5):
        app.press("hold", place=place)
    before = dict(app.games)
    assert not app.view["canRoll"]
    assert refusal(app.press, "roll") == "all_held"
    assert refusal(app.press, "hold", place=5) == "bad_hold"
    assert refusal(app.press, "score", box="two_pairs") == "bad_box"
    assert refusal(app.start, rules="poker") == "unknown_rules"
    assert app.games == before


@pytest.mark.parametrize(
    "seated",
    [[], SOLO * 7, [{"name": "", "computer": "easy"}], [*SOLO, {"name": "", "computer": "god"}]],
)
def test_impossible_players(app, seated):
    assert refusal(app.start, seated, mode="group") == "bad_players"


@pytest.mark.parametrize("odd", [{"players": [7]}, {"mode": "group!", "rules": [], "slot": {}}])
def test_settings_of_the_wrong_shape_give_a_first_visits_game(app, odd):
    app.settings |= odd
    assert (app.open()["kind"], app.view["layout"]["rules"]) == ("solo", "yacht13")


def test_a_solo_game_keeps_the_other_players_for_next_time(app):
    app.start(PAIR)
    app.start([{"name": "Eva"}])
    assert app.seated["setup"]["names"] == ["Eva", "Luis"]


def test_a_clock_set_to_1970_still_saves_games(app):
    app.today = "1970-01-01"
    app.open()
    app.finish()
    assert len(app.lines) == 1


def test_an_idle_tab_takes_up_the_game_that_another_begins(app):
    other = app.another_tab()
    for fragment in ("", "daily", "seed=demo"):
        app.open(fragment)
        other.open(fragment)
        app.press("roll")
        # Its own press only catches up, so that no second game is begun.
        assert other.press("roll") == app.view
    assert len(app.games) == 3


def test_a_move_changes_no_line_of_the_index(app):
    app.open()
    app.press("roll")
    before = app.lines
    app.turn(12)
    assert app.lines == before
    app.finish()
    assert app.lines != before


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 5}, "newer_data"),
        ({"rules": "poker"}, "newer_data"),
        ({"moves": "rrrr"}, "damaged_data"),
        ({"status": "closed"}, "damaged_data"),
        ({"held": [7]}, "damaged_data"),
        ({"origin": "real"}, "damaged_data"),
    ],
)
def test_an_unreadable_game_is_left_as_it_was(app, change, code):
    app.open()
    app.press("roll")
    id_, text = app.view["id"], json.dumps(app.stored | change)
    app.games[id_] = text
    app.do("games.follow")
    app.finish()
    app.do("history.erase", confirmed=True)
    assert app.games == {id_: text}
    assert ask("history.index", texts=app.games)["unreadable"] == {id_: code}


def test_a_generala_servida_wins_a_group_game_at_once():
    seed = next(
        s
        for s in map(str, range(9999))
        if len(set(saved_game(0, seed=s, steps=1).position.dice)) == 1
    )
    app = App(group=saved_game(0, 2, steps=0, seed=seed, rules="generala"))
    app.do("games.resume", id=next(iter(app.games)))
    view = app.press("roll")
    assert (view["hasFiveAlike"], view["canScore"], view["canUndo"]) == (True, False, False)
    assert [finisher["place"] for finisher in view["result"]["podium"]] == [1, 2]
    assert app.stored["summary"]["served"] == 0


def test_looking_at_an_ended_game_leaves_the_one_in_progress_on_the_table():
    ended, playing = saved_game(1), saved_game(2, steps=5)
    app = App(ended, solo=playing)
    answer = link_of(played(ended.seed, 1), "Luis")
    assert app.open(answer)["id"] == ended.id
    assert app.open()["id"] == playing.id
    app.start()
    assert app.question["code"] == "abandon"
