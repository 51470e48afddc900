"""The new-game form: what it remembers, its house rules, and that its players can be told apart."""

import json
from functools import cache

import pytest

from support.app import App, Refused
from support.texts import ids_in, worded
from yacht.app.services.forms.house_rules import rules_of
from yacht.app.services.forms.new_game import offers
from yacht.app.storage import settings
from yacht.app.vocabulary.names import seat_name
from yacht.app.vocabulary.players import Player
from yacht.rules import MAIN

SIXTY = {"generala": {"yacht": "60"}}


@cache
def default_names():
    """By seat or by level."""
    bots = {level: offer["name"] for level, offer in offers()["levels"].items()}
    messages = dict(enumerate(offers()["defaultNames"])) | bots
    return dict(zip(messages, worded(list(messages.values())), strict=True))


def start(app, levels=None, **changes):
    """Start from the form as it opens, with these changes."""
    draft = app.seated["setup"] | changes
    levels = levels or draft["levels"][draft["way"]]
    draft["levels"] = draft["levels"] | {draft["way"]: levels}
    defaults = [default_names()[level or seat] for seat, level in enumerate(levels)]
    app.do("games.start_from_form", True, draft=draft, defaults=defaults)
    return app.seated["setup"]


def seat_names(app):
    return worded([seat["label"] for seat in app.view["seats"]])


def panel(app, rules, typed, levels=(None,)):
    return app.do("house.panel", rules=rules, typed=typed, levels=levels)


@pytest.fixture
def app():
    opened = App()
    opened.open()
    return opened


def test_the_form_opens_as_it_was_last_used(app):
    assert app.seated["setup"]["way"] == "solo"
    for way, levels in [("pad", [None]), ("two", [None] * 2), ("computer", [None, "easy", None])]:
        form = start(app, way=way, levels=levels, names=["Ana", None], rules="yatzy")
        assert (form["way"], form["levels"][way], form["rules"]) == (way, levels, "yatzy")
        assert form["names"] == ["Ana", None]
    assert start(app, way="solo", levels=[None])["levels"]["computer"] == [None, "easy", None]


def test_a_familys_names_outlast_a_game_against_bots_and_a_backup(app):
    family = ["Ana", "Luis", "Eva"]
    start(app, way="pad", levels=[None] * 3, names=family)
    assert start(app, way="computer", levels=[None, "good"])["names"] == family
    assert seat_names(app) == ["Ana", "Good bot"]
    assert settings.portable(app.settings)["names"] == family


def test_each_game_remembers_its_own_house_rules(app):
    start(app, rules="generala", house=SIXTY)
    assert app.open()["layout"]["rules"] == "generala:yacht=60"
    form = start(app, rules="yacht13", house={"yacht13": {"joker": "free", "yacht": " 50"}})
    assert form["house"] == SIXTY | {"yacht13": {"joker": "free"}}
    assert settings.portable(app.settings)["houseRules"] == [
        "generala:yacht=60",
        "yacht13:joker=free",
    ]
    assert start(app, rules="generala", house={"generala": {"yacht": ""}})["house"] == {
        "generala": {},
        "yacht13": {"joker": "free"},
    }


@pytest.mark.parametrize(
    "odd", [{"names": 7, "houseRules": "x"}, {"names": [7], "houseRules": ["generala:x=1", 5]}]
)
def test_settings_that_cannot_be_read_give_the_usual_form(app, odd):
    usual = app.seated["setup"]
    app.settings |= odd
    app.open()
    assert app.seated["setup"] == usual


def test_a_language_names_the_game_of_a_first_visit_only():
    newcomer, regular = App(), App()
    regular.open()
    regular.finish()
    newcomer.device["firstRules"] = regular.device["firstRules"] = "generala"
    assert newcomer.open()["layout"]["rules"] == newcomer.seated["setup"]["rules"] == "generala"
    assert regular.open()["layout"]["rules"] == "yacht13"
    start(newcomer, rules="yacht13")
    assert newcomer.open()["layout"]["rules"] == "yacht13"


def test_the_presets_are_switched_on_and_off_and_combine(app):
    plain, _ = panel(app, "yacht13", {})["presets"]
    sixty, no_double = panel(app, "generala", {})["presets"]
    assert worded([preset["label"] for preset in (plain, sixty, no_double)]) == [
        "no joker, no Yacht bonus",
        "Generala at 60",
        "no Generala doble",
    ]
    both = sixty["typed"] | no_double["typed"]
    assert both == {"yacht": "60", "double_yacht": "0"}
    sixty, no_double = panel(app, "generala", both)["presets"]
    assert (sixty["isChosen"], no_double["isChosen"]) == (True, True)
    assert sixty["typed"] == {"yacht": "50"}


def test_a_yacht_bonus_of_50_is_one_tap_and_keeps_the_coach(app):
    plain, _ = panel(app, "yacht13", {})["presets"]
    _, fifty = panel(app, "yacht13", plain["typed"])["presets"]
    typed = plain["typed"] | fifty["typed"]
    assert [preset["isChosen"] for preset in panel(app, "yacht13", typed)["presets"]] == [
        False,
        True,
    ]
    assert rules_of(MAIN, typed).id == "yacht13:yacht_bonus=50"
    assert rules_of(MAIN, typed).has_coach


@pytest.mark.parametrize("text", ["0", "201", "6o", "-1", "6,5", "1,yacht=2"])
def test_a_bad_number_is_named_and_starts_nothing(app, text):
    view = panel(app, "generala", {"yacht": text})
    assert [field["name"] for field in view["fields"] if field["isInvalid"]] == ["yacht"]
    assert worded(view["warnings"]) == ["Generala: write a whole number from 1 to 200."]
    with pytest.raises(Refused, match="bad_house_rule"):
        start(app, rules="generala", house={"generala": {"yacht": text}})


def test_the_lack_of_a_coach_is_said_before_the_game(app):
    typed, levels = {"joker": "none"}, [None, "perfect"]
    assert ids_in(panel(app, "yacht13", typed)["warnings"]) == ["house-no-coach"]
    assert ids_in(panel(app, "yacht13", typed, levels)["warnings"])[1:] == ["house-no-perfect"]
    assert panel(app, "yacht13", typed | {"yacht_bonus": "0"}, levels)["warnings"] == []
    assert "house-perfect-waits" in ids_in(panel(app, "generala", {"yacht": "60"}, levels))
    start(app, way="computer", levels=levels, house={"yacht13": typed})
    assert seat_names(app) == ["You", "Good bot"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["A", "A", "A 2"], ["A 1", "A 3", "A 2"]),
        (["Player 3", None, None], ["Player 3 1", "Player 2", "Player 3 2"]),
        ([None, "you"], ["You 1", "you 2"]),
        (["Jos\u00e9", "Jose\u0301"], ["José 1", "José 2"]),
        (["Ana", "An\u200ba", "A\u200dna\ufe0f"], ["Ana 1", "Ana 2", "A\u200dna\ufe0f 3"]),
        (["Ana", "\u200b", "\u3164"], ["Ana", "Player 2", "Player 3"]),
        (["  Ana\n\x00María ", "x" * 99, "\u202eana"], ["Ana María", "x" * 20, "ana"]),
    ],
)
def test_no_two_players_get_one_name(app, typed, shown):
    start(app, way="two", levels=[None] * len(typed), names=typed)
    assert seat_names(app) == shown


def test_a_person_cannot_pass_for_a_bot(app):
    start(app, way="computer", levels=[None, "good", "good"], names=["Good bot 2"])
    assert seat_names(app) == ["Good bot 2", "Good bot 1", "Good bot 3"]


def test_a_default_name_is_stored_as_none_so_that_it_follows_the_language(app):
    start(app, way="two", levels=[None] * 2, names=["You", "Player 2 "])
    assert json.loads(app.shown)["players"] == [{"name": ""}] * 2


def test_short_names_differ_too():
    def shorts(*names):
        seated = list(map(Player, names))
        return worded([seat_name(seated, seat, is_short=True) for seat in range(len(seated))])

    assert shorts("Alejandra", "Alejandro", "ALEJANDRA") == ["Al…dra 1", "Al…dro", "AL…DRA 2"]
    assert shorts("Maximiliano", "Ana") == ["Maxim…", "Ana"]
    cousins = ["Maria A. Paz 1", "Maria A. Paz 2", "Maria B. Paz 1", "Maria B. Paz 2"]
    assert shorts(*cousins) == ["Ma…z 1 1", "Ma…z 2 1", "Ma…z 1 2", "Ma…z 2 2"]


def test_a_game_by_the_usual_rules_leaves_the_house_rules_one_tap_away(app):
    assert panel(app, "generala", {})["swap"]["typed"] is None
    start(app, rules="generala", house=SIXTY)
    usual = panel(app, "generala", SIXTY["generala"])["swap"]["typed"]
    start(app, house={"generala": usual})
    assert app.view["layout"]["rules"] == "generala"
    assert start(app, rules="yatzy")["house"]["generala"] == {}
    app.settings = settings.portable(app.settings)
    assert panel(app, "generala", {})["swap"]["typed"] == SIXTY["generala"]
    start(app, rules="generala", house=SIXTY)
    assert start(app, rules="yatzy")["house"]["generala"] == SIXTY["generala"]


def test_the_computers_outlast_a_game_in_any_other_way(app):
    start(app, way="computer", levels=[None, "easy", "perfect"])
    for way in ("pad", "two", "solo"):
        assert start(app, way=way)["levels"]["computer"] == [None, "easy", "perfect"]
