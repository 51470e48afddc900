"""The reasons as a player reads them, and a second opinion on their truth."""

import copy

import pytest

from bench import reasons as bench
from bench.claims import FalseClaim, check
from bench.claims.reading import CLAIMS
from support.texts import worded
from tasks import catalogues
from yacht import Card, review
from yacht.app.services.coaching.advice import advice, why
from yacht.app.vocabulary.messages import either, figure, joined, say, signed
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
    cases = list(bench.cases("tests", 260))
    assert [fault for case in cases if (fault := bench.fault_in(case))] == []
    assert len({case.position.rules for case in cases}) >= 5
    assert {sweep for case in cases for sweep in case.sweeps} == set(bench.SWEEPS)


def test_a_hint_to_roll_all_five_is_not_explained_against_holding_a_stray_die():
    card = only_free("fives", "small_straight", rules="yacht12")
    best, other = advice(at(card, "66666", 2), None)["why"]["moves"]
    assert (best["box"], list(best["keep"])) == (None, [])
    assert other["box"]


def test_the_released_example_keeps_its_kind():
    decision = review.review(Game.replay("demo", 1, [Roll(), "yacht"])).decisions[0]
    assert review.assess(decision).reason["kind"] == "free_roll"


THREE_ALIKE = "Keep three or more alike while Three of a kind or Four of a kind is free."
FIVE_FREE = only_free(
    "ones", "fives", "four_kind", "large_straight", "yacht", twos=6, threes=9, fours=8, sixes=24
)
# A position, the move that was played or None for a hint, and the first line.
EXAMPLES = [
    (at(Card(), "66663", 2), "", THREE_ALIKE),
    (at(Card(), "46166", 2), None, f"Use your rolls. {THREE_ALIKE} Your 18 in Sixes stays safe."),
    (
        at(Card(), "55555", 0),
        "fives",
        "Five alike: take the 50 in Yacht. Each further five alike then earns 100.",
    ),
    (
        at(Card(), "55555", 2),
        None,
        "Five alike: take the 50 in Yacht. Each further five alike then earns 100.",
    ),
    (
        at(only_free("yacht"), "13216", 2),
        None,
        "Keep the commonest number whose upper box is free, or else the commonest, and roll the"
        " rest. After holding 1-1, you score in Yacht 2.9% of the time.",
    ),
    (
        at(FIVE_FREE, "22166", 1),
        None,
        "Keep the commonest number whose upper box is free, or else the commonest, and roll the"
        " rest. "
        "After holding only a 1, you score in Ones 95% of the time.",
    ),
    (
        at(Card(), "11235", 0),
        "chance",
        "Score by par: 2 in Ones (par 4) beats 12 in Chance (par 23).",
    ),
    (
        at(Card(), "66661", 0),
        "four_kind",
        "Until the upper boxes add up to 63, each point above or below their par counts double."
        " 24 in Sixes (par 16) beats 25 in Four of a kind (par 13).",
    ),
    (
        at(Card(), "23455", 1),
        "small_straight",
        "Use your rolls. Keep 2-3-4-5 or five in a row while Large straight is free. Your 30 in"
        " Small straight stays safe.",
    ),
    (
        at(Card({"yacht": 50}), "22224", 1),
        "twos",
        "Use your rolls. Keep three or more alike while Three of a kind or Four of a kind is "
        "free. Your 8 in Twos stays safe. Five alike would earn the Yacht bonus of 100.",
    ),
    (
        at(only_free("ones", "twos", "threes", yacht=50), "55555", 1),
        "5555",
        "Five alike again: score now, and take the Yacht bonus of 100.",
    ),
    (
        at(only_free("three_kind", "four_kind"), "44641", 1),
        None,
        "An exception to the rule “Three alike”. Keep the 6 too: Three of a kind adds up all "
        "the dice.",
    ),
    (
        at(Card({"large_straight": 40}), "25334", 2),
        None,
        "An exception to the rule “Four in a row”. Leave Small straight for later: holding "
        "2-3-4-5 is more likely to use that box up now.",
    ),
    (
        at(only_free("chance"), "11256", 2),
        None,
        "An exception to keeping the commonest number. Keep the higher dice: Chance adds them "
        "all up.",
    ),
    (at(only_free("yacht"), "12346", 0), None, "There is no other move."),
    (
        at(only_free("small_straight", "large_straight", rules="yacht12"), "24456", 0),
        "large_straight",
        "You could also try taking a zero in Small straight: it is just as good.",
    ),
]


def test_the_examples_read_as_a_child_would_want():
    given = [
        advice(spot)["why"] if move is None else against(spot, move) for spot, move, _ in EXAMPLES
    ]
    lines = worded([each["line"] for each in given], "en")
    assert [line.replace("\u2011", "-") for line in lines] == [line for _, _, line in EXAMPLES]
    for (position, move, _), each in zip(EXAMPLES, given, strict=True):
        check(position, each, is_hint=move is None)


def test_the_picture_names_the_only_box_that_is_left():
    groups = advice(at(only_free("yacht"), "13216", 2))["why"]["picture"]["sideBySide"]
    assert worded([row["label"] for row in groups[-1]["rows"]], "en") == ["Yacht", "A zero"]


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
    assert {id_ for id_ in lines if not id_.startswith(parts)} == {
        id_ for id_ in CLAIMS if id_.startswith("reason-")
    }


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


def with_rule(pattern, box):
    keep, boxes = say(f"lesson-keep-{pattern}"), either([say(f"box-{box}")])
    return with_line(say("lesson-while-free", keep=keep, boxes=boxes))


def with_exception(fact):
    return with_line(joined([say("reason-exception-commonest"), fact]))


def a_wrong_par(given):
    given["line"]["parts"][0]["args"]["behind"]["args"]["par"] += 1


def without_its_last_sentence(given):
    given["line"]["parts"].pop()


THREE_KIND, CHANCE = say("box-three_kind"), only_free("chance")
HOLD_56, HOLD_11 = (say("reason-move-hold", dice={"text": dice}) for dice in ("5-6", "1-1"))
ROLL_TOO = say("reason-roll-too", dice={"text": "6"}, count=1, prize=THREE_KIND)
SCORES_MORE = say("reason-points", better=HOLD_56, other=HOLD_11, points=figure(2, 1))
BONUS = say("reason-bonus", better=HOLD_56, other=HOLD_11)


@pytest.mark.parametrize(
    ("position", "move", "change", "fault"),
    [
        (at(Card(), "46166", 2), "66", a_wrong_chance, "why-prize is"),
        (at(Card(), "46166", 2), "66", a_wrong_part, "do not add up"),
        (at(Card(), "46166", 2), "66", with_line(ROLL_TOO), "rule is left out"),
        (at(Card(), "46166", 2), "66", with_exception(ROLL_TOO), "is called wrong"),
        (at(Card(), "46166", 2), "66", with_rule("four_alike", "yacht"), "are not four_alike"),
        (at(Card({"yacht": 0}), "46166", 2), "66", with_rule("three_alike", "yacht"), "is filled"),
        (at(Card(), "11235", 0), "chance", a_wrong_par, "a wrong par"),
        (at(Card({"yacht": 50}), "22224", 1), "twos", without_its_last_sentence, "bonus is left"),
        (at(CHANCE, "11256", 2), "11", with_line(BONUS), "this is an exception"),
        (at(CHANCE, "11256", 2), "11", with_exception(ROLL_TOO), "the holds differ"),
        (at(CHANCE, "11256", 2), "11", with_exception(SCORES_MORE), "the lead this turn"),
        (at(CHANCE, "11256", 2), "11", with_exception(BONUS), "it explains 0"),
        (at(CHANCE, "11256", 2), "1", with_exception(BONUS), "other is misnamed"),
    ],
)
def test_the_checker_catches_a_false_reason(position, move, change, fault):
    with pytest.raises(FalseClaim, match=fault):
        check(*lie(position, move, change))


@pytest.mark.parametrize(
    ("position", "other", "fault"),
    [
        (at(Card(), "22261", 2), "2226", "itself and a stray die"),
        (at(Card({"large_straight": 40}), "25334", 2), "5", "not compared with the playbook"),
    ],
)
def test_the_checker_catches_a_hint_that_ignores_what_tempts(position, other, fault):
    with pytest.raises(FalseClaim, match=fault):
        check(position, against(position, other), is_hint=True)
