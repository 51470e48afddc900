"""One history on any number of devices: what deleting, erasing and importing leave."""

import json
from itertools import permutations
from random import Random

import pytest

from support.app import PAIR, TODAY, App
from support.backups import export, restore, told
from support.duels import link_of, played, send
from support.texts import worded
from tasks.samples import saved_game
from yacht.app.storage import codec, merge, shelf, summary
from yacht.app.storage.saved import Rival, Series


def device(number, *games, **slots):
    """Each has ids of its own."""
    app = App(*games, **slots)
    app._ticks = iter(range(number * 100_000 + 1, 10**6))
    return app


def sync(app, *others):
    return [fate for other in others for fate in restore(app, export(other))]


def history(app):
    """Without what is only a cache, or only orders two copies."""
    games = [codec.read(json.dumps(game)) for game in json.loads(export(app))["games"]]
    closed = [g._replace(status="closed", held=()) if g.is_complete else g for g in games]
    return [game._replace(summary=None, revised=()) for game in closed]


def tiles(app):
    return {tile["hook"]: tile["value"] for tile in app.do("daily.calendar")["tiles"]}


def listed(app, kind=""):
    query = {"kind": kind, "rules": "", "order": "", "pages": 1}
    return [row["id"] for row in app.do("history.page", fragment="", query=query)["list"]["rows"]]


def delete(app, id_):
    app.do("history.delete", True, id=id_)
    app.idle()


def test_a_days_game_begun_on_one_device_and_finished_on_another_counts():
    one, other = device(1), device(2)
    one.open("daily")
    begun = one.press("roll")["id"]
    other.open("daily")
    other.finish()
    counted = tiles(other)
    sync(one, other), sync(other, one)
    assert tiles(one) == tiles(other) == counted != {}
    assert one.open("daily")["id"] == other.view["id"]

    # The first can still be played to its end, on dice that are now known.
    one.time = "13:00"
    one.do("games.resume", id=begun)
    assert one.do("goals.stakes")["caution"]
    one.press("score", box="yacht")
    one.finish()
    sync(other, one)
    assert one.stored["summary"]["totals"] != other.stored["summary"]["totals"]
    assert tiles(one) == tiles(other) == counted


@pytest.mark.parametrize("is_finished", [False, True])
def test_of_two_corrections_of_a_sheet_the_later_stays(is_finished):
    one, other = device(1), device(2)
    one.start(PAIR[:1], "generala", mode="pad")
    one.do("pad.write", box="ones", points=3)
    while is_finished and not one.view["result"]:
        cells = one.view["seats"][0]["cells"]
        one.do("pad.write", box=next(b for b in cells if cells[b]["state"] != "filled"), points=0)
    oldest = export(one)
    restore(other, oldest)
    for app, time, points in ((one, "13:00", 4), (other, "14:00", 1)):
        app.time = time
        app.do("games.resume", id=one.view["id"])
        app.do("pad.correct", seat=0, box="ones", points=points)
    assert (sync(other, one), sync(one, other)) == (["known"], ["updated"])
    assert told(one) == ["Added 0 games. 1 game was brought up to date."]
    assert restore(one, oldest) == ["known"]
    assert [game.moves[:2] for game in history(one) + history(other)] == ["A1", "A1"]


def test_a_sheet_that_got_further_outlasts_a_correction_of_its_beginning():
    begun = saved_game(1)._replace(origin="real", seed="", status="playing", summary=None)
    begun, further = begun._replace(moves="A3"), begun._replace(moves="A3B4")
    corrected = merge.succeeding(begun, begun._replace(moves="A2"), now=5)
    undone = merge.succeeding(further, begun, now=4)
    assert merge.merged(corrected, further) == further
    assert merge.merged(further, undone) == merge.merged(corrected, undone) == undone


def test_of_two_endings_every_device_keeps_the_same():
    endings = [played("demo", number, id="same") for number in (1, 2)]
    one, other = device(1, endings[0]), device(2, endings[1])
    backups = export(one), export(other)
    assert sorted(restore(one, backups[1]) + restore(other, backups[0])) == ["known", "updated"]
    assert history(one) == history(other)


def test_a_deletion_travels_and_so_does_bringing_the_game_back():
    game = saved_game(1)
    one, other = device(1, game), device(2, game)
    delete(one, game.id)
    assert sync(one, other) == ["known"]
    assert sync(other, one) == ["deleted"]
    assert told(other)[0].startswith("Added 0 games. 1 game was deleted")
    for app in (one, other):
        assert (app.lines, listed(app), listed(app, "deleted")) == ([], [], [game.id])

    # Even by a clock that is behind.
    other.today = "2020-01-01"
    page = other.do("history.page", fragment=f"history={game.id}", query={})["game"]
    ((step,), no_delete) = page["steps"], page["delete"]
    other.do(step["op"], **step["args"])
    assert (no_delete, sync(other, one), sync(one, other)) == (None, ["known"], ["updated"])
    assert [line.id for line in one.lines] == listed(one) == [game.id]


def test_a_game_in_progress_that_is_brought_back_can_be_played_on(app):
    app.open()
    app.turn(2)
    delete(app, id_ := app.view["id"])
    assert (app.view["moves"], app.reload()["moves"], app.do("games.under_way")) == (0, 0, [])
    app.do("history.bring_back", id=id_)
    app.do("games.resume", id=id_)
    assert app.press("undo")["moves"] == 3
    app.finish()
    app.idle()
    assert [(line.id, line.status) for line in app.lines] == [(id_, "closed")]


@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_the_dice_of_a_deleted_game_stay_seen(is_elsewhere):
    link, first = link_of(played("demo", 1)), device(1)
    first.open(link)
    first.press("roll")
    first.do("hints.hint", True)
    first.finish()
    delete(first, first.view["id"])
    again = device(2) if is_elsewhere else first
    again.open(link)
    again.finish()
    sync(again, first)
    (line,) = again.lines
    assert (line.coached, line.repeated) == (False, True)
    assert "moves=" not in send(again)
    assert not again.do("progress.page")["skill"]


def rematch(asking, answering, is_answered=True):
    """One duel of a series. The one who asks plays the better game."""
    asking.do("duel.rematch", id=asking.view["id"])
    asking.finish()
    answering.open(send(asking))
    lose(answering)
    if is_answered:
        asking.open(send(answering))


def lose(app):
    while not app.view["result"]:
        cells = app.press("roll")["seats"][0]["cells"]
        free = [box for box in cells if cells[box]["state"] == "open"]
        app.press("score", box=min(free, key=lambda box: cells[box]["points"]))


@pytest.mark.parametrize("is_answered", [True, False])
@pytest.mark.parametrize("name", ["Luis", ""])
def test_a_series_loses_no_duel_when_the_friend_changes_browser(name, is_answered):
    ana, luis, elsewhere = device(1), device(2), device(3)
    luis.settings["sender"], elsewhere.settings["sender"] = "Luis", name
    ana.open("seed=demo")
    ana.finish()
    luis.open(send(ana, "Ana"))
    lose(luis)
    ana.open(send(luis))
    rematch(ana, luis)
    rematch(ana, elsewhere, is_answered)
    if is_answered:
        assert "3–0" in " ".join(worded(ana.view["result"]["remarks"])).replace(" to ", "–")
    rematch(elsewhere, ana)
    before = [codec.read(app.text).series[2:] for app in (ana, elsewhere)]
    assert before == [(3, 0), (0, 3)]


def test_erasing_says_what_it_takes_stays_here_and_is_undone_by_a_backup():
    games = [saved_game(1), saved_game(2), saved_game(3, steps=3)]
    app, other = device(1, *games), device(2, *games)
    delete(app, games[1].id)
    waiting = app.open(link_of(played("demo", 1)))["id"]
    app.documents = dict.fromkeys(["practice-round", "pad:1"], "{}")
    app.documents["practice"] = '{"version":1}'
    backup, before = export(app), history(app)
    app.do("history.erase")
    assert worded(app.question["body"]) == [
        "This erases 1 game and your progress in practice, on this device. "
        "Only a backup can bring them back.",
        "It also erases the game that you deleted.",
        "Games that you are in the middle of stay, and so do challenges that you have yet to play.",
    ]
    app.do("history.erase", True)
    assert (app.games.keys(), any(app.documents.values())) == ({games[2].id, waiting}, False)
    assert sorted(sync(other, app)) == ["added", "known"]
    restore(app, backup)
    assert history(app) == before


THEIRS = {"language": "de", "theme": "dark", "mode": "pad", "rules": "yatzy", "sender": "Eva"}


def with_settings(settings):
    return json.dumps({"format": "yacht-backup", "version": 1, "settings": settings, "games": []})


def test_a_new_device_takes_the_settings_but_none_that_needs_the_players_word(app):
    app.settings["theme"] = "light"
    restore(app, with_settings(THEIRS | {"learning": True, "junk": 1, "textSize": "9" * 999}))
    assert app.settings == {"theme": "light", "mode": "pad", "rules": "yatzy", "sender": "Eva"}
    assert app.language == "de"


def test_a_device_in_use_keeps_its_table_as_it_is():
    app = App(saved_game(1))
    restore(
        app,
        with_settings(THEIRS | {"meter": False, "textSize": 200, "spentSeeds": [f"daily-{TODAY}"]}),
    )
    assert (app.settings, app.language) == ({"theme": "dark", "sender": "Eva"}, "de")


@pytest.mark.parametrize("steps", [5, 9])
def test_an_import_abandons_no_game_on_the_table_and_takes_none_up_again(steps):
    playing = device(1, solo=saved_game(1, steps=5))
    stale = export(playing)
    other = device(2, saved_game(1, steps=steps, status="abandoned"))
    assert restore(other, stale) == ["known"]
    sync(playing, other), sync(other, playing)
    assert (playing.open()["moves"], other.statuses) == (steps, ["playing"])
    assert history(playing) == history(other)


def test_an_old_backup_does_not_undo_a_rivals_new_name(app):
    game = played("demo", 1)
    app.open(link_of(game, "Zoe"))
    backup = export(app)
    app.open(link_of(game, "Ana"))
    assert (restore(app, backup), app.stored["rivals"][0]["name"]) == (["known"], "Ana")


def test_a_duel_that_waited_on_two_devices_joins_the_game_played_on_one():
    one, other = device(1), device(2)
    waiting = one.open(link_of(played("demo", 1), "Eva"))["id"]
    other.open(link_of(played("demo", 2), "Luis"))
    other.finish()
    sync(one, other)
    one.do("games.resume", id=waiting)
    assert (one.view["id"], one.view["rivals"], len(one.games)) == (other.view["id"], 2, 1)


RULES = "generala:double_yacht=0"
DUELS = [played("demo", number, RULES) for number in range(3)]


def act(app, chance):
    """One thing that a player might do."""
    ids = [line.id for line in app.all_lines]
    match chance.choice(["start", "pad", "daily", "duel", "resume", "resume", "delete", "back"]):
        case "start":
            app.start(rules=RULES, confirmed=True)
        case "pad":
            app.start(PAIR[:1], RULES, "pad", confirmed=True)
        case "daily":
            app.open(f"daily=2026-12-{chance.choice([24, 25])}")
        case "duel":
            app.open(link_of(chance.choice(DUELS), chance.choice(["Ana", "Eva", ""])))
        case "resume" if app.lines:
            app.do("games.resume", id=chance.choice(app.lines).id)
        case "delete" if ids:
            return delete(app, chance.choice(ids))
        case "back" if deleted := [line.id for line in app.all_lines if line.is_deleted]:
            return app.do("history.bring_back", id=chance.choice(deleted))
        case _:
            return None
    return play(app, chance)


def play(app, chance):
    saved = codec.read(app.shown)
    if saved.status == "abandoned":
        return
    for _ in range(chance.choice([1, 2, 13])):
        if app.view["result"]:
            break
        if saved.origin != "real" and not app.view["dice"]:
            app.press("roll")
        cells = app.view["seats"][0]["cells"]
        box = chance.choice([box for box in cells if cells[box]["state"] == "open"])
        if saved.origin == "real":
            app.do("pad.write", box=box, points=0)
        else:
            app.press("score", box=box)
    if saved.origin == "real" and app.view["seats"][0]["cells"]["ones"]["state"] == "filled":
        app.do("pad.correct", seat=0, box="ones", points=chance.randrange(6))


def figures(app):
    # The name of "You" comes from the settings, which a new device takes from its first backup.
    app.settings.clear()
    pages = [app.do("records.page", rules=rules) for rules in ("yacht13", RULES)]
    return history(app), pages, app.do("daily.calendar"), listed(app), listed(app, "deleted")


@pytest.mark.parametrize(("count", "seed"), [(2, 0), (2, 1), (2, 2), (3, 3), (3, 4), (3, 5)])
def test_any_order_of_imports_ends_in_one_history(monkeypatch, count, seed):
    monkeypatch.setattr(shelf, "MOST_LOOSE", 4)
    monkeypatch.setattr(shelf, "NEWEST_LOOSE", 2)
    chance, devices = Random(seed), [device(number) for number in range(count)]
    for minute in range(24):
        app = chance.choice(devices)
        app.time = f"{chance.choice([12, 12, 11])}:{minute:02}"
        app.open()
        act(app, chance)
        if chance.random() < 0.4:
            sync(chance.choice(devices), app)
    backups, outcomes = list(map(export, devices)), []
    for order in permutations(backups):
        fresh = App()
        for backup in order:
            restore(fresh, backup)
        assert {fate for backup in order for fate in restore(fresh, backup)} == {"known"}
        outcomes.append(figures(fresh))
    assert outcomes == outcomes[:1] * len(outcomes)

    for app in devices * 2:
        sync(app, *chance.sample(devices, count))
    assert list(map(history, devices)) == [history(devices[0])] * count
    assert {game.id for game in history(devices[0])} == {game.id for game in outcomes[0][0]}


def test_merging_copies_of_one_game_gives_the_same_in_every_order():
    chance = Random(1)
    moves = [DUELS[0].moves, DUELS[1].moves, DUELS[0].moves[:4], DUELS[1].moves[:5]]

    def copy():
        rivals = [
            Rival(chance.choice("ab"), game.moves, summary.of(game).totals[0], *flags)
            for game in chance.sample(DUELS, chance.randrange(4))
            for flags in [(chance.random() < 0.3, chance.randrange(2))]
        ]
        own = chance.choice(moves)
        statuses = ["closed", "finished"] if own in moves[:2] else ["playing", "abandoned"]
        return DUELS[0]._replace(
            moves=own,
            status=chance.choice(statuses),
            summary=None,
            coached=chance.random() < 0.3,
            beat=chance.choice([None, 100]),
            rivals=tuple(rivals),
            series=chance.choice([None, Series("a", "s", 1, 0), Series("b", "s", 0, 2)]),
            deleted=chance.randrange(3),
            restored=chance.randrange(3),
        )

    for _ in range(300):
        copies = [copy(), copy(), copy()]
        (whole,) = {merge.merged(merge.merged(a, b), c) for a, b, c in permutations(copies)}
        assert {merge.merged(whole, one) for one in copies} == {whole}
        assert whole.coached == any(one.coached for one in copies)
        assert {r.moves for r in whole.rivals} == {r.moves for one in copies for r in one.rivals}
