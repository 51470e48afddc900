"""What the game screen says, and the events and next steps that it is given."""

import json
from itertools import count

import pytest

from support.app import PAIR, App, ask, refusal
from support.reference import GAMES
from support.texts import ids_in, worded
from tasks.samples import saved_game
from yacht import Card, notation
from yacht.app.services import scorecard as card
from yacht.app.vocabulary.players import Player
from yacht.game import Game, Roll
from yacht.rules import MAIN, RULE_SETS

# A seed on which the second seat opens with five alike.
SECOND_SEAT_SERVED = "68"
NEVER_ROLLING_AGAIN = "".join(f"r{box}" for box in "ABCDEFGHIJKLM")


def regular(**slots):
    """Someone who has played before, and so is taught nothing."""
    return App(saved_game(99), **slots)


def seated(saved, app=None):
    app = app or regular()
    app.games |= App(saved).games
    app.do("games.resume", id=saved.id)
    return app


def before_last_box(saved, app=None):
    """An app in which this game lacks only its last move, and that move."""
    begun = saved._replace(moves=saved.moves[:-1], status="playing", summary=None)
    return seated(begun, app), notation.read(saved.moves, saved.rules)[-1]


def finished(saved, app=None):
    app, box = before_last_box(saved, app)
    app.press("score", box=box)
    return app


def make(app, move):
    if not isinstance(move, Roll):
        return app.press("score", box=move)
    if app.view["dice"]:
        app.press("set_held", places=list(move.held))
    return app.press("roll")


def words(*messages, language="en"):
    return " ".join(worded([message for message in messages if message], language))


def prompt(app, language="en"):
    return words(app.view["prompt"]["cry"], app.view["prompt"]["text"], language=language)


def events(app, kind):
    return [event for event in app.events if event["kind"] == kind]


def heard(app, language="en"):
    (event,) = events(app, "spoken")
    return words(*event["sentences"], language=language)


def seed_that_opens_with(*faces):
    first_rolls = ((n, Game.replay(str(n), 1, [Roll()]).position.dice) for n in count())
    return next(str(n) for n, dice in first_rolls if sorted(dice) == sorted(faces))


def test_the_prompt_follows_a_turn():
    app = regular()
    app.open("seed=demo")
    prompts = [app.view["prompt"]["text"]]
    for name, args in [
        ("roll", {}),
        ("set_held", {"places": [0, 1, 2, 3, 4]}),
        ("hold", {"place": 0}),
        ("roll", {}),
        ("roll", {}),
        ("score", {"box": "chance"}),
    ]:
        prompts.append(app.press(name, **args)["prompt"]["text"])
    hold = "Hold dice, or choose a box"
    assert worded(prompts) == [
        *("Roll the dice to begin", hold, "Choose a box, or release a die", hold, hold),
        *("Choose a box", "Roll the dice"),
    ]


def test_with_several_players_the_prompt_and_the_last_move_say_who():
    app = regular()
    app.start([*PAIR, {"name": "", "computer": "good"}])
    app.press("roll")
    total = app.press("score", box="chance")["seats"][0]["total"]
    assert heard(app, "es") == (
        f"Ana: {total} en Chance. Total: {total}. Turno de Luis: tira los dados"
    )
    app.turn()
    assert prompt(app) == "Good bot is thinking it over…"


@pytest.mark.parametrize(
    ("rules", "faces", "cry"),
    [
        ("yacht13", (2, 3, 4, 5, 5), "Small straight!"),
        ("yacht13", (1, 5, 5, 6, 6), ""),
        ("yatzy", (1, 5, 5, 6, 6), "Two pairs!"),
        ("generala", (2, 2, 5, 5, 5), "Full servido!"),
        ("generala", (1, 3, 4, 5, 6), "Escalera servida!"),
        ("generala:served=0", (1, 3, 4, 5, 6), "Escalera!"),
        ("generala:ace_high=no", (1, 3, 4, 5, 6), ""),
    ],
)
def test_a_combination_is_cried_as_the_rules_in_force_pay_it(rules, faces, cry):
    app = seated(saved_game(1, steps=1, seed=seed_that_opens_with(*faces), rules=rules))
    assert words(app.view["prompt"]["cry"]) == cry


def test_jokers_and_bonuses_through_a_whole_game():
    app, jokers, celebrated = regular(), [], []
    app.open(f"seed={GAMES[0].seed}")
    for move in notation.read(GAMES[0].moves):
        line = make(app, move)["prompt"]
        jokers += [line["text"]] if line["cry"] == {"id": "table-cry-joker"} else []
        celebrated += [event["title"] for event in events(app, "celebration")]
    bonus = "You get a bonus of 100."
    assert f"It must go in Fives, which is free. {bonus}" in worded(jokers)
    assert f"With Sixes taken, pick any box in the lower section. {bonus}" in worded(jokers)
    banners = worded(celebrated)
    assert banners.count("Yacht!") == 5
    assert sum(int(banner) for banner in banners if banner[0] == "+") == 435


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("yacht13:yacht_bonus=0", "Joker! It must go in Fives, which is free."),
        ("yacht13:joker=none,yacht_bonus=50", "Pick any free box. You get a bonus of 50."),
        ("yacht13:joker=none,yacht_bonus=0", "Choose a box"),
    ],
)
def test_a_second_five_alike_promises_only_what_house_rules_give(rules, said):
    moves, game = notation.read(GAMES[0].moves), Game.replay(GAMES[0].seed, rules=rules)
    for move in moves:
        game = game.play(move)
        if game.position.card.yacht_scored and len(set(game.position.dice)) == 1:
            break
    written = notation.write(game.moves, game.rules)
    app = seated(saved_game(1, steps=0, seed=GAMES[0].seed, rules=rules, moves=written))
    assert prompt(app).endswith(said)


def test_what_a_screen_reader_hears():
    app = regular()
    app.open("seed=5682")
    app.press("roll")
    dice = "Dice: 2, 3, 4, 5, and 5. 2 rolls left."
    assert heard(app) == f"{dice} Small straight! Hold dice, or choose a box"
    app.press("hold", place=0)
    assert heard(app) == "Holding 2."
    app.press("read_out")
    assert heard(app).startswith(f"Round 1 of 13. You: 0 points. {dice} Holding 2. Upper section")
    app.press("score", box="small_straight")
    assert heard(app) == "30 in Small straight. Total: 30. Roll the dice"
    app.press("undo")
    assert heard(app).startswith(f"Undone. Total: 0. {dice}")
    app.start(PAIR)
    assert (heard(app), len(events(app, "gameChanged"))) == ("Ana’s turn: roll the dice", 1)


def test_skipping_the_computers_tells_each_of_their_boxes():
    app = regular()
    app.start([{"name": "Ana"}, *[{"name": "", "computer": "easy"}] * 2])
    app.turn()
    seats = app.press("computer", skip=True)["seats"]
    assert [event["seat"] for event in events(app, "scored")] == [2]
    told = events(app, "spoken")[0]["sentences"][:-1]
    assert [box["args"]["total"] for box in told] == [seat["total"] for seat in seats[1:]]


def test_the_last_card_lingers_except_on_the_pad():
    app = regular()
    app.start(PAIR)
    app.turn()
    assert events(app, "scored")[0]["lingers"]
    app.start(PAIR, mode="pad")
    app.do("pad.write", box="ones", points=3, bonus=False)
    assert not events(app, "scored")[0]["lingers"]


@pytest.mark.parametrize("places", [[5], [1, 1], [-1], ["0"]])
def test_only_dice_on_the_table_can_be_held(app, places):
    app.open("seed=demo")
    assert refusal(app.press, "set_held", places=[]) == "roll_first"
    app.press("roll")
    assert refusal(app.press, "set_held", places=places) == "bad_hold"
    assert app.press("set_held", places=[4, 1])["held"] == [False, True, False, False, True]


def lessons(app, moves):
    """Each lesson of a game, with the round and the rolls left at which it comes."""
    views = [app.view, *[make(app, move) for move in notation.read(moves)]]
    return [
        (id_.removeprefix("table-tip-"), view["round"], view["rollsLeft"])
        for view in views
        for id_ in ids_in(view["prompt"])
        if "-tip-" in id_
    ]


def test_the_first_game_teaches_each_thing_once(app):
    app.device["isTouch"] = False
    app.open("seed=demo")
    taught = lessons(app, "rr23r23F" + NEVER_ROLLING_AGAIN.replace("rF", ""))
    assert taught == [("goal", 1, 3), ("hold", 1, 2), ("orange", 1, 0), ("once", 2, 3)]


def test_a_newcomer_who_never_rolls_again_is_reminded(app):
    app.device["isTouch"] = True
    app.open("seed=demo")
    taught = lessons(app, NEVER_ROLLING_AGAIN)
    assert [name for name, *_ in taught] == ["goal", "hold-by-tap", "once", "orange", "reroll"]
    assert "lesson" not in json.dumps(app.start())


def test_nobody_is_taught_to_break_up_a_straight(app):
    app.open(f"seed={seed_that_opens_with(2, 3, 4, 5, 6)}")
    app.press("roll")
    assert prompt(app) == "Large straight! Hold dice, or choose a box"


def test_someone_with_a_stored_game_is_taught_nothing():
    app = App(saved_game(99, steps=1))
    app.open("seed=demo")
    assert lessons(app, NEVER_ROLLING_AGAIN) == []


@pytest.mark.parametrize(
    ("boxes", "rules", "note"),
    [
        ({}, "yacht13", "+35 at 63"),
        ({}, "yacht13:upper_bonus=50", "+50 at 63"),
        ({"fours": 8}, "yacht13", "4 behind the pace"),
        ({"fours": 8, "sixes": 24}, "yatzy", "2 ahead of the pace"),
        ({"fours": 0, "fives": 0, "sixes": 0}, "yacht13", "Out of reach"),
        (dict.fromkeys(MAIN.upper, 0) | {"sixes": 24}, "yacht13", "Missed by 39"),
        ({"fours": 16, "fives": 20, "sixes": 30}, "yacht13", "Earned!"),
    ],
)
def test_the_upper_bonus_says_how_it_stands(boxes, rules, note):
    assert words(card.column(Card(boxes, rules=rules))["bonusNote"]["text"]) == note


def test_the_card_and_its_explanations_show_the_points_in_force():
    rules = "generala:yacht=60,double_yacht=0"
    view = regular().start(rules=rules)
    assert words(view["layout"]["rows"]["yacht"]["need"]).endswith("60")
    assert "double_yacht" not in view["layout"]["rows"]
    explained = ask("table.explain", rules=rules, row="yacht")
    assert (explained["example"]["points"], "60" in words(explained["meaning"])) == (60, True)
    assert "60" in words(ask("table.explain", rules=rules, row="rules")["meaning"])
    assert refusal(ask, "table.explain", rules=rules, row="upperBonus") == "bad_box"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_only_some_games_cross_a_zero_out(rules):
    app = seated(saved_game(1, steps=1, seed="demo", rules=rules))
    is_crossed_out = app.press("score", box="yacht")["lastMove"]["id"] == "table-crossed-out"
    assert is_crossed_out == (rules == "generala")


def test_a_draw_shares_the_podium_and_celebrates_a_persons_win():
    moves = "".join(f"r{box}r{box}" for box in "ABCDEFGHIJKLM")
    app = finished(saved_game(1, seats=2, seed="163", moves=moves))
    result, total = app.view["result"], app.view["seats"][0]["total"]
    assert words(result["outcome"]) == f"A draw! You and Player 2 have {total}"
    assert words(result["steps"][1]["args"]["text"]).split("\n") == [
        *("🎲 Yacht", f"🥇 Me: {total} points", f"🥇 Player 2: {total} points")
    ]
    assert [event["moment"] for event in events(app, "celebration")] == ["win"]
    assert [step["hook"] for step in result["steps"]] == ["rematch", "share", "review"]


def test_a_generala_servida_is_celebrated_with_its_dice():
    pair = {"players": (Player("Ana"), Player("Luis")), "rules": "generala"}
    app = seated(saved_game(1, 2, steps=0, seed=SECOND_SEAT_SERVED, moves="rA", **pair))
    result = app.press("roll")["result"]
    (party,) = events(app, "celebration")
    assert (party["moment"], party["dice"]) == ("served", app.view["dice"])
    assert words(party["title"], result["outcome"]) == (
        "Generala servida! Luis wins with a generala servida!"
    )
    assert events(app, "ended") == [{"kind": "ended", "counted": None}]


def test_a_days_game_offers_sharing_first_and_one_without_a_coach_no_review():
    app = regular()
    app.open("daily")
    app.finish()
    hooks = [step["hook"] for step in app.view["result"]["steps"]]
    assert hooks == ["share", "rematch", "review", "calendar"]
    app.start(rules="yacht13:upper_bonus=50")
    app.finish()
    hooks = [step["hook"] for step in app.view["result"]["steps"]]
    assert hooks == ["rematch", "share"]


def test_a_costly_early_game_leads_to_the_learning_mode():
    app = finished(saved_game(1, seed="demo", moves=NEVER_ROLLING_AGAIN), App())
    offer = app.do("goals.grade")
    app.do(offer["op"], **offer["args"])
    assert (app.settings["learning"], app.notices) == (True, ["learning_begun"])
    assert (app.view["moves"], app.view["helpTag"]["kind"]) == (0, "learning")
    regular_ = App(*map(saved_game, range(10, 15)))
    finished(saved_game(1, seed="demo", moves=NEVER_ROLLING_AGAIN), regular_)
    assert regular_.do("goals.grade") is None


def test_the_reply_to_a_press_stays_small():
    app = regular()
    app.start(PAIR * 3, rules="yatzy")
    app.turn(6 * 8)
    app.press("roll")
    assert len(json.dumps([app.seated, app.changes], separators=(",", ":"))) < 14_000
