"""Updating a real build of the first release. It needs git's history, so it runs only by name."""

import pytest
from playwright.sync_api import expect

from support.pages import another_tab, stored_games
from tasks import earlier
from tasks.shell import DIST

CHECK_FOR_UPDATE = "async () => { await (await navigator.serviceWorker.ready).update() }"
BUILD = "document.documentElement.dataset.build"


@pytest.fixture
def service_workers():
    return "allow"


def position(table):
    return table.dice, table.held, table.number("game", "round"), table.number("total-0")


def test_an_update_with_a_game_in_progress_and_an_old_tab_open(visitor, host):
    host.root = earlier.site(earlier.FIRST_RELEASE)
    old = visitor().open().offline_ready()
    old.play_turns(13)
    best = old.number("total-0")
    old["rematch"].click()
    old.wait_for("[data-round='1']")
    old.play_turns(2)
    old.roll()
    old.toggle(3)
    left, old_build = position(old), old.page.evaluate(BUILD)

    host.root, host.sent = DIST, []
    old.page.evaluate(CHECK_FOR_UPDATE)
    expect(old["news"]).to_contain_text("new version")
    assert [sent.path for sent in host.sent if "runtime/pyodide" in sent.path] == []
    host.stop()
    old.page.context.set_offline(True)

    # Both versions play the same game in turn.
    new = another_tab(old).offline_ready()
    assert new.page.evaluate(BUILD) != old_build
    assert position(new) == left
    new.score()
    old.wait_for("[data-round='4']")
    old.play_turns(1)
    new.wait_for("[data-round='5']")
    assert position(new) == position(old)

    # The old one must leave alone what it cannot read.
    new.go("#seed=demo&rules=generala")
    new.wait_for("[data-testid=box-0-double_yacht]")
    new.play_turns(1)
    (generala,) = [game for game in stored_games(new) if game.rules.id == "generala"]
    old.roll()
    left = position(old)
    assert generala in stored_games(old)

    new.page.close()
    old.page.get_by_role("button", name="Update now").click()
    old.wait_for(f"html:not([data-build='{old_build}'])[data-offline=ready]")
    assert position(old) == left
    assert generala in stored_games(old)
    old["hint"].click()
    old["confirm"].click()
    expect(old["advice"]).to_be_visible()
    old.go("#records")
    assert (old.number("games"), old.number("best")) == (1, best)
    expect(old["notice"]).to_have_count(0)
