import json

import pytest

import yacht
from support.app import SOLO, call, refusal
from support.play import random_game
from support.reference import GAMES
from tasks.samples import saved_game
from yacht import notation, review, tables
from yacht.game import Game

FORM = {"boxes": {}, "bonuses": "", "dice": [1, 1, 6, 6, 6], "rollsLeft": 2, "target": None}


@pytest.fixture
def rolled(app):
    app.open(seed="demo")
    app.press("roll")
    return app


@pytest.fixture
def no_tables(monkeypatch, tmp_path):
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.forget()


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case.seed)
def test_reference_luck_and_loss(case):
    result = review.review(Game.replay(case.seed, 1, notation.read(case.moves)))
    assert (result.luck, result.loss) == pytest.approx((case.luck, case.loss), abs=0.05)


@pytest.mark.parametrize("seed", range(12))
def test_the_sum_adds_up_for_every_seat(seed):
    game = random_game(seed, seats=seed % 3 + 1)
    saved = saved_game(
        0, len(game.position.cards), seed=game.seed, moves=notation.write(game.moves)
    )
    for seat, card in enumerate(game.position.cards):
        answer = call("seat_review", game=saved.as_text(), seat=seat)
        par = yacht.expected(yacht.Card())
        assert par + answer["luck"] - answer["loss"] == pytest.approx(card.total, abs=1e-9)
        shown = {term: round(10 * value) for term, value in answer["shown"].items()}
        assert shown["par"] + shown["luck"] - shown["loss"] == shown["total"] == 10 * card.total
        assert shown["par"] == 2546
        costs = sorted((decision["cost"] for decision in answer["decisions"]), reverse=True)
        assert [puzzle["cost"] for puzzle in answer["puzzles"]] == costs[:3]
        assert costs[-1] >= 0
        assert (len(answer["curve"]), answer["curve"][-1]) == (14, card.total)


def test_following_every_hint_loses_nothing_and_is_perfect_play(app):
    app.open(seed="hints")
    while not app.view["result"]:
        app.press("roll")
        advice = app.press("hint", target=None, confirmed=True)["advice"]
        if box := advice["choices"][0]["box"]:
            app.press("score", box=box)
            continue
        for place, is_held in enumerate(app.view["held"]):
            if is_held != (place in advice["places"]):
                app.press("hold", place=place)
    answer = call("seat_review", game=app.text, seat=0)
    assert (answer["loss"], answer["puzzles"]) == (0, [])
    assert answer["perfect"] == app.view["seats"][0]["total"]


def test_a_game_in_progress_has_no_review(rolled):
    assert refusal(call("seat_review", game=rolled.text, seat=0)) == "still_playing"


@pytest.mark.parametrize("steps", [1, 2, 9])
def test_an_abandoned_game_has_one(steps):
    game = saved_game(1, steps=steps, status="abandoned").as_text()
    shown = call("seat_review", game=game, seat=0)["shown"]
    assert shown["par"] + shown["luck"] - shown["loss"] == pytest.approx(shown["total"])
    assert call("record_chase", game=game, target=300)["curve"]


def test_the_record_chase_names_its_steepest_fall():
    chase = call("record_chase", game=saved_game(1).as_text(), target=400)
    assert (len(chase["curve"]), chase["curve"][-1], chase["reached"]) == (14, 0, False)
    assert chase["fall"]["from"] > chase["fall"]["to"]
    assert chase["curve"][chase["lostInRound"] - 1] > 0 == chase["curve"][chase["lostInRound"]]


def test_a_hint_asks_first_and_marks_for_good(rolled):
    assert rolled.press("hint", target=None) == {"ask": {"code": "coach"}}
    assert not rolled.stored["coached"]
    rolled.press("hint", target=None, confirmed=True)
    rolled.press("score", box="ones")
    rolled.press("undo")
    assert rolled.stored["coached"]
    assert "advice" in rolled.press("hint", target=None)


def test_a_hint_prefers_the_dice_that_are_held(app):
    app.open(seed="5682")
    assert app.press("roll")["view"]["dice"] == [2, 3, 4, 5, 5]
    app.press("hold", place=4)
    assert app.press("hint", target=None, confirmed=True)["advice"]["places"] == [0, 1, 2, 4]


def test_a_coach_that_cannot_help_marks_nothing(rolled, no_tables):
    assert refusal(rolled.press("hint", target=None, confirmed=True)) == "table_missing"
    assert rolled.press("score", box="ones", learning=True)["notices"][0]["code"] == "table_missing"
    assert (rolled.stored["moves"], rolled.stored["coached"]) == ("rA", False)


def test_learning_stops_a_costly_choice_only(rolled):
    assert rolled.press("score", box="yacht", learning=True)["ask"]["cost"] > 3
    assert (rolled.stored["moves"], rolled.stored["coached"]) == ("r", True)
    rolled.press("hold", place=1)
    rolled.press("hold", place=2)
    assert "ask" not in rolled.press("roll", learning=True)
    rolled.press("score", box="yacht", learning=True, confirmed=True)
    assert rolled.stored["moves"] == "rr23L"


def test_the_meter_moves_only_on_a_roll(rolled):
    chance = call("meter", game=rolled.text, target=300)["chance"]
    rolled.press("score", box="yacht")
    assert call("meter", game=rolled.text, target=300)["chance"] == chance
    rolled.press("roll")
    assert call("meter", game=rolled.text, target=300)["chance"] < chance


def test_analysis_shows_both_aims_where_they_differ(app):
    form = FORM | {"dice": [1, 1, 1, 2, 2], "rollsLeft": 1, "target": "500"}
    advice = app.press("analyse", form=form)["advice"]
    best, for_mean = advice["choices"][0], advice["forMean"]
    assert best["chance"] > for_mean["chance"]
    assert best["expected"] < for_mean["expected"]
    assert app.press("analyse", form=form | {"target": None})["advice"]["forMean"] is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"boxes": {"fours": "13"}}, {"code": "bad_points", "box": "fours"}),
        ({"boxes": {"chance": "2x"}}, {"code": "bad_points", "box": "chance"}),
        ({"bonuses": "1"}, {"code": "bad_bonuses"}),
        ({"target": "1576"}, {"code": "bad_target"}),
    ],
)
def test_an_impossible_form_names_the_field(app, change, cause):
    assert app.press("analyse", form=FORM | change)["refusal"].items() >= cause.items()


def test_analysing_the_game_in_progress_is_asking_for_advice(rolled):
    assert "advice" in rolled.press("analyse", form=FORM)
    form = FORM | {"dice": [1, 5, 5, 6, 6]}
    assert rolled.press("analyse", form=form) == {"ask": {"code": "coach_same"}}
    rolled.press("analyse", form=form, confirmed=True)
    assert rolled.stored["coached"]


@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
def test_the_computer_plays_the_same_stepped_or_skipped(app, level):
    app.do("start", players=[*SOLO, {"name": "", "computer": level}])
    app.turn()
    before = dict(app.games)
    for op, more in [("roll", {}), ("hold", {"place": 0}), ("score", {"box": "ones"})]:
        assert refusal(app.press(op, **more)) == "computers_turn"
    while app.view["computer"]:
        app.press("computer")
        assert not (app.view["computer"] and app.view["canScore"])
    stepped = app.text
    assert refusal(app.press("undo")) == "no_undo"
    app.games = before
    app.press("computer", skip=True)
    assert json.loads(stepped)["moves"] == app.stored["moves"]


def test_without_tables_the_computer_still_plays(app, no_tables):
    app.do("start", players=[*SOLO, {"name": "", "computer": "perfect"}])
    app.turn()
    assert app.press("computer", skip=True)["notices"][0]["code"] == "computer_weakened"
    assert app.view["round"] == 2
