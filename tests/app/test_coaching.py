"""Hints, the learning mode and the computer, as the page asks for them."""

import json
from functools import partial

import pytest

import yacht
from support.app import PAIR, SOLO, App, refusal
from support.hinted import follow_hints
from support.texts import ids_in
from tasks.samples import saved_game
from yacht import tables
from yacht.app.pages.review.moves import reviewed
from yacht.app.storage import codec
from yacht.dice import places_of
from yacht.rules import RULE_SETS


@pytest.fixture
def rolled(app):
    app.open("seed=demo")
    app.press("roll")
    return app


@pytest.fixture
def without(monkeypatch, tmp_path):
    """Leaves out the main game's tables that are named."""

    def leave_out(*names):
        (tmp_path / "yacht13").mkdir()
        for file in (tables.FOLDER / "yacht13").iterdir():
            if file.stem not in names:
                (tmp_path / "yacht13" / file.name).write_bytes(file.read_bytes())
        monkeypatch.setattr(tables, "FOLDER", tmp_path)
        tables.forget()
        return [f"yacht13/{name}.bin" for name in names]

    return leave_out


def test_a_hint_asks_first_and_marks_for_good(rolled):
    assert rolled.do("hints.hint") is None
    assert (rolled.question["code"], rolled.stored["coached"]) == ("coach", False)
    advice = rolled.do("hints.hint", confirmed=True)
    assert (advice["best"]["key"], advice["places"]) == ("66", [1, 2])
    rolled.press("score", box="ones")
    rolled.press("undo")
    assert rolled.stored["coached"]
    assert rolled.do("hints.hint") == advice


def test_a_hint_prefers_the_dice_that_are_held(app):
    app.open("seed=5682")
    assert app.press("roll")["dice"] == [2, 3, 4, 5, 5]
    app.press("hold", place=4)
    assert app.do("hints.hint", confirmed=True)["places"] == [0, 1, 2, 4]


def test_one_tap_takes_a_hints_hold_and_the_hint_is_spoken(rolled):
    rolled.press("hold", place=0)
    take = rolled.do("hints.hint", confirmed=True)["take"]
    assert ids_in(rolled.events)[:2] == ["choice-advised", "choice-hold"]
    rolled.do(take["op"], **take["args"])
    assert rolled.view["held"] == [False, True, True, False, False]


def test_a_hint_can_aim_at_the_goal_on_the_meter():
    record = saved_game(0)
    app = App(record)
    app.open()
    app.press("roll")
    app.do("hints.hint", confirmed=True)
    menu = app.do("hints.aims_on_offer")
    target = str(record.position.cards[0].total + 1)
    assert [option["target"] for option in menu["options"]][:2] == [None, target]
    assert app.do("hints.aim_at", target=target)["standing"]["args"]["target"] == int(target)
    assert app.do("hints.aims_on_offer")["chosen"] == menu["options"][1]["key"]


def test_against_others_a_hint_can_aim_at_the_win_from_the_first_round():
    chances = []
    for level in ("perfect", "easy"):
        app = App()
        app.start([*SOLO, {"name": "", "computer": level}])
        app.press("roll")
        standing = app.do("hints.aim_at", confirmed=True, target="win")["standing"]
        assert app.do("hints.aims_on_offer")["chosen"] == "win"
        chances.append(standing["args"]["chance"]["number"])
    assert 0.35 < chances[0] < 0.65 < chances[1]


def test_alone_there_is_no_win_to_aim_at(rolled):
    assert "win" not in [option["key"] for option in rolled.do("hints.aims_on_offer")["options"]]
    assert refusal(rolled.do, "hints.aim_at", confirmed=True, target="win") == "bad_aim"
    assert not rolled.stored["coached"]


def test_house_rules_have_hints_for_the_mean_or_say_that_they_have_none(app):
    app.open("seed=demo&rules=yacht13:joker=none,yacht_bonus=0")
    app.press("roll")
    assert not app.do("hints.hint", confirmed=True)["hasAims"]
    assert app.do("hints.aims_on_offer") is None

    app.settings["learning"] = True
    app.open("seed=demo&rules=yacht13:upper_bonus=40")
    app.press("roll")
    assert refusal(app.do, "hints.hint", confirmed=True) == "no_hints"
    app.press("score", box="yacht")
    assert (app.question, app.stored["coached"]) == (None, False)


def test_a_hint_for_the_mean_leaves_the_game_readable_by_the_first_release(rolled):
    rolled.do("hints.hint", confirmed=True)
    rolled.do("hints.aim_at", target="300")
    assert rolled.stored["version"] == 2
    rolled.do("hints.aim_at", target=None)
    assert rolled.stored["version"] == 1


def test_an_aim_outlasts_a_reload_a_turn_and_a_refused_one(rolled):
    rolled.do("hints.aim_at", confirmed=True, target="300")
    assert refusal(rolled.do, "hints.aim_at", target="1576") == "bad_target"
    rolled.turn()
    rolled.reload("seed=demo")
    rolled.press("roll")
    advice = rolled.do("hints.hint")
    assert advice["standing"]["args"]["target"] == 300
    assert rolled.stored["aims"] == [[1, 300]]


def test_each_player_has_their_own_aim(app):
    app.start(PAIR)
    app.press("roll")
    app.do("hints.aim_at", confirmed=True, target="300")
    targets = []
    for _ in range(2):
        app.turn()
        app.press("roll")
        targets.append(app.do("hints.aims_on_offer")["typed"])
    assert targets == [None, "300"]


def test_a_coach_that_cannot_help_marks_nothing(rolled, without):
    rolled.unavailable = without("values")
    assert refusal(rolled.do, "hints.hint", confirmed=True) == "table_missing"
    rolled.settings["learning"] = True
    rolled.press("score", box="ones")
    assert rolled.notices == ["table_missing"]
    assert (rolled.stored["moves"], rolled.stored["coached"]) == ("rA", False)


def test_an_aim_whose_table_cannot_be_had_gives_way_to_the_mean(rolled, without):
    rolled.do("hints.aim_at", confirmed=True, target="300")
    missing = without("chances")
    assert refusal(rolled.do, "hints.hint") == "table_missing"
    rolled.unavailable = missing
    assert rolled.do("hints.hint")["standing"] is None
    assert rolled.notices == ["table_missing"]


def test_learning_stops_a_costly_choice_only_and_says_why(rolled):
    rolled.settings["learning"] = True
    rolled.press("score", box="yacht")
    choices = {c.box or c.keep: c.expected for c in yacht.advise(yacht.Card(), (1, 5, 5, 6, 6), 2)}
    question = rolled.question
    assert question["body"][0]["args"]["points"]["number"] == pytest.approx(
        choices[6, 6] - choices["yacht"]
    )
    assert [move["key"] for move in question["why"]["moves"]] == ["66", "yacht"]
    assert (rolled.stored["moves"], rolled.stored["coached"]) == ("r", True)
    rolled.press("hold", place=1)
    rolled.press("hold", place=2)
    rolled.press("roll")
    assert rolled.question is None
    rolled.press("score", box="yacht", confirmed=True)
    assert rolled.stored["moves"] == "rr23L"


def test_learning_offers_the_better_move_and_prefers_thinking_again(rolled):
    rolled.settings["learning"] = True
    rolled.press("score", box="yacht")
    question = rolled.question
    assert (question["prefersNo"], question["no"]["id"]) == (True, "think-again")
    rolled.do(question["offer"]["op"], **question["offer"]["args"])
    assert (rolled.view["held"][1:3], rolled.stored["moves"]) == ([True, True], "r")


def test_learning_judges_by_the_aim_in_force():
    """A player who aims at a total, and plays the best for the mean, is stopped."""
    stopped = []
    for seed in range(3):
        app = App()
        app.settings["learning"] = True
        app.open(f"seed={seed}")
        app.press("roll")
        app.do("hints.aim_at", confirmed=True, target="260")
        while not app.view["result"]:
            position = codec.read(app.text).position
            best = yacht.advise(position.card, position.dice, position.rolls_left)[0]
            press = partial(app.press, "score", box=best.box)
            if not best.box:
                app.press("set_held", places=list(places_of(best.keep, position.dice)))
                press = partial(app.press, "roll")
            press()
            if app.question:
                stopped.append(app.question["body"][0]["id"])
                press(confirmed=True)
            if not app.view["dice"] and not app.view["result"]:
                app.press("roll")
    assert set(stopped) == {"think-target"}


@pytest.mark.parametrize("rules", RULE_SETS)
def test_following_hints_for_a_target_is_never_stopped_nor_a_mistake(rules):
    target = str(round(1.25 * yacht.expected(yacht.Card(rules=rules))))
    for seed in range(20):
        app = App()
        app.settings["learning"] = True
        app.open(f"seed={seed}&rules={rules}")
        follow_hints(app, target)
        review = reviewed(codec.read(app.text), 0)
        assert all(move.is_best for move in review.moves)
        app.do("games.leave")
        rounds = app.do("review.page", fragment=f"review={app.view['id']}")
        assert rounds["marks"] == [0] * RULE_SETS[rules].rounds
        if any(move.decision.cost > 3 for move in review.moves):
            break
    assert review.sums.loss > 3 > 0.2 > review.mistaken
    assert reviewed(codec.read(app.text)._replace(aims=()), 0).mistaken == review.sums.loss


@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
def test_the_computer_plays_the_same_stepped_or_skipped(app, level):
    app.start([*SOLO, {"name": "", "computer": level}])
    app.turn()
    before = dict(app.games)
    for op, more in [("roll", {}), ("hold", {"place": 0}), ("score", {"box": "ones"})]:
        assert refusal(app.press, op, **more) == "computers_turn"
    assert refusal(app.do, "hints.hint") == "computers_turn"
    while app.view["computer"]:
        app.press("computer", skip=False)
        assert not (app.view["computer"] and app.view["canScore"])
    stepped = app.text
    assert refusal(app.press, "undo") == "no_undo"
    app.games = before
    app.press("computer", skip=True)
    assert json.loads(stepped)["moves"] == app.stored["moves"]


def test_the_computer_waits_for_its_table_unless_it_cannot_be_had(app, without):
    app.start([*SOLO, {"name": "", "computer": "perfect"}])
    app.turn()
    missing = without("values")
    assert refusal(app.press, "computer", skip=True) == "table_missing"
    app.unavailable = missing
    assert app.press("computer", skip=True)["round"] == 2
    assert set(app.notices) == {"computer_weakened"}
