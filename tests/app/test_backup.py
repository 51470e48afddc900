import json
from pathlib import Path

import pytest

from support import backups
from support.app import TODAY, App, ask, by_id, refusal
from support.backups import checked, restore, told, unpack
from tasks.samples import many_games, saved_game
from yacht.app.services import backup_file as backup
from yacht.app.storage import codec, summary
from yacht.app.storage.saved import Rival
from yacht.app.vocabulary.players import Player

SAMPLES = Path(__file__).parent.parent / "samples"


def export(games, settings=None, kept=None):
    app = App()
    app.games, app.settings = games, settings or {}
    return backups.export(app, kept)


def as_floats(text):
    return json.dumps(json.loads(text, parse_int=float))


GAMES = [
    *many_games(2),
    saved_game(7, seats=2, players=(Player('Zoë "[{🎲'), Player("", "good"))),
    saved_game(8, steps=5),
]
TEXT = export(by_id(*GAMES), {"sound": True})
DATA = json.loads(TEXT)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-be"),
        json.dumps(DATA, indent="\t", sort_keys=True, ensure_ascii=False).encode(),
        json.dumps(DATA, ensure_ascii=False).encode("utf-16-le"),
        as_floats(TEXT).encode(),
    ],
    ids=["as written", "BOM", "Notepad", "UTF-16 without a BOM", "sorted", "wide", "floats"],
)
def test_a_file_saved_again_gives_the_same_games(content):
    assert [codec.read(text) for text in checked(content)["sound"]] == GAMES
    assert unpack(content)["settings"] == {"sound": True}


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "backup_empty"),
        (TEXT[:-40].encode(), "backup_cut"),
        (TEXT.encode("utf-16")[:501], "backup_cut"),
        (TEXT.replace(",\n", "\n", 1).encode(), "backup_damaged"),
        (b'{"games": []}', "backup_foreign"),
        (b"[1, 2]", "backup_foreign"),
        (b"name,total\r\nAna,200", "backup_foreign"),
        (b"\x89PNG\r\n\x1a\n\x00\xff", "backup_foreign"),
        (json.dumps(DATA | {"version": 5, "games": 0}).encode(), "backup_newer"),
        (json.dumps(DATA | {"games": {}}).encode(), "backup_incomplete"),
        (TEXT.replace("Zo\\u00eb", "Zoë").encode("cp1252"), "backup_encoding"),
        (b"[" * 1_000_000, "backup_nested"),
        (b'{"a":' * 21 + b"1" + b"}" * 21, "backup_nested"),
        (TEXT.encode().ljust(backup.MAX_BYTES + 1), "backup_too_big"),
        (json.dumps(DATA | {"games": [0] * 100_001}).encode(), "backup_too_many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_its_cause(content, code):
    assert refusal(unpack, content) == code


@pytest.mark.parametrize("began", ["2026-01-05 18:00:00+0000", "2026-01-05T18:00:00.0000000Z"])
def test_a_date_that_a_tool_wrote_again_is_the_same_moment(began):
    content = json.dumps(DATA | {"games": [codec.as_json(GAMES[0]) | {"began": began}]}).encode()
    (text,) = checked(content)["sound"]
    assert codec.read(text).moment == GAMES[0].moment


def test_every_cut_is_called_a_cut():
    cuts = {refusal(unpack, TEXT[:length].encode()) for length in range(1, len(TEXT) - 1)}
    assert cuts == {"backup_cut"}


def test_each_game_is_replayed_whatever_its_summary_claims():
    good = codec.as_json(GAMES[0])
    boastful = summary.with_summary(GAMES[0], summary.of(GAMES[0])._replace(totals=[1575]))
    cheat = Rival("Ana", GAMES[0].moves, 1575)._asdict()
    games = [codec.as_json(boastful), good | {"moves": "rAA"}, good | {"version": 5}, None]
    answer = checked(json.dumps(DATA | {"games": [*games, good | {"rivals": [cheat]}]}).encode())
    assert answer["refused"] == ["damaged_data", "newer_data", "damaged_data", "damaged_data"]
    assert json.loads(answer["sound"][0])["summary"]["totals"] == good["summary"]["totals"]


def test_merging_keeps_the_game_that_got_further():
    whole, begun = saved_game(1), saved_game(1, steps=5)

    def merged(ours, theirs):
        app = App()
        app.games[whole.id] = ours
        (fate,) = restore(app, export(by_id(theirs)))
        return app.game(whole.id), fate, list(filter(None, app.documents.values()))

    assert merged(codec.write(whole), begun) == (whole, "known", [])
    assert merged(codec.write(begun), whole) == (whole, "updated", [])
    assert merged("garbage", whole) == (whole, "added", ["garbage"])
    assert merged('{"version":9}', whole) == (None, "newer_data", [])
    coached = codec.write(begun._replace(coached=True))
    assert merged(coached, whole)[0] == whole._replace(coached=True)
    duel = whole._replace(rivals=(Rival("Ana", whole.moves, whole.position.cards[0].total),))
    assert merged(codec.write(whole), duel)[0] == duel


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_copies_in_one_file_the_further_is_taken(app, order):
    copies = [codec.as_json(saved_game(1, steps=steps)) for steps in (5, 9)][::order]
    restore(app, json.dumps(DATA | {"games": copies}))
    assert list(map(json.loads, app.games.values())) == copies[::order][1:]


def test_a_finished_game_in_memory_outlasts_another_tabs_older_copy():
    whole, begun = (codec.write(saved_game(1, steps=steps)) for steps in (None, 5))
    for held, stored in ((whole, begun), (begun, whole)):
        assert ask("backup.reconcile", id=saved_game(1).id, held=held, stored=stored) == whole


def test_what_cannot_be_read_is_in_the_backup_and_is_counted(app):
    newer = json.dumps(codec.as_json(GAMES[0]) | {"version": 9})
    games, kept = {"a": "{oops", "b": newer}, {"kept:settings:1": "?", "kept:game:c:1": "!"}
    text = export(games, kept=kept)
    assert json.loads(text)["unreadable"] == games | kept
    restore(app, text)
    assert told(app) == [
        "Added 0 games.",
        "Left out 2 games with impossible moves or data.",
        "Left out 1 game from a newer version of Yacht.",
    ]


def test_an_import_says_what_became_of_every_game():
    app = App(*many_games(5))
    app.do("importing.report", fates=["added", "updated", "deleted", "known", "no_room"])
    assert told(app) == [
        "Added 1 game. 1 game was brought up to date. 1 game was deleted, as in the backup: "
        "see Deleted, in the history. 1 was already here.",
        "There was no room for 1 game. Keep the file: it is still in there.",
    ]
    assert app.settings["gamesBackedUp"] == 3


@pytest.mark.parametrize("stored", [0, 10, 30])
def test_an_interrupted_import_that_is_repeated_counts_its_games_once(stored):
    app = App(*many_games(stored))
    restore(app, export(by_id(*many_games(30))))
    assert app.settings["gamesBackedUp"] == len(app.games) == 30


@pytest.mark.parametrize(("size", "code"), [(10, "backup_unreadable"), (10**9, "backup_too_big")])
def test_a_file_that_the_page_did_not_read(size, code):
    assert refusal(ask, "importing.unpack", size=size, content=None) == code


def test_whatever_storage_can_hold_exports_to_a_file_that_imports():
    deep = json.loads("[" * 30 + "]" * 30)
    odd = codec.write(GAMES[0]._replace(summary=deep))
    text = export({GAMES[0].id: odd, "x": "\x01" * 5 * 2**20}, {"players": deep, "other": deep})
    assert len(checked(text.encode())["sound"]) == 1


def test_a_backup_carries_no_fact_about_the_browser_that_made_it(app):
    own = {"askedToPersist": True, "gamesBackedUp": 0, "slot": "daily", "unreadableSeen": 2}
    assert json.loads(export({}, own))["settings"] == {}
    app.settings["language"] = "en"
    games = list(map(codec.as_json, many_games(30)))
    theirs = own | {"language": "es", "sound": True}
    restore(app, json.dumps(DATA | {"settings": theirs, "games": games}))
    assert app.settings == {"language": "en", "sound": True, "gamesBackedUp": 30}


def test_only_what_version_1_can_hold_is_written_as_version_1():
    solo = GAMES[0]
    newer = [
        saved_game(1, rules="yatzy"),
        solo._replace(aims=((1, 300),)),
        solo._replace(rivals=(Rival("", solo.moves, solo.position.cards[0].total),)),
        solo._replace(origin="real", seed="", moves="A3", status="playing", summary=None),
    ]
    for game, version in [(game, 1) for game in GAMES] + [(game, 2) for game in newer]:
        assert (
            codec.as_json(game)["version"] == json.loads(export(by_id(game)))["version"] == version
        )
        assert codec.read(codec.write(game)) == game


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("backup-*.json")), ids=lambda f: f.name)
def test_every_released_backup_opens_whole(app, sample):
    answer = restore(app, sample.read_text())
    assert set(answer) <= {"added", "deleted"}
    assert {game["id"]: game for game in json.loads(export(app.games))["games"]} == {
        game["id"]: game for game in json.loads(sample.read_text())["games"]
    }


def stored_sample(name):
    """A tab over the sample's storage, and all of its values by key."""
    app, entries = App(), json.loads((SAMPLES / name).read_text("utf-8"))
    for key, text in entries.items():
        match key.split(":"):
            case ["yacht", "game", id_]:
                app.games[id_] = text
            case ["yacht", "slot", slot]:
                app.slots[slot] = json.loads(text)["id"]
    app.settings |= json.loads(entries["yacht:settings"])
    return app, entries


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("storage-*.json")))
def test_what_every_release_stored_opens_whole(name):
    app, _ = stored_sample(name)
    assert app.open()["id"] == app.slots["solo"]
    for id_, text in dict(app.games).items():
        game = json.loads(text)
        assert codec.as_json(summary.refreshed(codec.read(text))) == game
        app.do("games.resume", id=id_)
        assert (app.view["id"], app.view["rivals"]) == (id_, len(game.get("rivals", [])))


def test_the_samples_of_version_4_have_all_that_it_added():
    app, entries = stored_sample("storage-4.json")
    app.games |= {key[len("yacht:") :]: text for key, text in entries.items() if ":pack:" in key}
    games = [app.game(line.id) for line in app.all_lines]
    assert [(line.total, line.is_deleted) for line in app.all_lines[:4]] == [
        *((80, True), (43, False), (98, False), (142, False))
    ]
    assert (bool(games[1].restored), games[3].rivals[0].renamed) == (True, 1)
    assert (games[4].moves, games[4].revised.reach) == ("A4", 1)
    backup = json.loads((SAMPLES / "backup-4.json").read_text())
    assert json.loads(export(app.games))["games"] == backup["games"]
    assert backup["runs"] == entries["yacht:runs"]


def test_the_samples_of_version_2_have_all_that_it_added():
    app, entries = stored_sample("storage-2.json")
    games = list(map(codec.read, app.games.values()))
    assert {game.rules.id for game in games} >= {"yacht13", "generala", "yacht12", "yatzy"}
    assert {summary.of(game).served for game in games if game.origin == "real"} == {1, None}
    assert [game.aims for game in games if game.aims] == [((1, 300), (7, None))]
    assert len(app.lines) == 11
    assert app.open("daily")["kind"] == "practice"
    assert app.do("analysis.analyse", form=json.loads(entries["yacht:analysis"]), target=None)

    text, other = (SAMPLES / "backup-2.json").read_text(), App()
    restore(other, text)
    assert other.games.keys() == app.games.keys()
    assert [other.settings[name] for name in ("theme", "textSize", "sender", "spentSeeds")] == [
        *("dark", 125, "Zoë 🎲", [f"daily-{TODAY}"])
    ]
    assert json.loads(other.documents["practice"]) == json.loads(entries["yacht:practice"])


def test_a_backup_with_house_rules_is_version_3_and_comes_back_whole(app):
    games = [GAMES[0], saved_game(3, rules="generala:yacht=60")]
    text = export(by_id(*games))
    restore(app, text)
    assert json.loads(text)["version"] == 3
    assert [codec.read(app.games[game.id]) for game in games] == games


def test_a_duel_not_yet_rolled_in_goes_into_the_backup(app):
    app.open(App(GAMES[0]).do("duel.share", id=GAMES[0].id, name="Ana")["link"].partition("#")[2])
    other = App()
    restore(other, export(app.games))
    assert other.games == app.games != {}
