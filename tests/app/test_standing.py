"""Records, ranks and what the meter follows."""

import pytest

from support.app import TODAY, ask, lines
from tasks.samples import saved_game
from yacht.app.storage import codec


def total(game):
    return game.position.cards[0].total


LOW, MIDDLE, HIGH = sorted(map(saved_game, (1, 2, 3)), key=total)


def standing(game, *others):
    return ask("goals.of", lines=lines(game, *others), game=codec.write(game), today=TODAY)


def coached(game):
    return game._replace(coached=True)


def test_a_record_must_beat_the_best_of_its_own_rules():
    assert standing(LOW)["record"] == "first"
    assert standing(HIGH, LOW)["record"] == "new"
    assert standing(LOW, HIGH)["record"] is None
    assert standing(HIGH._replace(id="tie"), HIGH)["record"] is None
    assert standing(HIGH._replace(origin="link"), LOW)["record"] is None
    assert standing(saved_game(4, rules="generala"), HIGH)["record"] == "first"
    assert standing(MIDDLE, LOW, HIGH, saved_game(5, 2))["rank"] == {"place": 2, "of": 3}


def test_a_coached_best_is_never_called_the_record():
    shown = standing(coached(MIDDLE), HIGH, coached(LOW))
    assert (shown["record"], shown["coachedRecord"]) == (None, "new")
    assert (shown["best"], shown["coachedBest"]) == (total(HIGH), total(LOW))
    assert standing(coached(LOW))["record"] is None


@pytest.mark.parametrize("is_coached", [False, True])
def test_my_record_is_the_uncoached_best_unless_there_is_none(is_coached):
    game = saved_game(9, steps=1, coached=is_coached)
    shown = standing(game, LOW, coached(HIGH))
    mark = {"kind": "record", "total": total(LOW), "target": total(LOW) + 1}
    assert shown["myRecord"] == shown["meter"] == mark
    assert standing(game, coached(HIGH))["meter"]["kind"] == "coachedRecord"


@pytest.mark.parametrize(
    "fields", [{"seats": 2}, {"origin": "link"}, {"origin": "daily", "seed": f"daily-{TODAY}"}]
)
def test_a_game_that_can_set_no_record_has_no_meter(fields):
    assert standing(saved_game(9, steps=1, **fields), HIGH)["meter"] is None


def test_a_challenge_has_one():
    shown = standing(saved_game(9, steps=1, origin="link", beat=200), HIGH)
    assert shown["meter"] == {"kind": "challenge", "total": 200, "target": 201}
