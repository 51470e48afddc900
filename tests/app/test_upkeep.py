"""Keeping the games for years: each device's risks, reminders, and making room."""

import json
from functools import cache

import pytest

from support import devices
from support.app import DEVICE, App
from support.texts import worded
from tasks.samples import many_games, saved_game
from yacht.app.pages.backup import upkeep
from yacht.app.storage import summary
from yacht.app.vocabulary.device import home

MAC = {"userAgent": devices.MAC_SAFARI, "touchPoints": 0, "isTouch": False}
IPHONE = {"userAgent": devices.IPHONE}
IOS_APP = {"userAgent": devices.IPHONE_WEB_VIEW, "isInstalled": True}
CHAT_APP = {"userAgent": devices.ANDROID_WEB_VIEW}


@cache
def history():
    """Each on dice of its own, since the first game on shared dice is never removed alone."""
    return [saved_game(number) for number in range(1, 101)]


def on(device, *games):
    app = App(*games)
    app.device |= device
    return app


def after_game(app, games, is_persisted=True):
    return app.do("backup.after_game", games=games, is_persisted=is_persisted)


def back_up(app, outcome="downloaded", makes_room=False):
    handout = app.do("backup.export", kept={}, makes_room=makes_room)
    app.do("backup.handed_out", outcome=outcome, receipt=handout["receipt"])
    return handout


def agree(app, handout):
    app.do("backup.handed_out", True, outcome="downloaded", receipt=handout["receipt"])


@pytest.mark.parametrize(
    ("device", "expected"),
    [
        (IPHONE, "ios_browser"),
        ({"userAgent": devices.IPHONE_CHROME}, "ios_browser"),
        (MAC | {"touchPoints": 5}, "ios_browser"),
        (IOS_APP, "ios_app"),
        (MAC, "mac_safari"),
        (MAC | {"isInstalled": True}, "mac_app"),
        (MAC | {"userAgent": devices.MAC_CHROME}, "browser"),
        (MAC | {"userAgent": devices.MAC_FIREFOX}, "browser"),
        ({"userAgent": devices.ANDROID}, "browser"),
        (CHAT_APP, "chat_app"),
        ({"userAgent": devices.IPHONE_WEB_VIEW}, "chat_app"),
        ({"userAgent": devices.IPHONE_LINE}, "chat_app"),
        (IPHONE | {"hasTelegramBridge": True}, "chat_app"),
    ],
)
def test_each_device_gets_its_own_note(device, expected):
    assert home(DEVICE | device) == expected
    note = on(device).do("backup.panel")["deviceNote"]
    assert note == (None if expected == "browser" else {"id": f"home-{expected}"})


@pytest.mark.parametrize(
    ("device", "first", "second"), [({}, 25, 50), (IOS_APP, 25, 50), (MAC, 3, 13), (IPHONE, 3, 13)]
)
def test_the_reminder_comes_sooner_where_games_may_be_erased(device, first, second):
    app = on(device)
    assert next(games for games in range(99) if after_game(app, games)["step"]) == first
    app.settings["gamesBackedUp"] = first
    assert next(games for games in range(first, 99) if after_game(app, games)["step"]) == second


def test_a_count_of_backed_up_games_that_is_too_high_is_mended():
    app = App()
    app.settings["gamesBackedUp"] = 60
    after_game(app, 30)
    assert after_game(app, 55)["step"]


@pytest.mark.parametrize(
    ("device", "told"),
    [
        ({}, {}),
        (IOS_APP, {}),
        (MAC, {3: ["games_may_be_erased"]}),
        (CHAT_APP, {1: ["games_in_chat_app"]}),
    ],
)
def test_a_risk_is_told_once(device, told):
    app = on(device)
    assert {n: app.notices for n in range(1, 6) if after_game(app, n) and app.notices} == told


@pytest.mark.parametrize(
    ("agent", "asked"), [(devices.ANDROID, [0, 1, 1, 0]), (devices.MAC_FIREFOX, [0, 1, 0, 0])]
)
def test_persistence_is_asked_for_until_granted_but_a_prompt_only_once(agent, asked):
    app, ends = on(MAC | {"userAgent": agent}), [(2, False), (3, False), (4, False), (5, True)]
    assert [after_game(app, *end)["asksToPersist"] for end in ends] == asked


@pytest.mark.parametrize(
    ("device", "outcome", "notices"),
    [
        ({}, "downloaded", []),
        (IOS_APP, "shared", []),
        (IOS_APP, "downloaded", ["file_unsure"]),
        (IOS_APP, "declined", ["file_not_saved"]),
        (IOS_APP, "expired", ["file_ready"]),
        (CHAT_APP, "downloaded", ["file_in_chat_app"]),
    ],
)
def test_only_a_file_that_was_saved_is_a_backup_and_lets_games_go(device, outcome, notices):
    app = on(device, *many_games(30))
    back_up(app, outcome, makes_room=True)
    assert app.notices == notices
    assert bool(app.question) == (not notices)
    assert bool(app.do("backup.panel")["reminder"]) == bool(notices)


@pytest.mark.parametrize(
    ("games", "trouble", "room", "code", "remedy"),
    [
        (5000, None, upkeep.ROOM_WITHOUT_WARNING, None, None),
        (8000, None, 400_000, "storage_short", "remedy-prune"),
        (8815, "storage_full", 0, "storage_full", "remedy-prune"),
        (2, "storage_full", 0, "storage_full", "remedy-backup"),
        (500, "storage_blocked", 0, "storage_blocked", "remedy-backup"),
    ],
)
def test_a_warning_offers_what_helps(app, games, trouble, room, code, remedy):
    storage = {"games": games, "trouble": trouble, "room": room}
    assert app.do("backup.check_storage", storage=storage) == code
    assert [notice["remedy"]["hook"] for notice in app.changes["notices"]] == [remedy] * bool(code)


def test_making_room_backs_up_asks_and_removes_only_old_games_that_hold_nothing():
    games = [saved_game(0, steps=3, id="begun"), *history()]
    app = App(*games)
    handout = back_up(app, makes_room=True)
    assert len(json.loads(handout["text"])["games"]) == len(app.games) == 101
    said = worded(app.question["body"], "en")
    agree(app, handout)

    left = [game for game in games[1:] if game.id in app.games]
    gone = [game for game in games if game.id not in app.games]
    assert len(gone) > 15
    assert gone[-1].moment < games[50].moment
    assert "begun" in app.games
    totals = [sorted(summary.of(game).totals[0] for game in some) for some in (games[1:], left)]
    assert totals[0][-10:] == totals[1][-10:]
    assert f"This removes {len(gone)} games, from Jan 5, 2026" in said[1]
    before, after = (sum(some) / len(some) for some in totals)
    assert f"now {before:.1f}, will be {after:.1f}, from {len(left)} games" in said[2]
    assert app.settings["gamesBackedUp"] == len(app.games)


def test_a_game_that_came_after_the_backup_is_never_removed():
    games = history()
    app = App(*games[::2])
    handout = back_up(app, makes_room=True)
    latecomers = App(*games[1::2]).games
    app.games |= latecomers
    agree(app, handout)
    assert latecomers.keys() <= app.games.keys()
    assert len(app.games) < 100


def test_where_every_old_game_holds_a_best_nothing_is_removed():
    app = App(*many_games(6))
    back_up(app, makes_room=True)
    assert (app.question, app.notices, len(app.games)) == (None, ["nothing_to_prune"], 6)
