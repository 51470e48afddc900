import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.pages import before_last_box, download, notice, stored_games, upload
from tasks.samples import as_storage, saved_game
from yacht import playbook, review
from yacht.app.services.practice import schedule
from yacht.app.storage import summary
from yacht.app.storage.shelf import ROOM_FOR_PLAY

SAMPLE = (Path(__file__).parent.parent / "samples" / "practice-1.json").read_text().strip()
ONE_GRADED = "() => Object.values(localStorage).filter((v) => v.includes('\"grade\"')).length > 0"
FILL_STORAGE = """(spare) => {
  localStorage.spare = "x".repeat(spare);
  let count = 0;
  for (let size = 2 ** 20; size > 100; size /= 2) {
    try { for (;;) localStorage[`filler${count++}`] = "x".repeat(size); } catch {}
  }
  localStorage.removeItem("spare");
}"""


def kept(table):
    return schedule.read(table.storage().get("yacht:practice"))


def test_a_round_outlasts_leaving_the_page_and_goes_through_a_backup(visitor, tmp_path):
    storage = as_storage(saved_game(1)) | {"yacht:practice": '{"version": 2}'}
    table = visitor(storage, size=(360, 640)).open("#practice")
    expect(notice(table, "newer_data")).to_be_visible()
    assert '{"version": 2}' in table.storage().values()

    right = 0
    for place in range(10):
        expect(table["drill"]).to_have_attribute("data-value", str(place))
        expect(table["verdict"]).to_have_count(0)
        table.page.locator("[data-testid^=board-box][data-state=open]").last.press("Enter")
        right += table.number("verdict")
        expect(table["next"]).to_be_in_viewport()
        if place == 2:
            table.go("#rules")
            table.page.go_back()
        if place == 4:
            table.reload()
        table["next"].press("Enter")
    assert table.number("round-over") == right < 5
    practised = kept(table)
    assert len(practised) >= 10 - right

    table.go("#records")
    backup = json.loads(download(table, table["export"]))
    table.store({"yacht:practice": SAMPLE})
    upload(table, json.dumps(backup).encode(), tmp_path)
    expect(table["news"].filter(has_text="already here")).to_be_visible()
    assert kept(table) == practised | schedule.read(SAMPLE)


def test_a_run_outlasts_a_reload_and_its_link_gives_a_friend_the_same_puzzles(visitor):
    table, seen = visitor(size=(360, 640)).open("#run"), []
    while not table["round-over"].count():
        expect(table["drill"]).to_have_attribute("data-value", str(len(seen)))
        expect(table["board-die-0"]).to_be_in_viewport(ratio=1)
        seen.append(table["board"].locator(".paper").inner_text())
        table.page.locator("[data-testid^=board-box][data-state=open]").last.press("Enter")
        expect(table["next"]).to_be_in_viewport()
        if len(seen) == 1:
            table.reload()
        table["next"].press("Enter")
        expect(table["next"]).to_have_count(0)
    assert table.number("round-over") == len(seen) - 3
    table["share"].click()
    link = table["share-link"].get_attribute("data-value")
    table.page.evaluate("localStorage.removeItem('yacht:runs')")
    table.page.goto(link)
    table.reload()
    assert table.number("drill") == 0
    assert table["board"].locator(".paper").inner_text() == seen[0]


def test_on_a_phone_a_review_shows_the_dice_at_once_and_each_mark_opens_its_own_move(visitor):
    game = saved_game(1)
    table = visitor(as_storage(game), size=(360, 640)).open(f"#review={game.id}")
    expect(table["board-die-0"]).to_be_in_viewport(ratio=1)
    costs = [made.cost for made in review.decisions(game.replay(), 0)]
    for place, at in enumerate([at for at, cost in enumerate(costs) if cost >= 1]):
        mark = table["mark"].nth(place)
        mark.evaluate("mark => mark.scrollIntoView({block: 'center'})")
        # A key ends the rest after the last tap.
        table.page.keyboard.press("Shift")
        box = mark.bounding_box()
        table.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(table["decision"]).to_have_attribute("data-value", str(at))


def test_an_ending_is_graded_at_once_and_can_still_be_undone(visitor):
    games = saved_game(1), saved_game(2)
    unfinished, box = before_last_box(games[1])
    table = visitor(as_storage(games[0], solo=unfinished)).open()
    for _ in range(2):
        table.score(box)
        table.page.wait_for_function(ONE_GRADED)
        table["undo"].click()
        expect(table["result"]).to_have_count(0)
    table.score(box)
    table.go("#progress")
    loss = sum(review.review(game.replay()).loss for game in games) / 2
    assert table.number("skill") == pytest.approx(254.59 - loss, abs=0.1)
    prices = [table.number(f"lesson-{place}") for place in range(len(playbook().lessons))]
    assert sum(prices) + table.number("fine-points") == pytest.approx(loss, abs=0.3)
    assert all(summary.of(game).grade for game in stored_games(table))
    table.page.locator("[data-state=next] [data-testid^=example]").click()
    table.wait_for("[data-testid=board]")


def test_grades_stay_in_memory_when_play_needs_the_room(visitor):
    table = visitor(as_storage(saved_game(1), saved_game(2))).open("#rules")
    table.page.evaluate(FILL_STORAGE, ROOM_FOR_PLAY // 2)
    table.go("#progress")
    assert table.number("fine-points") > 0
    assert [summary.of(game).loss for game in stored_games(table)] == [None, None]
