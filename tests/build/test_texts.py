"""The catalogues and the help: what `check` refuses, and how messages read."""

import re
import shutil
from itertools import combinations_with_replacement

import pytest

from support.texts import worded
from tasks import catalogue_check, catalogues, help_page
from tasks.catalogue_check import Use
from tasks.shell import Failure
from yacht.app.vocabulary import messages
from yacht.app.vocabulary.messages import say
from yacht.rules import RULE_SETS

ENGLISH = "-game = Yacht\nhello = Hello, { $name }\nplay = Play { -game }\n"
SPANISH = "hello = Hola, { $name }\nplay = Juega\n"
PLURAL = "{ 2 ->\n  [0] Nada\n  [one] Juega\n *[other] Jugad\n}"
NO_SUCH_PLURAL = "es: play has [um], which is no number and none of ['many', 'one', 'other']"


@pytest.fixture
def catalogue(tmp_path_factory):
    def read(text, encoding="utf-8"):
        folder = tmp_path_factory.mktemp("xx")
        (folder / "some.ftl").write_text(text, encoding=encoding)
        return catalogues.read(folder)

    return read


def test_the_code_and_the_catalogue_must_agree(catalogue):
    english = catalogue(ENGLISH)

    def faults(*uses):
        return list(catalogue_check.faults_of_use([Use("here", *use) for use in uses], english))

    hello, play = (["hello"], {"name"}), (["play"], set())
    assert faults(hello, play) == []
    assert faults(hello) == ["en: -game is never used", "en: play is never used"]
    assert faults(hello, play, (["bye"], set())) == ["here: en lacks bye"]
    assert faults((["hello"], set()), play) == ["here: hello takes ['name'], and is given []"]
    assert faults(hello, (["play"], {"who"})) == ["here: play takes [], and is given ['who']"]


@pytest.mark.parametrize(
    ("spanish", "argentine", "fault"),
    [
        (SPANISH, "play = Jugá\n", None),
        ("hello = Hola, { $name }\n", "hello = Che, { $name }\n", "es lacks play"),
        (SPANISH + "bye = Adiós\n", "", "es: bye is never used"),
        ("hello = Hola\nplay = Juega\n", "", "es: hello takes [], and is given ['name']"),
        ("hello = { $name }\nplay = { -juego }\n", "", "es lacks -juego"),
        (SPANISH, "play = Juega\n", "es-AR: play does not differ from es"),
        (SPANISH.replace("Juega", PLURAL), "", None),
        (SPANISH.replace("Juega", PLURAL.replace("[one]", "[um]")), "", NO_SUCH_PLURAL),
        (SPANISH, "bye = Chau\n", "es-AR: bye is never used"),
    ],
)
def test_the_languages_must_agree(catalogue, spanish, argentine, fault):
    every = {"en": catalogue(ENGLISH), "es": catalogue(spanish), "es-AR": catalogue(argentine)}
    assert next(catalogue_check.faults_of_translation(every), None) == fault


def test_a_copy_of_the_english_is_no_translation(tmp_path):
    english = catalogues.own("en")
    faults = [*catalogue_check.faults_of_translation({"en": english, "pt": english})]
    assert "pt: meaning-yacht is still in English" in faults
    assert "pt: box-yacht is still in English" not in faults
    for language in ("en", "pt"):
        shutil.copytree(catalogues.LOCALES / "en", tmp_path / language)
    assert "pt: help/start.md is still in English" in help_page.faults(tmp_path)


@pytest.mark.parametrize(
    ("folder", "fault"),
    [("pt-BR", "there is no locales/pt .* rename it to pt"), ("pt_BR", "not named with a lang")],
)
def test_a_folder_that_is_no_language_is_named(folder, fault, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir()
    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    with pytest.raises(Failure, match=f"locales/{folder} .*{fault}"):
        catalogues.languages()


@pytest.mark.parametrize(
    ("text", "fault"),
    [("first-rules = Iate\n", "pt: first-rules is Iate, and not one of .*yacht13"), ("", "lacks")],
)
def test_a_first_game_that_does_not_exist_is_named(text, fault, catalogue, monkeypatch):
    monkeypatch.setattr(catalogues, "whole", lambda language: catalogue(text))
    with pytest.raises(Failure, match=fault):
        catalogues.first_rules("pt")


def test_a_catalogue_is_read_as_editors_save_it_or_refused_by_name(catalogue):
    assert catalogue(ENGLISH.replace("\n", "\r\n"), "utf-8-sig") == catalogue(ENGLISH)
    with pytest.raises(Failure, match=r"some\.ftl: this is not Fluent:\nhello = \{ \$name"):
        catalogue("hello = { $name\n")
    with pytest.raises(Failure, match=r"some\.ftl is not UTF-8"):
        catalogue("bye = Adiós\n", "cp1252")
    with pytest.raises(Failure, match="play is defined twice"):
        catalogue(ENGLISH + "play = Again\n")


def test_the_check_finds_what_both_sides_say():
    found = {id_: use.args for use in catalogue_check.uses() for id_ in use.ids}
    assert found["footer-version"] == {"version", "day"}
    assert found["name-player"] == {"number"}
    assert found["box-double_yacht"] == set()


def test_boxes_that_share_their_wording_score_alike():
    rolls = list(combinations_with_replacement(range(1, 7), 5))
    meant = {}
    for rules in RULE_SETS.values():
        for box, way in rules.scoring.items():
            # Fixed points are no part of the wording.
            pays = [box in rules.fixed_points or way.points(r) for r in rolls if way.needs(r)]
            scoring = [*filter(way.needs, rolls)], pays
            assert meant.setdefault(way.wording or box, scoring) == scoring, (rules, box)


def test_a_chance_reads_as_certain_or_impossible_only_if_it_is():
    chances = {
        0: "0%",
        1e-9: "under 0.1%",
        0.001: "0.1%",
        0.0994: "9.9%",
        0.0996: "10%",
        0.99: "99%",
        0.995: "99.5%",
        0.9996: "over 99.9%",
        1: "100%",
    }
    assert worded([*map(messages.chance, chances)]) == [*chances.values()]


@pytest.mark.parametrize(
    "pair", [(0.125, 0.13), (0.125, 0.12), (0.0996, 0.104), (1e-9, 0.0004), (0, 1e-9)]
)
def test_two_chances_read_alike_when_their_words_are_the_same(pair):
    one, other = worded([*map(messages.chance, pair)])
    assert messages.chances_read_alike(*pair) == (one == other)


def test_figures_lists_and_names_follow_the_language():
    said = [
        messages.signed(-2.5, 1),
        messages.ordinal(22),
        messages.either([1, 6]),
        say("meaning-worth", points=1),
        messages.day("2026-01-02", "month"),
        messages.verbatim("\u202eשרה"),
    ]
    name = "\u2068שרה\u2069"
    assert worded(said) == ["−2.5", "22nd", "1 or 6", "It is worth 1 point.", "January 2026", name]
    assert worded(said, "es") == ["−2,5", "22.º", "1 o 6", "Vale 1 punto.", "enero de 2026", name]


@pytest.mark.parametrize("language", catalogues.languages())
def test_the_help_has_every_game_with_the_engines_figures(language):
    page = help_page.page(language, ["app.css"], "https://example.org/faults?a&b")
    assert "<script" not in page
    assert not help_page.BLANK.search(page)
    assert 'href="https://example.org/faults?a&amp;b"' in page
    games = dict(re.findall(r'data-rules="(\w+)">(.*?)</details>', page, re.DOTALL))
    assert list(games) == list(RULE_SETS)
    for id_, rules in RULE_SETS.items():
        assert games[id_].partition("playbook")[0].count('class="faces"') == rules.rounds
    assert re.search(r"254[.,]6", games["yacht13"])


def test_the_helps_languages_must_agree(tmp_path):
    locales = shutil.copytree(catalogues.LOCALES, tmp_path / "locales")
    assert list(help_page.faults(locales)) == []
    (locales / "es/rules/yatzy.md").unlink()
    (locales / "es/help/start.md").write_text("Tienes 3 tiradas, {players}.", encoding="utf-8")
    shutil.copytree(locales / "en/help", locales / "en-GB/help", ignore=lambda *_: ["game.md"])
    assert set(help_page.faults(locales)) == {
        "es lacks rules/yatzy.md",
        "es: help/start.md differs from en in ['rolls']",
        "en-GB: help/start.md does not differ from en",
        "en-GB: help/questions.md does not differ from en",
    }
