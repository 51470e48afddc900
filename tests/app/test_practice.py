import json
from pathlib import Path

import pytest

from support.app import TODAY, ask, by_id, refusal
from tasks.samples import many_games, saved_game
from yacht import advise, review
from yacht.app import days
from yacht.app.board.view import position_of
from yacht.app.practice import lessons
from yacht.app.practice import schedule as progress
from yacht.app.storage import summary
from yacht.dice import places_of
from yacht.rules import RULE_SETS

SAMPLE = Path(__file__).parent.parent / "samples" / "practice-1.json"


@pytest.fixture(scope="module")
def games():
    return many_games(3)


def deal(*games, stored=None, today=TODAY, rules=None, entropy="c0ffee"):
    stores = {"games": by_id(*games), "stored": stored, "settings": {}}
    return ask("practice.deal", **stores, rules=rules, today=today, entropy=entropy)


def key(drill):
    return progress.key_of(position_of(drill["board"]["spot"]))


def choices(drill):
    position = position_of(drill["board"]["spot"])
    return advise(position.card, position.dice, position.rolls_left)


def answer(stored, drill, rank=0, today=TODAY):
    """With the coach's choice of this rank."""
    choice = choices(drill)[rank]
    move = choice.box or places_of(choice.keep, tuple(drill["board"]["spot"]["dice"]))
    now = f"{today}T12:00:00+01:00"
    return ask("practice.answer", stored=stored, drill=drill, move=move, now=now)


def own(dealt):
    return [drill for drill in dealt["drills"] if drill["source"] == "own"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_newcomer_gets_ten_new_positions_of_the_commonest_habits(rules):
    dealt = deal(rules=rules)
    drills = dealt["drills"]
    assert (len(set(map(key, drills))), dealt["isPersonal"]) == (10, False)
    assert {drill["board"]["spot"]["rules"] for drill in drills} == {rules}
    assert len(habits := {drill["habit"] for drill in drills}) >= 4
    assert habits <= set(lessons.COMMONEST)


def test_a_player_gets_their_own_mistakes_and_their_costliest_habits(games):
    dealt = deal(*games)
    made = [decision for game in games for decision in review.decisions(game.replay(), 0)]
    mistakes = {progress.key_of(decision.position) for decision in made if decision.cost > 0.5}
    assert (len(dealt["drills"]), len(own(dealt))) == (10, 7)
    assert set(map(key, own(dealt))) <= mistakes
    shown = ask("records.of", games=by_id(*games), settings={}, today=TODAY, rows=0)["ruleSets"][0]
    new = {drill["habit"] for drill in dealt["drills"] if drill["source"] == "new"}
    assert new == {habit["habit"]["id"] for habit in shown["habits"]}


def test_games_are_graded_before_they_can_be_practised():
    game = saved_game(1, rules="generala")
    dealt = deal(game, saved_game(2, coached=True))
    assert (dealt["rules"], dealt["ungraded"], own(dealt)) == ("generala", [game.id], [])


def test_a_choice_within_half_a_point_is_right(games):
    verdicts = set()
    for drill in deal(*games)["drills"]:
        best, *others = choices(drill)
        for rank, other in enumerate(others[:2], 1):
            is_near = best.expected - other.expected <= 0.5
            verdicts.add((is_near, answer(None, drill, rank)["judgement"]["isRight"]))
    assert verdicts == {(True, True), (False, False)}


def test_a_mistake_returns_at_growing_intervals_until_it_stays_solved(games):
    drill = own(deal(*games))[0]

    def is_dealt(stored, today):
        return key(drill) in map(key, deal(*games, stored=stored, today=today)["drills"])

    stored, today, waits = None, TODAY, []
    for rank in (0, 0, -1, 0, 0, 0, 0, 0):
        answered = answer(stored, drill, rank, today)
        stored, wait = answered["progress"], answered["returnsIn"]
        waits.append(wait)
        if wait == 3:
            assert not is_dealt(stored, days.shifted(today, wait - 1))
            assert is_dealt(stored, days.shifted(today, wait))
        today = days.shifted(today, wait or 0)
    assert waits == [1, 3, 0, 1, 3, 7, 21, None]
    assert answered["headway"] == {"due": 0, "waiting": 0, "solved": 1}
    assert not is_dealt(stored, "2030-01-01")


def test_answering_twice_in_a_day_advances_once(games):
    drill = own(deal(*games))[0]
    once = answer(None, drill)["progress"]
    assert answer(once, drill)["progress"] == once


def test_a_new_position_is_kept_only_if_missed():
    drill = deal()["drills"][0]
    right, wrong = answer(None, drill), answer(None, drill, -1)
    assert (right["returnsIn"], right["habit"]["id"]) == (None, drill["habit"])
    assert progress.read(right["progress"]) == {}
    next_round = deal(stored=wrong["progress"], entropy="beef")["drills"]
    assert [key(other) for other in next_round if other["source"] == "again"] == [key(drill)]


def test_no_position_comes_from_the_dice_of_a_game_in_progress(games):
    first = deal(games[0])
    missed = answer(None, own(first)[0], -1)["progress"]
    replay = summary.refreshed(games[0]._replace(id="again", moves="r", status="playing"))
    dealt = deal(games[0], replay, stored=missed)
    assert [drill["source"] for drill in dealt["drills"]] == ["new"] * 10
    spots = [drill["board"]["spot"] for drill in first["drills"]]
    spoiled = ask("practice.spoiled", games=by_id(games[0], replay), spots=spots)
    assert spoiled == [drill["source"] == "own" for drill in first["drills"]]


def test_nor_is_a_position_shown_that_a_game_in_progress_happens_to_have():
    playing = saved_game(5, seats=2, steps=1)
    lesson = {progress.key_of(playing.position): progress.Lesson(0, TODAY, 1, None)}
    sources = [
        {drill["source"] for drill in deal(*games, stored=progress.write(lesson))["drills"]}
        for games in ((), (playing,))
    ]
    assert sources == [{"again", "new"}, {"new"}]


def test_what_version_1_stored_opens_whole():
    stored = SAMPLE.read_text().strip()
    assert progress.write(progress.read(stored)) == stored
    again = [drill for drill in deal(stored=stored)["drills"] if drill["source"] == "again"]
    assert [(drill["habit"], drill["board"]["spot"]) for drill in again] == [
        (
            "two_pairs",
            {
                "rules": "yacht13",
                "boxes": {"threes": 9, "yacht": 50},
                "yachtBonuses": 0,
                "dice": [1, 2, 2, 5, 5],
                "rollsLeft": 2,
                "target": None,
            },
        )
    ]


def test_an_import_keeps_the_later_answer_to_each_position(games):
    one, other = own(deal(*games))[:2]
    ours = answer(answer(None, one, -1)["progress"], other, -1)["progress"]
    theirs = answer(None, one, today=days.shifted(TODAY, 1))["progress"]
    merged = ask("practice.merge", ours=ours, theirs=theirs)
    streaks = {key_: lesson.streak for key_, lesson in progress.read(merged).items()}
    assert streaks == {key(one): 1, key(other): 0}
    assert ask("practice.merge", ours=merged, theirs=theirs) == merged
    assert ask("practice.merge", ours=theirs, theirs=ours) == merged


def test_progress_is_bounded_and_the_latest_answers_stay():
    keys = [
        f"yacht13/,,,,,,,,,,,,{n % 26 + 5}/0/1{n // 26 % 6 + 1}666/{n // 156 % 3}"
        for n in range(468)
    ]
    keys += [key_.replace("/,", "/3,") for key_ in keys]
    lessons_ = {
        key_: progress.Lesson(1, TODAY, n, "saves_long_shot") for n, key_ in enumerate(keys)
    }
    assert list(progress.read(progress.write(lessons_))) == keys[-progress.MOST_POSITIONS :]


def with_lesson(key="yacht13/,,,,,,,,,,,,/0/12255/2", fields=(0, TODAY, 1, None)):
    return json.dumps({"version": 1, "lessons": {key: fields}})


@pytest.mark.parametrize(
    ("stored", "problem"),
    [
        (with_lesson(), None),
        ('{"version": 2}', "newer_data"),
        (with_lesson("maxi/,,/0/12255/2"), "newer_data"),
        *(
            (damaged, "damaged_data")
            for damaged in (
                "",
                "null",
                "[" * 5000,
                '{"version": 1, "lessons": []}',
                with_lesson()[:-3],
                with_lesson("yacht13/7,,,,,,,,,,,,/0/12255/2"),
                with_lesson("yacht13/,,,,,,,,,,,,/0/12257/2"),
                with_lesson("yacht13/,,,,,,,,,,,,/0/12255/3"),
                with_lesson(fields=(-1, TODAY, 1, None)),
                with_lesson(fields=(0, "soon", 1, None)),
                with_lesson(fields=(0, TODAY, 1, [])),
            )
        ),
    ],
    ids=range(14),
)
def test_progress_that_cannot_be_read_says_why(stored, problem):
    assert ask("practice.problem", stored=stored) == problem
    if problem:
        assert refusal(ask, "practice.merge", ours=None, theirs=stored) == problem
