"""Packing old games: nothing is lost, 30,000 fit, and no other tab can do harm."""

import json
from pathlib import Path
from random import Random

import pytest

from support.app import PAIR, App, ask
from support.backups import export, restore
from support.duels import link_of, played
from tasks.samples import many_games, saved_game
from yacht.app.pages.backup import upkeep
from yacht.app.storage import codec, packs, shelf, summary
from yacht.rules import RULE_SETS

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(packs, "GAMES", 4)
    monkeypatch.setattr(shelf, "MOST_LOOSE", 6)
    monkeypatch.setattr(shelf, "NEWEST_LOOSE", 2)


def tidied(app):
    app.do("history.tidy")
    app.idle()
    return app


def loose(app):
    return {key for key in app.games if not packs.is_pack(key)}


def games_in(backup):
    return json.loads(backup)["games"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("backup-*.json")), ids=lambda f: f.name)
def test_a_pack_holds_every_field_of_every_release(sample):
    games = [codec.read(json.dumps(game)) for game in games_in(sample.read_text())]
    for game, unpacked in zip(games, packs.games(*packs.write(games)), strict=True):
        if len(summary.of(game).grade or "") > packs.MAX_GRADE:
            del game.summary["grade"]
        assert unpacked == game


def test_thirty_thousand_graded_games_of_mixed_rules_fit_with_room_to_spare():
    chance, games = Random(1), []
    for number in range(200):
        game = saved_game(number, rules=chance.choice(list(RULE_SETS)))
        began = f"2026-03-{1 + number // 8:02}T1{number % 8}:{chance.randrange(10, 60)}:"
        began += f"{chance.uniform(10, 59):.3f}+01:00"
        grade = ",".join(chance.randbytes(2).hex() for _ in range(6))
        games.append(summary.graded(game._replace(began=began), chance.uniform(0, 99), grade))
    packed = len("yacht:" + "".join(packs.write(games))) / len(games)
    assert 30_000 * packed + 300 * 700 < 5 * 2**20 - upkeep.AMPLE_ROOM


def test_packing_changes_nothing_that_the_player_sees():
    games = many_games(15)
    app = App(*games[1:], saved_game(77, steps=3, began=games[0].began), solo=games[0])
    before = export(app), app.do("records.page"), app.lines
    tidied(app)
    assert (games_in(export(app)), app.do("records.page"), app.lines) == (
        games_in(before[0]),
        *before[1:],
    )
    assert loose(app) == {games[0].id, saved_game(77).id, games[13].id, games[14].id}
    assert len(app.games) == 4 + 3


def test_a_packed_game_takes_a_rival_loses_one_and_is_graded():
    game = saved_game(0, id="old")
    app = tidied(App(game, *many_games(9)[1:]))
    assert game.id not in app.games
    assert app.open(link_of(played(game.seed, 1), "Luis"))["id"] == game.id
    app.start()
    app.press("roll")
    (rival,) = tidied(app).game(game.id).rivals
    assert game.id not in app.games
    app.do("duel.remove_rival", True, id=game.id, moves=rival.moves)
    app.do("grading.advance")
    app.idle()
    assert app.game(game.id).rivals == tidied(app).game(game.id).rivals == ()
    assert (game.id in app.games, app.lines[0].loss is None) == (False, False)


def test_two_tabs_that_pack_at_once_lose_nothing_and_count_nothing_twice():
    games = many_games(12)
    one, other = tidied(App(*games)), tidied(App(*games))
    for app, game in ((one, games[0]), (other, games[1])):
        app.do("history.delete", True, id=game.id)
        app.idle()
    one.games |= other.games
    size = len(one.games)
    assert [line.id for line in one.lines] == [game.id for game in games[2:]]
    assert one.lines == tidied(one).lines
    assert len(one.games) < size


def test_an_earlier_releases_import_undoes_no_deletion_and_no_correction():
    app = App(*many_games(8))
    app.start(PAIR[:1], "generala", "pad")
    app.do("pad.write", box="ones", points=3)
    stale = dict(app.games)
    app.do("pad.correct", seat=0, box="ones", points=1)
    app.start(PAIR[:1], "generala", "pad", confirmed=True)
    app.do("pad.write", box="ones", points=2)
    app.do("history.delete", True, id=many_games(8)[7].id)
    before = games_in(export(tidied(app)))
    # It sees no pack, and nothing that it would take for damage. So it stores its copies loose.
    assert max(json.loads(app.games[id_])["version"] for id_ in loose(app)) < 4
    app.games |= stale
    assert games_in(export(app)) == games_in(export(tidied(app))) == before


def test_a_table_whose_game_another_tab_has_packed_keeps_it():
    games = many_games(9)
    app = App(*games)
    app.do("games.resume", id=games[0].id)
    other = app.another_tab()
    other.start()
    other.press("roll")
    assert games[0].id not in tidied(other).games
    app.do("games.follow")
    assert app.view["id"] == games[0].id


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"version":1', '"version":2', "newer_data"),
        ('"ids":["0', '"ids":["1', "damaged_data"),
        ('"games":"e', '"games":"f', "damaged_data"),
        ("{", "[", "damaged_data"),
    ],
)
def test_an_unreadable_pack_is_told_of_stays_and_goes_into_the_backup(old, new, code):
    app = tidied(App(*many_games(10)))
    name = next(filter(packs.is_pack, app.games))
    app.games[name] = text = app.games[name].replace(old, new)
    assert ask("history.index", texts=app.games)["unreadable"] == {name: code}
    assert len(app.lines) == 6
    assert json.loads(export(app))["unreadable"] == {name: text}
    for op in ("tidy", "erase"):
        app.do(f"history.{op}", True)
    assert app.games == {name: text}


def test_a_backup_of_the_stored_texts_as_they_are_imports_whole(app):
    stored = tidied(App(*many_games(10)))
    raw = {"format": "yacht-backup", "version": 4, "games": [], "unreadable": stored.games}
    assert restore(app, json.dumps(raw)) == ["added"] * 10
    assert games_in(export(app)) == games_in(export(stored))
