"""Keeping the games for years: each device's risks, reminders, and what is known of a file."""

import pytest

from support import devices
from support.app import DEVICE, App, by_id
from tasks.samples import many_games
from yacht.app.vocabulary.device import home

MAC = {"userAgent": devices.MAC_SAFARI, "touchPoints": 0, "isTouch": False}
IPHONE = {"userAgent": devices.IPHONE}
IOS_APP = {"userAgent": devices.IPHONE_WEB_VIEW, "isInstalled": True}
CHAT_APP = {"userAgent": devices.ANDROID_WEB_VIEW}


def on(device, *games):
    app = App(*games)
    app.device |= device
    return app


def after_game(app, games, is_persisted=True):
    app.games = by_id(*many_games(games))
    return app.do("backup.after_game", is_persisted=is_persisted)


@pytest.mark.parametrize(
    ("device", "expected"),
    [
        (IPHONE, "ios_browser"),
        ({"userAgent": devices.IPHONE_CHROME}, "ios_browser"),
        (MAC | {"touchPoints": 5}, "ios_browser"),
        (IOS_APP, "apple_app"),
        (MAC, "mac_safari"),
        (MAC | {"isInstalled": True}, "apple_app"),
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
    for due in (first, second):
        assert [bool(after_game(app, games)["step"]) for games in (due - 1, due)] == [False, True]
        app.settings["gamesBackedUp"] = due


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
        ({}, "download_begun", ["file_downloading"]),
        ({}, "confirmed", []),
        ({}, "shared", []),
        ({}, "declined", ["file_not_sent"]),
        ({}, "expired", ["file_ready"]),
        (CHAT_APP, "download_begun", ["file_in_chat_app"]),
    ],
)
def test_only_a_file_that_is_known_to_be_saved_is_a_backup(device, outcome, notices):
    app = on(device, *many_games(30))
    games = app.do("backup.export", kept={})["games"]
    app.do("backup.handed_out", outcome=outcome, name="yacht.json", games=games)
    assert app.notices == notices
    assert bool(app.do("backup.panel")["reminder"]) == bool(notices)


@pytest.mark.parametrize(
    ("trouble", "room", "code"),
    [
        (None, True, None),
        (None, False, "storage_short"),
        ("storage_full", False, "storage_full"),
        ("storage_blocked", False, "storage_blocked"),
    ],
)
def test_a_warning_offers_a_backup(app, trouble, room, code):
    app.do("backup.check_storage", trouble=trouble, has_room=room)
    assert "history.tidy" in app.later
    assert app.notices == [code] * bool(code)
    remedies = [notice["remedy"]["hook"] for notice in app.changes["notices"]]
    assert remedies == ["remedy-backup"] * bool(code)


def test_a_backup_is_invited_while_there_are_no_games():
    assert App().do("backup.panel")["offer"] == {"id": "backup-offer"}
    assert App(*many_games(1)).do("backup.panel")["offer"] is None
