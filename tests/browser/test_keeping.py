"""The spare copy, a backup without Python, and profiles."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.pages import FILL_STORAGE, another_tab, download, notice, stored_games, upload
from tasks.samples import as_storage, many_games, saved_game

SPARE = """() => new Promise((resolve) => {
  indexedDB.open("yacht-spare").onsuccess = ({ target: { result: database } }) => {
    const request = database.transaction("values").objectStore("values").getAllKeys();
    request.onsuccess = () => { database.close(); resolve(request.result) };
  };
})"""
ONE_BY_ONE = "Object.keys(localStorage).forEach((key) => localStorage.removeItem(key))"


def neighbour_of(table):
    page = table.page.context.new_page()
    page.goto(table.url + "notices.txt")
    return page


def until_copied(table, games):
    """Wait until the spare copy has so many games."""
    table.page.wait_for_function("() => localStorage['yacht@spare']")
    for _ in range(100):
        if sum(":game:" in key for key in table.page.evaluate(SPARE)) == games:
            return
        table.page.wait_for_timeout(100)
    raise AssertionError(table.page.evaluate(SPARE))


def loading(table, hook):
    with table.page.expect_event("load"):
        table[hook].click()
    table.ready()


def add_profile(table, name):
    table["profiles"].click()
    table["profile-name"].fill(name)
    loading(table, "profile-add")


def test_a_wipe_is_undone_whenever_it_comes_and_an_erase_never(visitor):
    table = visitor(as_storage(*many_games(3))).open()
    table.roll()
    dice, games, neighbour = table.dice, stored_games(table), neighbour_of(table)
    until_copied(table, 4)
    for wipe in ("localStorage.clear()", ONE_BY_ONE):
        neighbour.evaluate(wipe)
        notice(table, "put_back").get_by_role("button", name="Close").click()
        assert (table.dice, stored_games(table)) == (dice, games)

    table.page.goto("about:blank")
    neighbour.evaluate("localStorage.clear()")
    expect(notice(table.open(), "put_back")).to_be_visible()
    table.wait_for("[data-rolls-left='2']")
    assert (table.dice, stored_games(table)) == (dice, games)

    # As a tab of an earlier release deletes a game.
    neighbour.evaluate("id => localStorage.removeItem('yacht:game:' + id)", games[0].id)
    until_copied(table, 3)
    table.go("#records")
    table["erase"].click()
    table["confirm"].click()
    expect(table["games"]).to_have_attribute("data-value", "0")
    left = stored_games(table)
    # No event tells a tab of what it did itself.
    table.page.evaluate("localStorage.clear()")
    table.go("#history")
    table.page.wait_for_function("() => localStorage['yacht@spare']")
    assert stored_games(table) == left


def test_games_that_have_no_room_stay_in_the_spare_copy(visitor):
    table = visitor(as_storage(*many_games(3))).open("#records")
    until_copied(table, 3)
    table.page.goto(table.url + "notices.txt")
    table.page.evaluate("localStorage.clear()")
    table.page.evaluate(FILL_STORAGE, 900)
    expect(notice(table.open("#records"), "storage_full")).to_be_visible()
    expect(table["games"]).to_have_attribute("data-value", "3")
    table.page.once("dialog", lambda dialog: dialog.accept())
    table.page.goto(table.url + "notices.txt")
    table.page.evaluate("delete localStorage.filler")
    expect(notice(table.open("#records"), "put_back")).to_be_visible()
    assert len(stored_games(table)) == 3


@pytest.mark.parametrize("fault", ["missing", "no WebAssembly"])
def test_without_python_a_backup_is_saved_and_imports(visitor, host, tmp_path, fault):
    storage = as_storage(*many_games(3), solo=saved_game(8, steps=1))
    script = None if fault == "missing" else "delete window.WebAssembly"
    broken = visitor(storage, script, cold=True)
    host.faults["pyodide.asm.wasm"] = "missing"
    broken.page.goto(broken.url)
    backup = download(broken, broken["rescue"])
    host.faults.clear()
    table = visitor().open("#records")
    expect(table["restore-offer"]).to_be_in_viewport()
    upload(table, backup, tmp_path)
    expect(table["news"]).to_contain_text("Added 4 games")
    assert [game.moves for game in stored_games(table)] == [g.moves for g in stored_games(broken)]
    expect(table["restore-offer"]).to_have_count(0)


def test_each_profile_has_its_own_games_in_its_own_tabs(visitor):
    first = visitor(as_storage(*many_games(2)), size=(360, 640)).open("#records")
    expect(first["profile"]).to_have_count(0)
    second = another_tab(first, "#records")
    add_profile(second, "Luis")
    assert (second.number("games"), second.page.url) == (0, second.url + "#records")
    expect(second["profile"]).to_have_text("Luis")
    expect(first["profile"]).to_have_text("Player 1")
    second.go("#")
    second.roll()
    dice = second.dice
    assert first.reload().number("games") == 2

    # A link opens in the profile last chosen, and comes along to the right one.
    linked = another_tab(first, "#seed=demo")
    expect(linked["profile"]).to_have_text("Luis")
    linked["profile"].click()
    loading(linked, "profile-0")
    linked.roll()
    assert linked.dice == (1, 6, 6, 5, 5)
    assert len(stored_games(first)) == 3
    linked.page.close()

    until_copied(first, 4)
    neighbour_of(first).evaluate("localStorage.clear()")
    for table in (first, second):
        expect(notice(table, "put_back")).to_be_visible()
    assert (first.number("games"), second.reload().dice) == (2, dice)

    first["profiles"].click()
    first["profile-remove"].click()
    assert len(json.loads(download(first, first["backup-first"]))["games"]) == 3
    first["profiles"].click()
    first["profile-remove"].click()
    loading(first, "confirm")
    assert (first.number("games"), stored_games(first)) == (0, [])
    until_copied(first, 1)
    for table in (first, second):
        expect(table["profile"]).to_have_count(0)


def test_the_sample_of_version_4_opens_whole_in_both_profiles(visitor):
    sample = json.loads((Path(__file__).parents[1] / "samples/storage-4.json").read_text("utf-8"))
    table = visitor(sample).open("#history")
    expect(table["history-count"]).to_have_text("5 games")
    table["profile"].click()
    table["profile-1"].click()
    expect(table["profile"]).to_have_text("Luis")
    table.ready().go("#records")
    assert table.number("best") == 210
