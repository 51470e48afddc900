"""The coach of house rules, which the device solves in slices and keeps."""

import json

import pytest

from support.app import App, refusal, reply_to
from tasks.shell import ROOT
from yacht import Card, expected, tables
from yacht.app.pages.house import operations, stored
from yacht.coach import solving
from yacht.rules import find

RULES = "generala:double_yacht=0,ace_high=no"
FILE = tables.TO_SOLVE + RULES
MEAN = 149.113255
SOLVED = (ROOT / "tests" / "samples" / "coaches-1.json").read_text()


@pytest.fixture(autouse=True)
def fresh_engine(monkeypatch):
    # No time to spare, so that a slice is one row on any machine.
    monkeypatch.setattr(operations, "SLICE_SECONDS", 0)
    tables.forget()


def rows_solved():
    return solving.solution(find(RULES)).done


def ask_for_a_hint(app):
    request = {"op": "hints.hint", "args": {}, "context": app._context([], confirmed=True)}
    return reply_to(request, solves=False)


def test_the_game_goes_on_while_the_coach_is_solved():
    app = App()
    app.start(rules=RULES)
    app.press("roll")
    assert (ask_for_a_hint(app)["need"]["table"], rows_solved()) == (FILE, 0)
    shares = []
    while progress := app.do("house.solve", file=FILE):
        shares.append(progress["share"])
        if len(shares) == 500:
            app.turn()
            app.press("roll")
            assert ask_for_a_hint(app)["need"]["table"] == FILE
    assert shares == sorted(shares)
    assert (len(shares), len(set(shares)), shares[-1]) == (1024, 21, 1)
    assert ask_for_a_hint(app).get("need", {}).get("table") is None
    assert expected(Card(rules=RULES)) == pytest.approx(MEAN, abs=1e-6)


def test_a_solved_coach_is_not_solved_again():
    app = App()
    app.documents[stored.KEY] = SOLVED
    assert app.do("house.solve", file=FILE) is None
    assert app.changes["documents"] == {}
    with tables.without_waiting():
        assert expected(Card(rules=RULES)) == pytest.approx(MEAN, abs=1e-6)


def test_a_reload_loses_at_most_one_stage():
    app = App()
    for _ in range(300):
        app.do("house.solve", file=FILE)
    tables.forget()
    app.do("house.solve", file=FILE)
    assert rows_solved() == 2 * 1024 // operations.STAGES + 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-40],
        lambda text: text[:-44] + "AAAA" + text[-40:],
        lambda text: text.replace('"coaches": {', '"coaches": [{') + "]",
        lambda text: text.replace(RULES, "generala:double_yacht=0"),
        lambda text: "null",
    ],
)
def test_a_damaged_coach_or_that_of_other_rules_is_not_used(spoil):
    app = App()
    app.documents[stored.KEY] = spoil(SOLVED)
    assert (app.do("house.solve", file=FILE)["share"], rows_solved()) == (0, 1)


def test_a_newer_versions_coaches_are_left_alone():
    app = App()
    app.documents[stored.KEY] = newer = '{"version": 2, "coaches": {}}'
    for _ in range(130):
        app.do("house.solve", file=FILE)
    assert app.documents[stored.KEY] == newer


def test_the_oldest_coaches_make_room():
    app = App()
    old = {"first": "x" * (stored.MOST_CHARACTERS - 10), "second": "y"}
    app.documents[stored.KEY] = json.dumps({"version": 1, "coaches": old})
    for _ in range(130):
        app.do("house.solve", file=FILE)
    assert list(json.loads(app.documents[stored.KEY])["coaches"]) == ["second", RULES]


@pytest.mark.parametrize("rules", ["generala", "yacht13:joker=none"])
def test_only_rules_without_tables_and_without_an_upper_bonus_are_solved(rules):
    assert refusal(App().do, "house.solve", file=tables.TO_SOLVE + rules) == "no_coach"
