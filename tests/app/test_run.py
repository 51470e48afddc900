import json
from itertools import permutations
from pathlib import Path

import pytest

from support.app import TODAY, App, refusal
from support.backups import export, restore
from support.texts import worded
from yacht import advise, puzzles
from yacht.app.services.practice import runs
from yacht.app.services.practice.runs import Run, Runs
from yacht.app.vocabulary import days
from yacht.dice import places_of
from yacht.rules import MAIN, find

SAMPLE = (Path(__file__).parent.parent / "samples" / "runs-1.json").read_text().strip()


def page(app, fragment="run"):
    return app.do("run.page", fragment=fragment)


def answer(app, is_right, fragment="run"):
    drill = page(app, fragment)["drill"]
    position, dice = puzzles.position_of(drill["key"]), drill["board"]["dice"]
    choice = advise(position.card, dice, position.rolls_left)[0 if is_right else -1]
    move = choice.box or places_of(choice.keep, tuple(dice))
    app.do("run.answer", fragment=fragment, key=drill["key"], move=move)
    return page(app, fragment)["drill"]


def play(app, marks, fragment="run"):
    """Returns the keys of the positions."""
    keys = []
    for mark in marks:
        keys.append(answer(app, mark == "1", fragment)["key"])
        app.do("run.go_on", fragment=fragment, key=keys[-1])
    return keys


def test_a_run_ends_at_the_third_wrong_answer_and_a_wrong_one_shows_its_reason():
    app = App()
    play(app, "10101")
    last = answer(app, False)
    assert (last["at"], last["pips"], last["feedback"]["isRight"]) == (5, ["wrong"] * 3, False)
    assert worded([last["feedback"]["judgement"]["why"]["line"]])[0]
    app.do("run.go_on", fragment="run", key=last["key"])
    ending = page(app)["ending"]
    assert worded([ending["title"], ending["news"]]) == ["3 right", "Your best run so far!"]


def test_no_box_is_highlighted():
    cells = page(App())["drill"]["board"]["column"]["cells"].values()
    assert not any(cell.get("highest") for cell in cells)


def test_a_reload_or_another_tab_neither_loses_a_run_nor_gives_a_second_try():
    app = App()
    first = page(app)
    assert page(app.another_tab()) == first
    missed = answer(app, False)
    assert answer(app.another_tab(), True) == missed
    app.do("run.go_on", fragment="run", key=missed["key"])
    stored = dict(app.documents)
    app.do("run.go_on", fragment="run", key=missed["key"])
    app.do("run.answer", fragment="run", key=missed["key"], move="ones")
    app.do("run.begin", rules="yacht13")
    app.today = days.shifted(TODAY, 9)
    assert (page(app)["drill"]["at"], app.documents) == (1, stored)


@pytest.mark.parametrize("rules", ["yacht13", "generala", "yacht13:yacht=60"])
def test_a_link_gives_a_friend_the_same_positions_and_the_score_to_beat(rules):
    app, friend = App(), App()
    app.do("run.begin", rules=rules)
    keys = play(app, "1000")
    link = page(app)["ending"]["steps"][1]["args"]["href"].removeprefix("#")
    assert keys[0].startswith(find(rules).base.id + "/")
    assert play(friend, "11000", link + ").")[:4] == keys
    assert "You beat the 1" in worded([page(friend, link)["ending"]["news"]])[0]
    assert page(app, link)["ending"]["right"] == 1


def test_a_link_leaves_the_players_own_run_where_it_was():
    app = App()
    play(app, "11")
    assert play(app, "000", "run=a") != play(app, "000", "run=b")
    assert page(app)["drill"]["at"] == 2
    assert worded([page(app, "run=a")["ending"]["news"]]) == ["Your best run: 2."]


def test_the_best_run_is_among_the_records_and_leads_to_its_result():
    app = App()
    play(app, "11000", "run=a&rules=generala")
    play(app, "1000", "run=b&rules=generala")
    (row,) = app.do("records.page")["bests"]
    assert (row["value"], page(app, row["href"][1:])["ending"]["right"]) == (2, 2)


def test_a_backup_carries_the_best_run_and_gives_no_second_try():
    app, other = App(), App()
    play(app, "11000", "run=a")
    restore(other, export(app))
    assert other.do("records.page")["bests"] == app.do("records.page")["bests"] != []
    assert page(other, "run=a")["ending"]["right"] == 2


def test_an_ended_run_stays_until_another_is_begun_or_the_day_is_over():
    app = App()
    play(app, "1000")
    assert page(app)["ending"]
    app.today = days.shifted(TODAY, 1)
    assert worded([page(app)["drill"]["remark"]]) == ["3 lives left. Your best run: 1."]


def test_a_run_with_every_puzzle_answered_is_over():
    app, marks = App(), "1" * len(puzzles.run(MAIN, "s"))
    app.documents[runs.KEY] = runs.write(Runs({}).with_run(Run(MAIN, "s", TODAY, marks)))
    assert page(app, "run=s")["ending"]["right"] == len(marks)


@pytest.mark.parametrize(
    ("fragment", "code"),
    [
        ("run=" + "x" * 500, "bad_seed"),
        ("run=s&rules=poker", "unknown_rules"),
        ("run&beat=many", "bad_score"),
    ],
)
def test_a_link_that_cannot_be_used_changes_nothing(fragment, code):
    app = App()
    assert (refusal(page, app, fragment), app.documents) == (code, {})


def test_runs_of_version_1_open_whole():
    app = App()
    app.documents[runs.KEY] = SAMPLE
    assert runs.write(runs.read(SAMPLE)) == SAMPLE
    drill = page(app)["drill"]
    assert (drill["at"], drill["feedback"]["judgement"]["chosen"]["box"]) == (2, "chance")
    assert page(app, "run=demo&rules=generala")["ending"]["right"] == 4


@pytest.mark.parametrize(
    "row", [[TODAY, "0000"], [TODAY, "12"], [TODAY, 1], ["soon", ""], [TODAY, "1", "x", "ones"], 3]
)
def test_damaged_runs_are_set_aside_whole(row):
    app, text = App(), json.dumps({"version": 1, "current": None, "runs": {"yacht13/s": row}})
    app.documents[runs.KEY] = text
    assert page(app)["drill"]
    assert (app.notices, text in app.documents.values()) == (["damaged_data"], True)


def test_imports_in_any_order_end_in_the_same_runs():
    devices = [
        Runs({}).with_run(Run(MAIN, "both", TODAY, marks)).with_run(Run(MAIN, marks, TODAY, "1"))
        for marks in ("11", "1000", "0100")
    ]
    ends = [runs.merged(runs.merged(a, b), c) for a, b, c in permutations(devices)]
    assert all(end == ends[0] for end in ends)
    assert (len(ends[0].by_id), ends[0].by_id["yacht13/both"].marks) == (4, "1000")


def test_the_best_run_outlasts_any_number_of_later_ones():
    stored = Runs({}).with_run(Run(MAIN, "best", "2026-01-01", "111000"))
    for number in range(2 * runs.MOST_RUNS):
        stored = stored.with_run(Run(MAIN, str(number), TODAY, "1000"))
    kept = runs.read(runs.write(stored)).by_id.values()
    assert (len(kept), runs.bests(kept)[MAIN].score) == (runs.MOST_RUNS + 1, 3)
