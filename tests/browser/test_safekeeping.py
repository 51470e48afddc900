"""Nothing is lost: to storage that fails, to damage, to a second tab or to a dead worker."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect

from support.pages import (
    FILL_STORAGE,
    another_tab,
    before_last_box,
    download,
    notice,
    stored_games,
    total,
    upload,
)
from tasks.samples import as_storage, many_games, saved_game
from yacht.app.pages.backup.upkeep import AMPLE_ROOM
from yacht.app.storage import codec

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError") },
})"""
DEAF_TO_OTHER_TABS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
DIE_ON_AN_ANALYSIS = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  const isFatal = message.call?.includes("analysis.analyse");
  postMessage.call(this, isFatal ? { ...message, call: "{" } : message);
}"""
NOTE_OPERATIONS = """window.asked = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.call) asked.push([JSON.parse(message.call).op, message.call.length]);
  postMessage.call(this, message);
}"""


def backed_up(table, code):
    button = notice(table, code).get_by_role("button", name="Save a backup")
    return json.loads(download(table, button))["games"]


def asks_before_a_reload(table):
    """If it does, the player stays."""
    asked = []
    table.page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    table.page.evaluate("window.isOld = true; setTimeout(() => location.reload())")
    while not asked:
        with suppress(Error):
            if not table.page.evaluate("window.isOld"):
                break
    return asked == ["beforeunload"]


def test_with_storage_blocked_the_game_goes_on_in_memory(visitor):
    table = visitor(script=BLOCK_STORAGE).open()
    table.play_turns(13)
    table.go("#records")
    assert table.number("games") == 1
    assert [game["status"] for game in backed_up(table, "storage_blocked")] == ["closed"]


def test_with_storage_full_saving_starts_again_when_it_can(table):
    table.roll()
    table.page.evaluate(FILL_STORAGE, 0)
    table.score()
    # The filling leaves a few characters, and a turn takes two.
    table.play_turns(3)
    notice(table, "storage_full").get_by_role("button", name="Close").click()
    table.play_turns(9)
    # The notice is back, since a whole game is now at stake.
    assert len(backed_up(table, "storage_full")[0]["moves"]) == 26
    assert stored_games(table)[0].status == "playing"
    assert asks_before_a_reload(table)
    table.page.evaluate("delete localStorage.filler")
    table["rematch"].click()
    table.wait_for("[data-round='1']")
    expect(table["notice"]).to_have_count(0)
    assert not asks_before_a_reload(table)
    assert table.ready().number("game", "round") == 1
    assert stored_games(table)[0].is_complete


def test_a_finished_game_in_memory_outlasts_a_second_tabs_older_copy(visitor):
    whole = saved_game(1)
    game, box = before_last_box(whole)
    table = visitor(as_storage(solo=game)).open()
    other = another_tab(table)
    table.page.evaluate(FILL_STORAGE, 0)
    table.score(box)
    expect(notice(table, "storage_full")).to_be_visible()
    older = codec.write(saved_game(1, steps=3))
    # In one go, or the first tab may use the room to save its game, and hold nothing in memory.
    make_room_and_store = "entry => { delete localStorage.filler; localStorage.setItem(...entry) }"
    other.page.evaluate(make_room_and_store, [f"yacht:game:{game.id}", older])
    expect(other["result"]).to_be_visible()
    expect(table["result"]).to_be_visible()
    assert stored_games(table)[0].moves == whole.moves


def test_an_import_that_does_not_fit_says_so_and_play_goes_on(visitor, tmp_path):
    games = many_games(200)
    content = {"format": "yacht-backup", "version": 1, "games": list(map(codec.as_json, games))}
    table = visitor().open("#records")
    table.page.evaluate(FILL_STORAGE, 130_000)
    upload(table, json.dumps(content).encode(), tmp_path)
    expect(notice(table, "import_no_room")).to_be_visible()
    fitted = len(stored_games(table))
    assert 30 < fitted < 70
    expect(table["news"]).to_have_text(f"Added {fitted} games.")
    expect(notice(table, "import_no_room")).to_contain_text(f"{200 - fitted} games")
    assert table.reload().number("games") == fitted
    table.go("#")
    table.play_turns(1)
    assert len(stored_games(table)) == fitted + 1


def test_when_room_runs_short_a_backup_is_offered_and_no_game_goes(visitor):
    game, box = before_last_box(saved_game(999))
    table = visitor(as_storage(*many_games(200), solo=game)).open()
    table.page.evaluate(FILL_STORAGE, AMPLE_ROOM - 10_000)
    table.score(box)
    assert len(json.loads(download(table, table["remedy-backup"]))["games"]) == 201
    assert len(stored_games(table)) == 201


def test_what_version_2_stored_opens_whole(visitor):
    sample = json.loads((Path(__file__).parents[1] / "samples/storage-2.json").read_text("utf-8"))
    table = visitor(sample).open()
    assert (table.dice, table.held) == ((4, 1, 3, 2, 5), (1, 4))
    expect(table.page.locator("html[lang=es][data-theme=dark]")).to_have_css("font-size", "20px")
    table.go("#analysis")
    expect(table["field-two_pairs"]).to_have_value("18")
    table.go("#history")
    expect(table["history"]).to_contain_text("Luis")
    table.go("#practice")
    expect(table["drill"]).to_be_visible()
    expect(table["notice"]).to_have_count(0)
    # A grade is a cache, which this version works out again.
    before, after = (
        {
            key: re.sub(r',"(grade":"[^"]*"|round_losses":\[.*?\])', "", text)
            for key, text in entries.items()
        }
        for entries in (sample, table.storage())
    )
    assert before.items() <= after.items()


def test_damaged_and_newer_games_are_kept_and_harm_no_other(visitor):
    sound, cut, newer = many_games(3)
    playing = saved_game(9, steps=2)
    broken = {
        f"yacht:game:{cut.id}": codec.write(cut)[:-9],
        f"yacht:game:{newer.id}": json.dumps(codec.as_json(newer) | {"version": 5}),
        f"yacht:game:{playing.id}": codec.write(playing._replace(moves="rZ")),
    }
    table = visitor(as_storage(sound, solo=playing) | broken).open()
    expect(notice(table, "damaged_data")).to_be_visible()
    expect(notice(table, "newer_data")).to_be_visible()
    table.play_turns(1)
    table.go("#records")
    assert (table.number("games"), table.number("best")) == (1, total(sound))
    table["erase"].click()
    table["confirm"].click()
    expect(table["games"]).to_have_attribute("data-value", "0")
    assert table.storage().items() >= broken.items()


@pytest.mark.parametrize("text", ["{oops", '{"version": 5, "id": 1}'])
def test_when_every_stored_value_is_unreadable(table, text):
    table.roll()
    keys = [*(key for key in table.storage() if key.startswith("yacht:")), "yacht:early:new"]
    table.store(dict.fromkeys(keys, text))
    table.reload().play_turns(1)
    expect(table["notice"].first).to_be_visible()
    assert list(table.storage().values()).count(text) == len(keys) == 5


def test_stored_values_of_the_wrong_shape_do_no_harm(table):
    table.roll()
    dice, picture = table.dice, json.loads(table.storage()["yacht:picture"])
    odd = {"version": 1, "slot": "solo", "language": "xx", "theme": "pink", "textSize": -5}
    table.store({"yacht:settings": json.dumps(odd | {"sound": 1})})
    picture["seated"]["shown"]["table"] |= {"seats": [None], "held": 1}
    table.store({"yacht:picture": json.dumps(picture)})
    assert table.reload().dice == dice


def test_a_second_tab_follows_the_first_without_reading_the_history_again(visitor):
    table = visitor(as_storage(*many_games(150)), script=NOTE_OPERATIONS).open()
    other = another_tab(table)
    table.roll()
    other.wait_for("[data-rolls-left='2']")
    assert other.dice == table.dice
    other.score()
    table.wait_for("[data-round='2']")
    other.page.wait_for_function("() => asked.filter(([op]) => op === 'goals.stakes').length > 1")
    other.page.wait_for_timeout(600)
    other.page.evaluate("asked.length = 0")
    table.play_turns(2)
    other.page.wait_for_function("() => asked.some(([op]) => op === 'history.index')")
    other.wait_for("[data-round='4']")
    assert max(size for _, size in other.page.evaluate("asked")) < 3000

    # The catching up that those moves set off comes 200 ms after the last, and must be over.
    other.page.wait_for_timeout(600)
    # A table that is not yet rolled in looks for a game on its dice only when one is written.
    other.go("#daily")
    other.wait_for("[data-round='1']")
    other.page.evaluate("asked.length = 0")
    table.play_turns(1)
    other.page.wait_for_function("() => asked.some(([op]) => op === 'history.index')")
    assert "games.follow" not in dict(other.page.evaluate("asked"))
    table.go("#daily")
    table.wait_for("[data-round='1']")
    table.roll()
    other.wait_for("[data-rolls-left='2']")


def test_a_tab_that_is_behind_catches_up_instead_of_moving(visitor):
    game, box = before_last_box(saved_game(1))
    table = visitor(as_storage(solo=game), script=DEAF_TO_OTHER_TABS).open()
    behind = another_tab(table, "#records")
    assert behind.number("games") == 0
    behind.go("")
    # The meter comes once the game is open, which would otherwise find the other tab's move.
    behind.wait_for("[data-testid=record-meter]")
    table.score(box)
    table["rematch"].click()
    table.wait_for("[data-round='1']")
    table.play_turns(1)
    before = [game.moves for game in stored_games(table)]
    behind[f"box-0-{box}"].click()
    expect(behind["result"]).to_be_visible()
    behind.go("#records")
    assert behind.number("games") == 1
    assert [game.moves for game in stored_games(table)] == before


def test_two_tabs_finish_two_games_and_both_are_kept(visitor):
    solo, box = before_last_box(saved_game(1))
    linked, linked_box = before_last_box(saved_game(2, origin="link"))
    table = visitor(as_storage(solo=solo, link=linked)).open()
    other = another_tab(table, f"#seed={linked.seed}")
    table[f"box-0-{box}"].dispatch_event("click")
    other.score(linked_box)
    expect(table["result"]).to_be_visible()
    table.go("#history")
    expect(table["history"].get_by_role("listitem")).to_have_count(2)
    assert [game.is_complete for game in stored_games(table)] == [True, True]


@pytest.mark.parametrize(
    "death",
    ["self.close()", "for (;;);", "null.x"],
    ids=["closed", "hung", "crashed"],
)
def test_a_dead_worker_is_replaced_and_the_game_goes_on(visitor, death):
    table = visitor().open("#seed=demo")
    table.wait_for("[data-testid=record-meter]")
    table.roll()
    table.toggle(1)
    # If the meter's request is the one that hangs, the page waits 45 s, as for any slow job.
    with table.page.expect_worker(timeout=60_000):
        table.page.workers[0].evaluate(f"() => {{ self.onmessage = () => {{ {death} }} }}")
        table.page.keyboard.press("r")
    table.wait_for("[data-rolls-left='1']")
    assert stored_games(table)[0].moves == "rr2"
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()


def test_a_request_that_kills_every_worker_is_given_up_with_a_notice(visitor):
    table = visitor(script=DIE_ON_AN_ANALYSIS).open("#analysis")
    table["analyse"].click()
    expect(notice(table, "engine_fault")).to_be_visible()
