import json

import pytest

from support.app import PAIR, SOLO, TODAY, call, refusal
from yacht.app import links


def test_the_first_visit_is_a_solo_game_ready_to_roll(app):
    view = app.open()["view"]
    assert (view["kind"], view["round"], view["rollsLeft"]) == ("solo", 1, 3)
    assert (view["canRoll"], view["canHold"], view["canUndo"]) == (True, False, False)
    assert app.open()["view"] == view


def test_one_game_of_each_kind_stays_in_progress(app):
    starts = [
        app.open,
        lambda: app.do("start", players=PAIR),
        lambda: app.open(daily=""),
        lambda: app.open(daily="2026-01-01"),
        lambda: app.open(seed="demo"),
    ]
    for start in starts:
        start()
        app.press("roll")
    assert [json.loads(text)["status"] for text in app.games.values()] == ["playing"] * 5
    assert len(app.do("under_way")["games"]) == 5
    assert app.open()["view"]["kind"] == "solo"


def test_no_fragment_finds_the_only_game_in_progress(app):
    app.open(seed="demo")
    app.press("roll")
    assert app.open()["view"]["dice"] == [1, 6, 6, 5, 5]


def test_a_game_is_abandoned_only_after_its_first_roll_and_a_yes(app):
    app.open()
    app.do("start", players=SOLO)
    assert len(app.games) == 1
    app.press("roll")
    before = dict(app.games)
    assert app.do("start", players=SOLO) == {"ask": {"code": "abandon"}}
    assert app.games == before
    app.do("start", players=SOLO, confirmed=True)
    assert app.records()["uncoached"]["abandoned"] == 1


def test_undoing_the_last_box_takes_the_result_back(app):
    app.open()
    app.finish()
    box = app.view["last"]["box"]
    for _ in range(2):
        app.press("undo")
        assert (app.view["result"], app.records()["uncoached"]["games"]) == (None, 0)
        app.press("score", box=box)
        assert app.records()["uncoached"]["games"] == 1


@pytest.mark.parametrize(
    "leave", [lambda app: app.press("leave"), lambda app: app.open(seed="another")]
)
def test_leaving_a_finished_game_ends_undo(app, leave):
    app.open()
    app.finish()
    leave(app)
    assert refusal(app.do("undo", slot="solo")) == "no_undo"


def test_a_finished_game_outlasts_a_reload_but_not_a_new_visit(app):
    app.open()
    app.finish()
    assert app.open(returning=True)["view"]["canUndo"]
    assert app.open()["view"]["moves"] == 0
    assert app.records()["uncoached"]["games"] == 1


def test_undo_brings_back_the_dice_and_what_was_held(app):
    app.open(seed="demo")
    app.press("roll")
    before = app.press("hold", place=2)["view"]
    assert app.press("score", box="sixes")["view"]["held"] == [False] * 5
    assert app.press("undo")["view"] == before


def test_a_refused_press_changes_nothing(app):
    app.open(seed="demo")
    assert refusal(app.press("hold", place=0)) == "roll_first"
    app.press("roll")
    for place in range(5):
        app.press("hold", place=place)
    before = dict(app.games)
    assert not app.view["canRoll"]
    assert refusal(app.press("roll")) == "all_held"
    assert refusal(app.press("hold", place=5)) == "bad_hold"
    assert refusal(app.press("score", box="sevens")) == "bad_box"
    assert app.games == before


def test_names_are_tidied_and_cut(app):
    app.do("start", players=[{"name": "  Ana\n\x00María "}, {"name": "x" * 99}])
    assert [seat["name"] for seat in app.view["seats"]] == ["Ana María", "x" * 20]


@pytest.mark.parametrize(
    "players",
    [[], SOLO * 7, [{"name": "", "computer": "easy"}], [*SOLO, {"name": "", "computer": "god"}]],
)
def test_impossible_players(app, players):
    assert refusal(app.do("start", players=players)) == "bad_players"


@pytest.mark.parametrize(
    ("params", "code"),
    [
        ({"seed": ""}, "bad_seed"),
        ({"seed": "x" * 201}, "bad_seed"),
        ({"seed": "a", "rules": "generala"}, "unknown_rules"),
        ({"seed": "a", "daily": ""}, "bad_link"),
        ({"nonsense": ""}, "bad_link"),
        ({"seed": "a", "beat": "1576"}, "bad_score"),
        ({"seed": "a", "beat": "١٢"}, "bad_score"),
        ({"daily": "2026-02-30"}, "bad_day"),
        ({"daily": "20260101"}, "bad_day"),
        ({"daily": "2026-12-26"}, "future_day"),
    ],
)
def test_a_bad_link_is_explained_and_changes_nothing(app, params, code):
    app.open(seed="demo")
    app.press("roll")
    before = dict(app.games), app.view
    assert app.open(returning=True, **params)["notices"][0]["code"] == code
    assert (app.games, app.view) == before


def test_the_daily_seed(app):
    app.open(daily="")
    assert (app.stored["seed"], app.stored["origin"]) == (f"daily-{TODAY}", "daily")
    app.press("roll")
    assert app.open(daily=TODAY)["view"]["moves"] == 1


def test_a_daily_game_caught_by_midnight_can_be_finished_and_counts(app):
    app.open(daily="")
    app.press("roll")
    app.today = "2026-12-26"
    assert app.open(daily="")["view"]["moves"] == 0
    assert app.open(daily=TODAY)["view"]["moves"] == 1
    app.press("score", box="chance")
    app.finish()
    assert app.records()["daily"]["streak"] == 1


def test_a_clock_set_to_1970_still_saves_games(app):
    app.today = "1970-01-01"
    app.open()
    app.finish()
    assert app.records()["uncoached"]["games"] == 1


def test_a_challenge_carries_the_dice_and_the_score(app):
    app.open(seed="a b&c")
    app.finish()
    total = app.view["seats"][0]["total"]
    assert call("share", game=app.text)["challenge"] == f"seed=a+b%26c&rules=yacht13&beat={total}"
    assert links.read({"seed": "a", "beat": "250"}, TODAY).beat == 250


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 2}, "newer_data"),
        ({"rules": "generala"}, "newer_data"),
        ({"moves": "rrrr"}, "damaged_data"),
        ({"status": "closed"}, "damaged_data"),
        ({"held": [7]}, "damaged_data"),
    ],
)
def test_an_unreadable_game_is_reported_and_left_as_it_was(app, change, code):
    app.open()
    app.press("roll")
    id_, text = app.view["id"], json.dumps(app.stored | change)
    app.games[id_] = text
    assert app.open()["notices"] == [{"code": code}]
    app.finish()
    assert app.games[id_] == text
    assert app.records()["unreadable"] == {id_: code}
