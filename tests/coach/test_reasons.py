"""The reasons as a player reads them, and a second opinion on their truth."""

import copy

import pytest

from bench import reasons as bench
from bench.claims import FalseClaim, check
from bench.claims.lines import CLAIMS
from support.texts import worded
from tasks import catalogues
from yacht import Card, review
from yacht.app.services.coaching.advice import advice, why
from yacht.app.vocabulary.messages import figure, say, signed
from yacht.dice import places_of
from yacht.game import Game, Position, Roll
from yacht.rules import find

LATE = {"ones": 2, "twos": 6, "threes": 9, "fours": 12, "sixes": 18, "three_kind": 16}
LATE |= {"four_kind": 0, "full_house": 25, "small_straight": 30, "yacht": 0, "chance": 20}


def only_free(*free, rules="yacht13", **points):
    """A card with the least that each other box can hold."""
    rules = find(rules)
    least = {box: min(rules.possible_points(box)) for box in rules.boxes if box not in free}
    return Card(least | points, rules=rules)


def at(card, dice, rolls_left):
    return Position((card,), len(card.boxes), tuple(map(int, dice)), rolls_left)


def against(position, played, aim=None):
    """The reason against a move: a box, or the faces held."""
    is_box = played[:1].isalpha()
    move = played if is_box else Roll(places_of(tuple(map(int, played)), position.dice))
    _, better, other, reason = review.assess(review.judge(position, move), aim)
    return why(position, reason, better, other)


def test_a_sample_of_reasons_is_true():
    cases = list(bench.cases("tests", 330))
    assert [fault for case in cases if (fault := bench.fault_in(case))] == []
    assert len({case.position.rules for case in cases}) >= 6


def test_the_released_example_keeps_its_kind():
    decision = review.review(Game.replay("demo", 1, [Roll(), "yacht"])).decisions[0]
    assert review.assess(decision).reason["kind"] == "free_roll"


# A position, the move that was played or None for a hint, and the first line.
EXAMPLES = [
    (
        at(only_free("three_kind", "four_kind"), "44641", 1),
        None,
        "Keep the 6 too: Three of a kind adds up all the dice.",
    ),
    (at(Card(), "46166", 2), "66", "You have 6-6-6: keep them all."),
    (
        at(Card(), "16421", 0),
        "large_straight",
        "A zero throws away Large straight. These dice score 2 in Ones.",
    ),
    (
        at(Card({"large_straight": 40}), "25334", 2),
        None,
        "You have Small straight now, but that box is better saved for later.",
    ),
    (
        at(Card(), "22261", 2),
        None,
        "Three alike: roll the other two, and try for at least four twos.",
    ),
    (
        at(Card({"three_kind": 20, "four_kind": 20, "fives": 15, "fours": 8}), "11663", 2),
        "1166",
        "The upper bonus makes holding 6-6 a better plan than going for Full house.",
    ),
    (
        at(Card(), "23455", 1),
        "small_straight",
        "Roll again: holding 2-3-4-5 keeps your 30 in Small straight safe,"
        " and you may get Large straight.",
    ),
    (
        at(only_free("yacht"), "66124", 2),
        None,
        "Go for Yacht: after holding 6-6, you get it 2.9% of the time.",
    ),
    (
        at(only_free("ones", "twos", "threes", yacht=50), "55555", 1),
        "5555",
        "Score now, and take the Yacht bonus: on average, holding 5-5-5-5 scores less.",
    ),
    (at(only_free("yacht"), "12346", 0), None, "There is no other move."),
    (
        at(only_free("small_straight", "large_straight", rules="yacht12"), "24456", 0),
        "large_straight",
        "You could also try taking a zero in Small straight: it is just as good.",
    ),
]


def test_the_examples_read_as_a_child_would_want():
    given = [against(spot, move) if move else advice(spot)["why"] for spot, move, _ in EXAMPLES]
    lines = worded([each["line"] for each in given], "en")
    assert [line.replace("\u2011", "-") for line in lines] == [line for _, _, line in EXAMPLES]
    for (position, move, _), each in zip(EXAMPLES, given, strict=True):
        check(position, each, is_hint=not move)


def test_giving_up_a_served_combination_is_no_free_roll():
    card = only_free("four_kind", "yacht", "double_yacht", "sixes", rules="generala")
    kinds = [against(at(card, "66661", left), "four_kind")["kind"] for left in (1, 2)]
    assert kinds == ["free_roll", "makes"]


def test_a_move_that_gives_up_the_aim_is_told_so_though_it_is_best_for_the_mean():
    position = at(Card(LATE), "13653", 0)
    assert (position.card.total, advice(position)["best"]["box"]) == (138, "fives")
    given = against(position, "fives", aim=192)
    assert worded([given["line"]], "en") == ["After scoring in Fives, you can no longer reach 192."]
    check(position, given, aim=192)


def test_every_first_line_has_a_claim_to_check():
    parts = ("reason-move-", "reason-prize-", "reason-faces-", "reason-only")
    lines = [id_ for id_ in catalogues.own(catalogues.SOURCE) if id_.startswith("reason-")]
    assert {id_ for id_ in lines if not id_.startswith(parts)} == set(CLAIMS)


def lie(position, move, change):
    given = copy.deepcopy(against(position, move))
    check(position, given)
    change(given)
    return position, given


def with_line(message):
    return lambda given: given.update(line=message)


def a_wrong_chance(given):
    given["picture"]["sideBySide"][0]["rows"][0]["bars"][0]["text"]["number"] += 0.02


def a_wrong_part(given):
    given["picture"]["gains"]["rows"][0]["bars"][0]["text"] = signed(9.9, 1)


THREE_KIND = say("box-three_kind")
HOLD_666 = say("reason-move-hold", dice={"text": "6-6-6"})
ZERO = say("reason-move-zero", box=say("box-large_straight"))
ONES = say("reason-move-box", box=say("box-ones"))


@pytest.mark.parametrize(
    ("dice", "left", "move", "change", "fault"),
    [
        ("46166", 2, "66", a_wrong_chance, "why-prize is"),
        ("46166", 2, "66", a_wrong_part, "do not add up"),
        (
            *("46166", 2, "66"),
            with_line(say("reason-roll-too", dice={"text": "6"}, count=1, prize=THREE_KIND)),
            "the holds differ",
        ),
        (
            *("46166", 2, "66"),
            with_line(say("reason-alike-3", prize=THREE_KIND)),
            "show the prize already",
        ),
        (
            *("16421", 0, "large_straight"),
            with_line(say("reason-points", better=ONES, other=ZERO, points=figure(2, 1))),
            "it explains 2.0 of",
        ),
        (
            *("16421", 0, "large_straight"),
            with_line(say("reason-bonus", better=HOLD_666, other=ZERO)),
            "better is misnamed",
        ),
    ],
)
def test_the_checker_catches_a_false_reason(dice, left, move, change, fault):
    with pytest.raises(FalseClaim, match=fault):
        check(*lie(at(Card(), dice, left), move, change))


@pytest.mark.parametrize(
    ("position", "other", "fault"),
    [
        (at(Card(), "22261", 2), "2226", "itself and a stray die"),
        (at(Card({"large_straight": 40}), "25334", 2), "5", "gives up"),
    ],
)
def test_the_checker_catches_a_hint_that_ignores_what_tempts(position, other, fault):
    with pytest.raises(FalseClaim, match=fault):
        check(position, against(position, other), is_hint=True)
