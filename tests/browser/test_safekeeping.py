"""Nothing is lost: to storage that fails, to damage, to a second tab or to a dead worker."""

import json

import pytest
from playwright.sync_api import expect

from support.pages import another_tab, before_last_box, download, notice, stored_games, total
from tasks.samples import as_storage, many_games, saved_game

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError") },
})"""
FILL_STORAGE = """(spare) => {
  localStorage.spare = "x".repeat(spare);
  let filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler } catch {}
  }
  delete localStorage.spare;
}"""
DEAF_TO_OTHER_TABS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
NOTE_THE_LINK_SLOT_AFTER_EACH_WRITE = """() => {
  window.seen = [];
  for (const name of ["setItem", "removeItem"]) {
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (...args) {
      write.apply(this, args);
      const { id } = JSON.parse(this["yacht:slot:link"]);
      seen.push(JSON.parse(this[`yacht:game:${id}`] ?? "{}").status ?? "missing");
    };
  }
}"""
DIE_ON_WHAT_NEEDS_A_TABLE = """const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.request?.includes("warm_up")) return;
  postMessage.call(this, message.needs?.length ? { ...message, needs: null } : message);
}"""


def backed_up(table, code):
    button = notice(table, code).get_by_role("button", name="Download a backup")
    return json.loads(download(table, button))["games"]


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
    table.play_turns(12)
    assert len(backed_up(table, "storage_full")[0]["moves"]) == 26
    assert stored_games(table)[0].status == "playing"
    table.page.evaluate("delete localStorage.filler")
    table["rematch"].click()
    expect(table["notice"]).to_have_count(0)
    assert table.reload().number("game", "round") == 1
    assert stored_games(table)[0].is_complete


def test_when_room_runs_short_a_backup_is_offered(visitor):
    game, box = before_last_box(saved_game(1))
    table = visitor(as_storage(solo=game)).open()
    table.page.evaluate(FILL_STORAGE, 50_000)
    table.score(box)
    assert len(backed_up(table, "storage_short")) == 1


def test_damaged_and_newer_games_are_kept_and_harm_no_other(visitor):
    sound, cut, newer = many_games(3)
    playing = saved_game(9, steps=2)
    broken = {
        f"yacht:game:{cut.id}": cut.as_text()[:-9],
        f"yacht:game:{newer.id}": json.dumps(newer.as_json() | {"version": 2}),
        f"yacht:game:{playing.id}": playing._replace(moves="rZ").as_text(),
    }
    table = visitor(as_storage(sound, solo=playing) | broken).open()
    expect(notice(table, "damaged_data")).to_be_visible()
    expect(notice(table, "newer_data")).to_be_visible()
    table.play_turns(1)
    table.go("#records")
    assert (table.number("games"), table.number("best")) == (1, total(sound))
    expect(notice(table, "unreadable")).to_contain_text("3 games")
    table["erase"].click()
    table["confirm"].click()
    expect(table["games"]).to_have_attribute("data-value", "0")
    assert table.storage().items() >= broken.items()


@pytest.mark.parametrize("text", ["{oops", "null", '{"version": 2, "id": 1}'])
def test_when_every_stored_value_is_unreadable(table, text):
    table.roll()
    table["language"].click()
    keys = list(table.storage())
    table.store(dict.fromkeys(keys, text))
    table.reload().play_turns(1)
    expect(table["notice"].first).to_be_visible()
    assert list(table.storage().values()).count(text) == len(keys) == 4


def test_stored_values_of_the_wrong_shape_do_no_harm(table):
    table.roll()
    dice, picture = table.dice, json.loads(table.storage()["yacht:picture"])
    odd = {
        "version": 1,
        "players": [7],
        "language": "xx",
        "slot": "none",
        "mode": "group!",
        "sound": 1,
    }
    table.store({"yacht:settings": json.dumps(odd)})
    table.store({"yacht:picture": json.dumps(picture | {"table": {"seats": [None], "held": 1}})})
    assert table.reload().dice == dice


def test_a_second_tab_follows_the_first(table):
    other = another_tab(table)
    table.roll()
    other.wait_for("[data-rolls-left='2']")
    assert other.dice == table.dice
    other.score()
    table.wait_for("[data-round='2']")
    table.go("#seed=one")
    table.wait_for("[data-round='1']")
    table.roll()
    # A write takes a moment to reach the other tab's process.
    other.page.wait_for_function(
        "text => Object.values(localStorage).includes(text)", arg=stored_games(table)[-1].as_text()
    )
    other.go("#seed=two")
    table.page.wait_for_url("**/#seed=two*")
    assert [game.status for game in stored_games(other)] == ["playing", "abandoned", "playing"]


@pytest.mark.parametrize("moves", ["", "r"], ids=["dropped", "abandoned"])
def test_another_tab_never_finds_a_slot_empty_while_its_game_is_replaced(visitor, moves):
    table = visitor().open("#seed=one")
    table.play(moves)
    table.page.evaluate(NOTE_THE_LINK_SLOT_AFTER_EACH_WRITE)
    table.go("#seed=two")
    table.page.wait_for_function("() => seen.length >= 3")
    assert set(table.page.evaluate("seen")) == {"playing"}
    assert stored_games(table)[-1].seed == "two"


def test_a_tab_that_is_behind_catches_up_instead_of_moving(visitor):
    game, box = before_last_box(saved_game(1))
    table = visitor(as_storage(solo=game), script=DEAF_TO_OTHER_TABS).open()
    behind = another_tab(table)
    table.score(box)
    table["rematch"].click()
    table.wait_for("[data-round='1']")
    table.play_turns(1)
    behind[f"box-0-{box}"].click()
    behind.wait_for("[data-round='2']")
    behind.go("#records")
    assert behind.number("games") == 1
    assert [len(game.replay().steps) for game in stored_games(table)][1:] == [2]


def test_two_tabs_finish_two_games_and_both_are_kept(visitor):
    solo, box = before_last_box(saved_game(1))
    linked, linked_box = before_last_box(saved_game(2, origin="link"))
    table = visitor(as_storage(solo=solo, link=linked)).open()
    other = another_tab(table, f"#seed={linked.seed}")
    table[f"box-0-{box}"].dispatch_event("click")
    other.score(linked_box)
    expect(table["result"]).to_be_visible()
    table.go("#records")
    expect(table["history"].get_by_role("listitem")).to_have_count(2)
    assert [game.is_complete for game in stored_games(table)] == [True, True]


@pytest.mark.parametrize(
    "death",
    ["self.close()", "for (;;);", "null.x"],
    ids=["closed", "hung", "crashed"],
)
def test_a_dead_worker_is_replaced_and_the_game_goes_on(visitor, death):
    table = visitor().open("#seed=demo")
    table.roll()
    table.toggle(1)
    with table.page.expect_worker():
        table.page.workers[0].evaluate(f"() => {{ self.onmessage = () => {{ {death} }} }}")
        table.page.keyboard.press("r")
    table.wait_for("[data-rolls-left='1']")
    assert stored_games(table)[0].moves == "rr2"
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()


def test_a_request_that_kills_every_worker_is_given_up_with_a_notice(visitor):
    table = visitor(script=DIE_ON_WHAT_NEEDS_A_TABLE).open("#analysis")
    table["analyse"].click()
    expect(notice(table, "engine_fault")).to_be_visible()
