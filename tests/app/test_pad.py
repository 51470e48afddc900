"""Real dice: the pad, and advice on a typed position."""

import random

import pytest

from support.app import PAIR, SOLO, App, Refused, refusal
from support.play import random_game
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
    offers = app.do("pad.offers", seat=seat, box=box, **more)["offers"]
    return [(offer["entry"]["points"], offer["yachtBonus"]) for offer in offers]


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
    fours = app.do("pad.offers", seat=0, box="fours")["offers"]
    assert [(o["entry"]["points"], o["dice"]) for o in fours] == [(4 * n, n) for n in range(6)]
    straight = app.do("pad.offers", seat=0, box="straight")["offers"]
    assert [(o["entry"]["points"], o["isServed"]) for o in straight] == [
        (0, False),
        (20, False),
        (25, True),
    ]
    assert offered(app, "double_yacht") == [(0, 0)]
    app.do("pad.write", box="yacht", points=50)
    assert offered(app, "double_yacht") == [(0, 0), (100, 0)]


def test_a_yacht_bonus_is_added_where_it_is_sure_and_offered_where_it_may_be():
    app = on_the_pad(yacht=50)
    assert offered(app, "twos")[-2:] == [(8, 0), (10, 100)]
    assert offered(app, "full_house") == [(0, 0), (25, 0)]
    # Five ones or sixes would have to go in their own boxes.
    assert offered(app, "chance") == [(points, 0) for points in range(6, 30)]
    app.do("pad.write", box="twos", points=10)
    assert totals(app) == [160]
    assert offered(app, "full_house") == [(0, 0), (25, 0), (25, 100)]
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
    loser = 1 - app.view["result"]["winners"][0]
    for face, box in enumerate(MAIN.upper, 1):
        app.do("pad.correct", seat=loser, box=box, points=5 * face)
    assert app.view["seats"][loser]["upperBonus"] == 50
    assert app.reload()["result"]["winners"] == [loser]

    app = on_the_pad(players=PAIR, fours=12, chance=20)
    free = app.do("pad.offers", seat=0, box="fours")["otherBoxes"]
    assert set(MAIN.boxes) - set(free) == {"fours"}
    assert offered(app, "fours", into="threes")[-1] == (15, 0)
    app.do("pad.correct", seat=0, box="fours", points=12, into="threes")
    cells = app.view["seats"][0]["cells"]
    assert (cells["fours"]["state"], cells["threes"]["points"]) == ("open", 12)


def test_a_generala_servida_ends_the_game_and_can_be_undone():
    app = on_the_pad("generala", PAIR, sixes=24)
    app.do("pad.served")
    assert app.view["result"]["outcome"]["id"] == "ending-served-named"
    assert app.press("undo")["result"] is None
    assert refusal(on_the_pad("generala").do, "pad.served") == "not_served"
    assert refusal(on_the_pad("yatzy", PAIR).do, "pad.served") == "not_served"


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
