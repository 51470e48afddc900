"""Real dice: the pad, and advice on a typed position."""

import json
import random

import pytest

from support.app import PAIR, SOLO, App, Refused, refusal
from support.play import random_game
from support.texts import worded
from yacht import Card, advise, pad
from yacht.errors import Refusal
from yacht.pad import Sheet
from yacht.rules import MAIN, RULE_SETS


def on_the_pad(rules="yacht13", players=SOLO, **written):
    app = App()
    app.open()
    app.start(players, rules, "pad")
    for box, points in written.items():
        app.do("pad.write", box=box, points=points)
    return app


def offered(app, box, seat=0, **more):
    """The points on each button, and the note under them."""
    groups = app.do("pad.offers", seat=seat, box=box, **more)["groups"]
    offers = [offer for group in groups for offer in group["offers"]]
    notes = worded([offer["note"] for offer in offers])
    return [(offer["entry"]["points"], note) for offer, note in zip(offers, notes, strict=True)]


def last_change(app):
    return worded([app.do("pad.tray")["change"]])[0]


def heard(app):
    (event,) = (event for event in app.events if event["kind"] == "spoken")
    return worded(event["sentences"])[0]


def totals(app):
    return [seat["total"] for seat in app.view["seats"]]


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_pad_keeps_the_same_score_as_a_game_with_our_dice(rules):
    chooser = random.Random(0)
    for seats in range(1, 7):
        sheet = Sheet.of(rules, seats)
        while not (position := sheet.position).is_over:
            # Loaded, so that bonuses and doubles are common.
            dice = (chooser.randint(1, 6),) * 5 if chooser.random() < 0.5 else None
            dice = dice or tuple(chooser.choices(range(1, 7), k=5))
            rolled = position._replace(dice=dice, rolls_left=chooser.randrange(2))
            box = "yacht" if rolled.options.get("yacht") else chooser.choice([*rolled.options])
            entry = pad.entry_of(rolled, box)
            assert entry in pad.entries_for(position.card, box)
            sheet = sheet.add(entry)
            assert sheet.position.cards[position.seat] == position.card.score(dice, box)
        assert Sheet.of(rules, seats, pad.read(pad.write(sheet), rules)) == sheet


def test_a_box_offers_only_what_it_can_hold():
    app = on_the_pad("generala")
    assert offered(app, "fours")[:3] == [(0, "cross out"), (4, "1 die"), (8, "2 dice")]
    assert offered(app, "straight") == [(0, "cross out"), (20, ""), (25, "first roll")]
    assert offered(app, "double_yacht") == [(0, "cross out")]
    app.do("pad.write", box="yacht", points=50)
    assert offered(app, "double_yacht") == [(0, "cross out"), (100, "")]


def test_a_family_writes_its_own_points():
    app = on_the_pad("generala:yacht=60,double_yacht=0")
    assert offered(app, "yacht") == [(0, "cross out"), (60, "")]
    app = on_the_pad("yacht13:joker=none,yacht_bonus=0", yacht=50, twos=10)
    assert totals(app) == [60]
    assert on_the_pad("yatzy:upper_bonus=100").view["hasCoach"] is False


def test_a_yacht_bonus_is_added_where_it_is_sure_and_offered_where_it_may_be():
    app = on_the_pad(yacht=50)
    assert offered(app, "twos")[-2:] == [(8, "4 dice"), (10, "5 dice +100")]
    assert offered(app, "full_house") == [(0, ""), (25, "")]
    # Five ones or sixes would have to go in their own boxes.
    assert offered(app, "chance") == [(points, "") for points in range(6, 30)]
    app.do("pad.write", box="twos", points=10)
    assert totals(app) == [160]
    assert offered(app, "full_house") == [(0, ""), (25, ""), (25, "+100")]
    app.do("pad.correct", seat=0, box="yacht", points=0)
    assert totals(app) == [10]
    app.do("pad.correct", seat=0, box="yacht", points=50)
    app.do("pad.write", box="full_house", points=25, bonus=True)
    assert totals(app) == [285]
    with pytest.raises(Refused, match=r"entry_depends.*full_house"):
        app.do("pad.correct", seat=0, box="yacht", points=0)


def test_any_entry_can_be_corrected_or_moved_even_after_the_end():
    app = on_the_pad("yatzy", PAIR)
    for before, box, _ in random_game(0, 2, "yatzy").steps:
        if isinstance(box, str):
            app.do("pad.write", box=box, points=before.options[box])
    assert totals(app) == [card.total for card in random_game(0, 2, "yatzy").position.cards]
    loser = 1 - app.view["seatInView"]
    for face, box in enumerate(MAIN.upper, 1):
        app.do("pad.correct", seat=loser, box=box, points=5 * face)
    assert app.view["seats"][loser]["upperBonus"] == 50
    assert app.reload()["seatInView"] == loser

    app = on_the_pad(players=PAIR, fours=12, chance=20)
    free = app.do("pad.offers", seat=0, box="fours")["boxes"]
    assert sorted(box for box, _ in free) == sorted(MAIN.boxes)
    assert offered(app, "fours", into="threes")[-1] == (15, "5 dice")
    app.do("pad.correct", seat=0, box="fours", points=12, into="threes")
    cells = app.view["seats"][0]["cells"]
    assert (cells["fours"]["state"], cells["threes"]["points"]) == ("open", 12)


def test_a_generala_servida_ends_the_game_and_can_be_undone():
    app = on_the_pad("generala", PAIR, sixes=24)
    app.do("pad.served")
    assert (app.question["code"], app.view["result"]) == ("served", None)
    app.do("pad.served", confirmed=True)
    assert app.view["result"]["outcome"]["id"] == "ending-served-named"
    # With no dice to wait for, it covers Rematch at once.
    assert [event["after"] for event in app.events if event["kind"] == "celebration"] == ["nothing"]
    assert app.press("undo")["result"] is None
    assert refusal(on_the_pad("generala").do, "pad.served") == "not_served"
    assert refusal(on_the_pad("yatzy", PAIR).do, "pad.served") == "not_served"


def test_undo_takes_back_the_last_change_whatever_it_was_and_says_so():
    app = on_the_pad(players=PAIR, fours=12, chance=20)
    assert last_change(app) == "Luis: 20 in Chance"
    app.do("pad.correct", seat=0, box="fours", points=9, into="threes")
    assert heard(app) == "Ana: 12 in Fours changed to 9 in Threes. Total: 9."
    assert last_change(app) == "Ana: 12 in Fours changed to 9 in Threes"
    app.reload()
    app.press("undo")
    assert totals(app) == [12, 20]
    assert last_change(app) == "Undone. Ana: 12 in Fours changed to 9 in Threes"
    app.press("undo")
    assert heard(app) == "Undone. Luis: 20 in Chance. Total: 0."
    assert (totals(app), last_change(app)) == ([12, 0], "Undone. Luis: 20 in Chance")
    app.do("pad.redo")
    app.do("pad.redo")
    assert (totals(app), app.do("pad.tray")["canRedo"]) == ([9, 20], False)
    assert refusal(app.do, "pad.redo") == "no_redo"
    app.press("undo")
    app.do("pad.write", box="ones", points=1)
    assert (totals(app), app.do("pad.tray")["canRedo"]) == ([13, 20], False)


def test_any_run_of_changes_can_be_undone_and_redone():
    app, chooser = on_the_pad("yacht12", PAIR), random.Random(1)
    states = [""]
    while not app.view["result"]:
        seat = chooser.randrange(2)
        box, cell = chooser.choice([*app.view["seats"][seat]["cells"].items()])
        if cell["state"] == "empty":
            continue
        offers = app.do("pad.offers", seat=seat, box=box)["groups"][0]["offers"]
        entry = chooser.choice([offer["entry"] for offer in offers if not offer["isWritten"]])
        if cell["state"] == "filled":
            app.do("pad.correct", seat=seat, **entry)
        else:
            app.do("pad.write", **entry)
        states.append(app.stored["moves"])
    for op, expected in (("table.undo", states[-2::-1]), ("pad.redo", states[1:])):
        for state in expected:
            app.do(op)
            assert app.stored["moves"] == state
    assert app.view["result"]


@pytest.mark.parametrize(
    "trails",
    [
        None,
        "{",
        '{"version":1,"trails":{"ID":[["","D8"],1,0]}}',
        '{"version":1,"trails":{"ID":[["?","D12M20"],1,0]}}',
        '{"version":1,"trails":{"ID":7}}',
    ],
)
def test_a_sheet_without_a_sound_trail_is_undone_entry_by_entry(trails):
    app = on_the_pad(players=PAIR, fours=12, chance=20)
    app.documents["pad:1"] = trails and trails.replace("ID", app.view["id"])
    app.press("undo")
    assert totals(app) == [12, 0]


def test_version_1_of_the_trails():
    app = on_the_pad(fours=12)
    stored = '{"version":1,"trails":{"ID":[["","D8","D12","D12A1"],2,3]}}'
    app.documents["pad:1"] = stored.replace("ID", app.view["id"])
    assert last_change(app) == "Undone. 1 in Ones"
    app.press("undo")
    assert totals(app) == [8]


def test_a_finished_sheet_can_be_opened_again_and_its_winner_follows():
    app = on_the_pad("generala", PAIR, sixes=24)
    app.do("pad.served", confirmed=True)
    sheet = app.view["id"]
    app.do("games.rematch")
    app.do("pad.write", box="ones", points=3)
    rematch = app.view["id"]
    app.do("games.resume", id=sheet)
    assert (app.view["result"]["podium"][0]["seat"], app.view["canUndo"]) == (1, True)
    app.press("undo")
    assert (app.view["result"], last_change(app)) == (None, "Undone. Luis: Generala servida")
    assert json.loads(app.games[rematch])["status"] == "playing"


@pytest.mark.parametrize(
    ("op", "args", "code"),
    [
        ("pad.write", {"box": "straight", "points": 20}, "bad_box"),
        ("pad.write", {"box": "fours", "points": 4}, "box_filled"),
        ("pad.write", {"box": "fives", "points": 12}, "bad_points"),
        ("pad.write", {"box": "ones", "points": True}, "bad_points"),
        ("pad.write", {"box": "ones", "points": 5, "bonus": True}, "bad_bonuses"),
        ("pad.correct", {"seat": 0, "box": "ones", "points": 1}, "bad_box"),
        ("pad.correct", {"seat": 0, "box": "fours", "points": 13}, "bad_points"),
        ("pad.correct", {"seat": 0, "box": "fours", "points": 0, "into": "twos"}, "entry_depends"),
        ("pad.offers", {"seat": 1, "box": "ones"}, "bad_players"),
        ("analysis.on_the_pad", {"dice": [1, 2], "rolls_left": 2}, "bad_dice"),
        ("analysis.on_the_pad", {"dice": [1] * 5, "rolls_left": 3}, "bad_rolls_left"),
    ],
)
def test_a_wrong_entry_is_named_and_changes_nothing(op, args, code):
    app = on_the_pad(fours=12, twos=4)
    stored = app.text
    assert (refusal(app.do, op, **args), app.text) == (code, stored)


@pytest.mark.parametrize("text", ["A", "A01", "Z5", "A1 ", "rA", "A1" * 400])
def test_a_sheet_that_cannot_be_read(text):
    with pytest.raises(Refusal) as refused:
        pad.read(text, MAIN)
    assert refused.value.code == "bad_moves"


def test_advice_on_the_pad_knows_the_card_and_gives_the_entry_to_write():
    app = on_the_pad(yacht=50, fours=12)
    held = app.do("analysis.on_the_pad", dice=[6, 1, 6, 2, 6], rolls_left=2)
    best = advise(Card({"yacht": 50, "fours": 12}), (6, 1, 6, 2, 6), 2)[0]
    assert (held["advice"]["best"]["keep"], held["entry"]) == (list(best.keep), None)
    assert app.stored["coached"]
    joker = app.do("analysis.on_the_pad", dice=[4] * 5, rolls_left=0)
    assert joker["entry"] == {"box": "large_straight", "points": 40, "bonus": True}
    assert heard(app) == "Best move: Score 40 in Large straight."
    app.do("pad.write", **joker["entry"])
    assert totals(app) == [202]

    app = on_the_pad("generala", PAIR)
    answers = [
        app.do("analysis.on_the_pad", dice=dice, rolls_left=left)
        for dice, left in [([1, 2, 3, 4, 5], 2), ([1, 2, 3, 4, 5], 1), ([3] * 5, 2), ([3] * 5, 1)]
    ]
    assert [answer["entry"] and answer["entry"]["points"] for answer in answers] == [
        25,
        20,
        None,
        50,
    ]
    assert [answer["isServedWin"] for answer in answers] == [False, False, True, False]


def test_undo_on_an_old_sheet_leaves_the_game_in_progress_its_place():
    app = on_the_pad("generala", **dict.fromkeys(RULE_SETS["generala"].boxes, 0))
    old = app.view["id"]
    current = app.start(PAIR, mode="pad")["id"]
    app.do("pad.write", box="ones", points=3)
    app.do("games.resume", id=old)
    app.do("table.undo")
    assert app.reload()["id"] == old
    app.start(PAIR, mode="pad")
    assert "Ana, Luis" in worded(app.question["body"])[0]
    app.do("pad.write", box="double_yacht", points=0)
    assert (app.view["id"], app.stored["status"]) == (old, "finished")
    assert app.another_tab().open()["id"] == current
    app.start(PAIR, mode="pad")
    assert app.question["code"] == "abandon"


def test_a_sheet_that_is_undone_to_nothing_and_redone_keeps_its_date():
    app = on_the_pad(ones=3)
    began, app.time = app.stored["began"], "23:59"
    app.do("table.undo")
    app.do("pad.redo")
    assert (totals(app), app.stored["began"]) == ([3], began)


def test_looking_at_an_old_sheet_is_no_choice_of_mode():
    app = on_the_pad("generala", PAIR)
    app.do("pad.served", confirmed=True)
    old, solo = app.view["id"], app.start(SOLO)["id"]
    app.press("roll")
    app.do("games.resume", id=old)
    assert app.another_tab().open()["id"] == solo


def caveat(app, box, seat=0):
    offers = app.do("pad.offers", seat=seat, box=box)
    return bool(offers["groups"]), offers["caveat"] and worded([offers["caveat"]])[0]


def test_a_box_says_why_it_takes_nothing_or_not_everything():
    app = on_the_pad("generala", PAIR)
    assert caveat(app, "fours") == (True, None)
    told = "It is still Ana’s turn. Write that score first, even if it is a 0."
    assert caveat(app, "fours", seat=1) == (False, told)
    told = "Generala doble scores only after Generala has been made."
    assert caveat(app, "double_yacht") == (True, told)
    app.do("pad.served", confirmed=True)
    told = "A generala servida ended this game. Undo it to play on."
    assert caveat(app, "fours") == caveat(app, "fours", seat=1) == (False, told)
    assert caveat(on_the_pad(yacht=50), "chance")[1].startswith("Not on offer: 5, 30.")


def test_a_correction_of_a_crossed_out_box_is_a_sentence():
    app = on_the_pad("generala", four_kind=0)
    assert worded([app.do("pad.tray")["change"]], "es") == ["se tacha Póker"]
    app.do("pad.correct", seat=0, box="four_kind", points=40)
    assert worded([app.do("pad.tray")["change"]], "es") == ["0 en Póker pasa a ser 40 en Póker"]


def test_the_printed_sheet_and_the_help_name_the_house_rules():
    app = on_the_pad("generala:yacht=60,double_yacht=0", ones=3)
    (title,) = worded([app.view["title"]])
    assert title == "Generala (Generala at 60, no Generala doble) · Dec 25, 2026"
    _, *rows = app.do("table.house_rules")
    assert len(rows) == 10
    assert "60 points" in worded([rows[-1]["meaning"]])[0]
    assert on_the_pad("generala").do("table.house_rules") == []


def test_an_abandoned_sheet_can_be_taken_up_and_finished():
    *boxes, last = RULE_SETS["generala"].boxes
    app = on_the_pad("generala", **dict.fromkeys(boxes, 0))
    old, current = app.view["id"], app.start(PAIR, mode="pad", confirmed=True)["id"]
    app.do("pad.write", box="ones", points=3)
    (step,) = app.do("history.page", fragment=f"history={old}", query={})["game"]["steps"]
    app.do(step["op"], **step["args"])
    assert app.reload()["id"] == old
    app.do("pad.write", box=last, points=0)
    assert app.stored["status"] == "finished"
    assert app.another_tab().open()["id"] == current


def test_the_sheet_that_the_player_chose_to_continue_is_the_one_in_progress():
    app = on_the_pad(ones=3)
    old, other = app.view["id"], app.start(PAIR, mode="pad", confirmed=True)["id"]
    app.do("pad.write", box="ones", points=3)
    app.do("games.resume", id=old)
    for chosen in (old, other):
        app.do("games.resume", id=chosen)
        assert app.another_tab().open()["id"] == chosen
