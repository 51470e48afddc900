import json
from pathlib import Path

import pytest

from support.app import TODAY, App, refusal
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht import advise, playbook, puzzles, review
from yacht.app.pages.practice import rounds
from yacht.app.pages.practice.rounds import Round
from yacht.app.services.practice import schedule
from yacht.app.services.practice.schedule import Repeat
from yacht.app.storage import codec, summary
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import days
from yacht.dice import places_of
from yacht.puzzles import key_of
from yacht.rules import RULE_SETS

SAMPLES = Path(__file__).parent.parent / "samples"
KEY = "yacht13/,,,,,,,,,,,,/0/12255/2"


@pytest.fixture(scope="module")
def games():
    return many_games(3)


def stored_round(app):
    return rounds.read(app.documents[rounds.KEY])


def progress(app):
    return schedule.read(app.documents.get(schedule.KEY))


def deal(app, rules="yacht13", lesson=None):
    app.documents.pop(rounds.KEY, None)
    app.do("practice.begin", rules=rules, lesson=lesson)
    return stored_round(app).exercises


def keys(exercises, source=None):
    return [key_of(e.position) for e in exercises if source in (None, e.source)]


def ranked(position):
    return advise(position.card, position.dice, position.rolls_left)


def answer(app, rank=0):
    """With the coach's choice of this rank. Returns the verdict."""
    drill = app.do("practice.page")["drill"]
    position = stored_round(app).exercises[drill["at"]].position
    choice = ranked(position)[rank]
    move = choice.box or places_of(choice.keep, position.dice)
    app.do("practice.answer", key=drill["key"], move=move)
    return app.do("practice.page")["drill"]["feedback"]


def go_on(app):
    app.do("practice.go_on", key=app.do("practice.page")["drill"]["key"])


def answer_alone(app, exercise, rank=0):
    app.documents[rounds.KEY] = rounds.write(Round([exercise] * 2, app.today, None))
    position, key = exercise.position, key_of(exercise.position)
    choice = ranked(position)[rank]
    app.do("practice.answer", key=key, move=choice.box or places_of(choice.keep, position.dice))
    return app.do("practice.page")["drill"]


def import_progress(app, text):
    app.do("importing.take_extras", offered={}, documents={"practice": text})


def own(exercises):
    return [exercise for exercise in exercises if exercise.source == "own"]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_newcomer_gets_the_drill_of_the_first_lesson(rules):
    app, first = App(), playbook(rules).lessons[0].id
    exercises = deal(app, rules)
    assert len(set(keys(exercises, "new"))) == 10
    assert {(each.position.rules.id, each.lesson) for each in exercises} == {(rules, first)}
    assert app.do("practice.page")["lesson"]["id"] == first


def test_a_player_gets_their_own_mistakes_and_the_drill_of_their_next_lesson(games):
    app = App(*games)
    exercises = deal(app)
    made = [decision for game in games for decision in review.decisions(game.replay(), 0)]
    mistakes = {key_of(decision.position) for decision in made if decision.cost >= 1}
    assert (len(exercises), len(own(exercises))) == (10, 6)
    assert set(keys(exercises, "own")) <= mistakes
    rows = app.do("progress.page")["course"]["lessons"]
    (upcoming,) = [row["lesson"]["id"] for row in rows if row["state"] == "next"]
    assert {exercise.lesson for exercise in exercises if exercise.source == "new"} == {upcoming}


def test_every_lesson_has_a_drill_of_its_own_even_while_another_is_under_way(games):
    app = App(*games)
    for lesson in playbook().lessons:
        app.do("practice.begin", rules="yacht13", lesson=lesson.id)
        assert [each.lesson for each in stored_round(app).exercises] == [lesson.id] * 10
        answer(app)


def test_what_is_due_is_counted_and_dealt_whichever_game_was_played_last(games):
    app = App(*games)
    key = key_of(puzzles.position_of(puzzles.run(RULE_SETS["generala"], "s")[0]))
    app.documents[schedule.KEY] = with_lesson(key)
    assert schedule.due(Transaction(app._context([{"document": schedule.KEY}], False))) == 1
    app.do("practice.page")
    assert keys(stored_round(app).exercises, "again") == [key]


def test_the_latest_game_is_graded_for_the_round_and_chooses_its_rules():
    app = App(saved_game(1, rules="generala"), saved_game(2, coached=True))
    app.do("practice.page")
    assert stored_round(app).rules.id == "generala"
    assert own(stored_round(app).exercises)


def test_house_rules_without_a_coach_are_practised_as_their_rule_set():
    app = App()
    app.start(rules="yacht13:yacht=60")
    app.do("practice.page")
    assert stored_round(app).rules.id == "yacht13"


def test_a_round_outlasts_a_reload_a_new_game_and_the_night(games):
    app = App(*games[:2])
    first = app.do("practice.page")
    assert app.another_tab().do("practice.page") == first
    answer(app)
    go_on(app)
    answer(app, -1)
    before = app.do("practice.page")["drill"]
    app.games[games[2].id], app.today = codec.write(games[2]), days.shifted(TODAY, 9)
    app.do("practice.begin", rules="yacht13")
    assert app.another_tab().do("practice.page")["drill"] == before
    assert (before["at"], before["pips"][:3]) == (1, ["right", "wrong", "later"])


def test_a_round_that_was_never_begun_makes_way_for_a_new_games_mistakes(games):
    app = App()
    app.do("practice.page")
    app.games[games[0].id] = codec.write(games[0])
    app.do("practice.page")
    assert own(stored_round(app).exercises)


def test_a_rounds_ending_stays_until_another_is_begun_or_the_day_is_over():
    app = App()
    for rank in [0] * 7 + [-1] * 3:
        answer(app, rank)
        go_on(app)
    ending = app.do("practice.page")["ending"]
    assert (ending["right"], len(progress(app))) == (7, 3)
    assert app.do("practice.page")["ending"] == ending
    app.today = days.shifted(TODAY, 1)
    assert app.do("practice.page")["drill"]["at"] == 0


def test_a_double_tap_or_a_tab_that_is_behind_changes_nothing():
    app = App()
    key = app.do("practice.page")["drill"]["key"]
    app.do("practice.go_on", key=key)
    assert stored_round(app).at == 0
    answer(app, -1)
    assert not answer(app)["isRight"]
    go_on(app)
    documents = dict(app.documents)
    app.do("practice.go_on", key=key)
    app.do("practice.answer", key=key, move="ones")
    assert app.documents == documents


def test_an_illegal_answer_is_refused():
    app = App()
    key = app.do("practice.page")["drill"]["key"]
    assert refusal(app.do, "practice.answer", key=key, move="sevens") == "bad_box"
    assert not stored_round(app).answers


def test_a_choice_within_half_a_point_is_right(games):
    app, verdicts = App(*games), set()
    for exercise in deal(app):
        best, *others = ranked(exercise.position)
        for rank, other in enumerate(others[:2], 1):
            is_near = best.expected - other.expected <= 0.5
            verdicts.add((is_near, answer_alone(app, exercise, rank)["feedback"]["isRight"]))
    assert verdicts == {(True, True), (False, False)}


def test_a_mistake_returns_at_growing_intervals_until_it_stays_solved(games):
    app = App(*games)
    exercise = own(deal(app))[0]
    key, comebacks = key_of(exercise.position), []
    for rank, wait in zip((0, 0, -1, 0, 0, 0, 0, 0), (1, 3, 0, 1, 3, 7, 21, 999), strict=True):
        comebacks.append(answer_alone(app, exercise, rank)["remark"])
        if wait == 7:
            app.today, wait = days.shifted(app.today, 6), 1
            assert key not in keys(deal(app))
        app.today = days.shifted(app.today, wait)
        assert progress(app)[key].is_due(app.today) == (wait < 999)
    assert [text.removeprefix("It comes back ") for text in worded(comebacks)] == [
        *("tomorrow.", "in 3 days.", "in another set."),
        *("tomorrow.", "in 3 days.", "in 7 days.", "in 21 days.", "Solved for good."),
    ]
    assert key not in keys(deal(app))


@pytest.mark.parametrize("rank", [0, -1])
def test_an_answer_given_with_the_clock_a_year_ahead_is_due_at_once(games, rank):
    app = App(*games)
    exercise = own(deal(app))[0]
    app.today = days.shifted(TODAY, 365)
    answer_alone(app, exercise, rank)
    ahead, app.today = app.documents[schedule.KEY], TODAY
    assert keys([exercise]) == keys(deal(app), "again")
    answer_alone(app, exercise)
    mended = progress(app)
    import_progress(app, ahead)
    assert progress(app) == mended
    assert [lesson.due <= days.shifted(TODAY, 3) for lesson in mended.values()] == [True]


def test_answering_twice_in_a_day_advances_once(games):
    app = App(*games)
    exercise = own(deal(app))[0]
    answer_alone(app, exercise)
    once = progress(app)
    answer_alone(app, exercise)
    assert progress(app) == once


def test_a_new_position_is_kept_only_if_missed():
    app = App()
    exercise = deal(app)[0]
    right = answer_alone(app, exercise)
    assert (right["remark"], progress(app)) == (None, {})
    answer_alone(app, exercise, -1)
    assert keys(deal(app), "again") == keys([exercise])


def test_no_position_comes_from_the_dice_of_a_game_in_progress(games):
    app = App(games[0])
    answer(app, -1)
    dealt = stored_round(app).exercises
    replay = summary.refreshed(games[0]._replace(id="again", moves="r", status="playing"))
    app.games[replay.id] = codec.write(replay)
    app.do("practice.page")
    assert own(dealt[1:])
    assert keys(stored_round(app).exercises[1:]) == keys(dealt[1:], "new")
    assert not own(deal(app))


def test_nor_is_a_position_shown_that_a_game_in_progress_happens_to_have():
    playing = saved_game(5, seats=2, steps=1)
    lesson = {key_of(playing.position): Repeat(0, TODAY, 1, None)}
    sources = []
    for app in (App(), App(playing)):
        app.documents[schedule.KEY] = schedule.write(lesson)
        sources.append({exercise.source for exercise in deal(app)})
    assert sources == [{"again", "new"}, {"new"}]


def test_progress_of_version_1_opens_whole():
    app, stored = App(), (SAMPLES / "practice-1.json").read_text().strip()
    assert schedule.write(schedule.read(stored)) == stored
    app.documents[schedule.KEY] = stored
    (again,) = [exercise for exercise in deal(app) if exercise.source == "again"]
    card, dice = again.position.card, again.position.dice
    assert (again.lesson, dict(card.boxes)) == ("two_pairs", {"threes": 9, "yacht": 50})
    assert (dice, again.position.rolls_left) == ((1, 2, 2, 5, 5), 2)


def test_a_round_of_version_1_opens_whole():
    app, stored = App(), (SAMPLES / "practice-round-1.json").read_text().strip()
    assert rounds.write(rounds.read(stored)) == stored
    app.documents[rounds.KEY] = stored
    drill = app.do("practice.page")["drill"]
    assert (drill["at"], drill["pips"]) == (1, ["right", "wrong", "later"])
    assert drill["feedback"]["judgement"]["chosen"]["box"] == "chance"


def test_an_import_keeps_the_later_answer_to_each_position(games):
    ours, theirs = App(*games), App(*games)
    one, other = own(deal(ours))[:2]
    answer_alone(ours, one, -1)
    answer_alone(ours, other, -1)
    theirs.time = "13:00"
    answer_alone(theirs, one)
    ours.time = "14:00"
    for _ in range(2):
        import_progress(ours, theirs.documents[schedule.KEY])
        streaks = [progress(ours)[key].streak for key in keys([one, other])]
        assert (len(progress(ours)), streaks) == (2, [1, 0])


def test_progress_is_bounded_and_the_latest_answers_stay():
    many = [
        f"yacht13/,,,,,,,,,,,,{n % 26 + 5}/0/1{n // 26 % 6 + 1}666/{n // 156 % 3}"
        for n in range(468)
    ]
    many += [key.replace("/,", "/3,") for key in many]
    kept = {key: Repeat(1, TODAY, n, "saves_long_shot") for n, key in enumerate(many)}
    assert list(schedule.read(schedule.write(kept))) == many[-schedule.MOST_POSITIONS :]


def with_lesson(key=KEY, fields=(0, TODAY, 1, None)):
    return json.dumps({"version": 1, "lessons": {key: fields}})


def with_round(**fields):
    exercises = [[KEY, [5, 1, 2, 5, 2], "new", "two_pairs", None]]
    sound = {"day": TODAY, "latestGame": None, "isPersonal": False, "at": 0, "answers": []}
    return json.dumps({"version": 1, "exercises": exercises, **sound, **fields})


UNREADABLE = [
    (schedule.KEY, '{"version": 2}', "newer_data"),
    (schedule.KEY, with_lesson("maxi/,,/0/12255/2"), "newer_data"),
    (rounds.KEY, with_round(version=2), "newer_data"),
    *(
        (schedule.KEY, text, "damaged_data")
        for text in (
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
    *(
        (rounds.KEY, with_round(**fields), "damaged_data")
        for fields in (
            {"exercises": []},
            {"exercises": [[KEY, [6, 6, 6, 6, 6], "new", None, None]]},
            {"at": 1},
            {"answers": [["sevens", True]]},
            {"answers": [[[0, 1, 2, 3, 4], True]]},
            {"answers": [["ones", True]] * 2},
        )
    ),
]


@pytest.mark.parametrize(("key", "text", "code"), UNREADABLE, ids=range(len(UNREADABLE)))
def test_what_cannot_be_read_is_set_aside_whole_with_a_notice(key, text, code):
    app = App()
    app.documents |= {schedule.KEY: with_lesson(), rounds.KEY: with_round()}
    app.do("practice.page")
    assert not app.notices
    app.documents[key] = text
    assert app.do("practice.page")["drill"]
    assert app.notices == [code]
    assert [kept for name, kept in app.documents.items() if name.startswith("kept:")] == [text]


def test_a_backups_unreadable_progress_is_left_out():
    app = App()
    import_progress(app, "null")
    assert (app.notices, app.documents) == (["import_practice"], {})
