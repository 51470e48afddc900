import json
from pathlib import Path

from playwright.sync_api import expect

from support.pages import download, notice, upload
from tasks.samples import as_storage, saved_game
from yacht.app.practice import schedule as progress

SAMPLE = (Path(__file__).parent.parent / "samples" / "practice-1.json").read_text().strip()


def kept(table):
    return progress.read(table.storage().get("yacht:practice"))


def test_a_round_is_stored_and_goes_through_a_backup(visitor, tmp_path):
    storage = as_storage(saved_game(1)) | {"yacht:practice": '{"version": 2}'}
    table = visitor(storage, size=(360, 640)).open("#practice")
    expect(notice(table, "newer_data")).to_be_visible()
    assert '{"version": 2}' in table.storage().values()

    sources, right = set(), 0
    for place in range(10):
        expect(table["drill"]).to_have_attribute("data-value", str(place))
        sources.add(table["drill"].get_attribute("data-source"))
        expect(table["reason"]).to_have_count(0)
        table.page.locator("[data-testid^=board-box][data-state=open]").last.press("Enter")
        right += table.number("verdict")
        expect(table["reason"]).to_be_in_viewport()
        expect(table["next"]).to_be_in_viewport()
        table["next"].press("Enter")
    assert sources == {"own", "new"}
    assert table.number("round-over") == right < 5
    assert table.number("due") == 10 - right
    practised = kept(table)

    table.reload()
    expect(table["drill"]).to_have_attribute("data-value", "0")
    table.go("#records")
    backup = json.loads(download(table, table["export"]))
    table.store({"yacht:practice": SAMPLE})
    upload(table, json.dumps(backup).encode(), tmp_path)
    expect(table["news"]).to_be_visible()
    assert kept(table) == practised | progress.read(SAMPLE)
