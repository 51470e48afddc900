import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from support.pages import MARKUP, before_last_box, download, notice, stored_games, total, upload
from tasks.samples import as_storage, many_games, saved_game
from yacht.app.services.backup_file import MAX_BYTES
from yacht.app.storage import codec
from yacht.app.vocabulary.players import Player
from yacht.rules import find

SAMPLES = Path(__file__).parent.parent / "samples"
XLSX_PARTS = ("worksheets/sheet1", "sharedStrings")
EARLIER = "2025-12-01T10:00:00+01:00"


def test_a_new_record_is_celebrated_and_counted_once(visitor):
    low, high = sorted((saved_game(1), saved_game(2)), key=total)
    game, box = before_last_box(high)
    table = visitor(as_storage(low, solo=game), reduced_motion="no-preference").open()
    table.number("record-meter")
    table.score(box)
    expect(table["result"]).to_contain_text(f"New record! Your best was {total(low)}")
    table.wait_for(".confetti")
    table.reload()["undo"].click()
    expect(table["result"]).to_have_count(0)
    table.score(box)
    table.go("#records")
    assert (table.number("games"), table.number("best")) == (2, total(high))
    assert table.number("average") == (total(low) + total(high)) / 2
    table["top"].get_by_role("link").first.click()
    table.page.wait_for_url(f"**#history={high.id}")


def test_the_record_the_average_and_the_top_ten_fit_a_phones_first_screen(visitor):
    rule_sets = ("generala", "yatzy", "yacht12", "generala:yacht=60,served=10")
    others = [saved_game(n, rules=rules, began=EARLIER) for n, rules in enumerate(rule_sets, 40)]
    pair = saved_game(30, seats=2, players=(Player(MARKUP), Player("W" * 20)))
    more = pair, saved_game(31, coached=True), saved_game(32, steps=3, status="abandoned")
    storage = as_storage(*many_games(12), *others, *more)
    table = visitor(storage, size=(360, 640), locale="es-ES").open("#records")
    assert table.number("games") == 12
    for shown in (table["best"], table["average"], table["top"], table["records-yacht13"]):
        expect(shown).to_be_in_viewport(ratio=1)
    expect(table["top"].get_by_role("link")).to_have_count(10)
    expect(table["people"]).to_contain_text(MARKUP)
    assert table.page.evaluate("document.documentElement.scrollWidth") == 360
    table["show-coached"].click()
    expect(table["coached-best"]).to_have_text(str(total(more[1])))
    table["records-yatzy"].click()
    expect(table["best"]).to_have_attribute("data-value", str(total(others[1])))


def test_erasing_empties_the_page_and_leaves_the_game_in_progress(visitor):
    storage = as_storage(*many_games(3), solo=saved_game(33, steps=1))
    table = visitor(storage | {"neighbour": "theirs"}).open("#records")
    table["erase"].click()
    table["decline"].click()
    assert len(stored_games(table)) == 4
    table["erase"].click()
    table["confirm"].click()
    expect(table["games"]).to_have_attribute("data-value", "0")
    expect(table["best"]).not_to_have_attribute("data-value", re.compile(""))
    expect(table["logbook"].get_by_role("link")).to_have_count(0)
    assert (len(stored_games(table)), table.storage()["neighbour"]) == (1, "theirs")


def test_a_backup_moves_everything_and_never_doubles(visitor, tmp_path):
    pair = saved_game(7, seats=2, players=(Player("=1+1"), Player("#N/A")))
    storage = as_storage(*many_games(3), pair, solo=saved_game(8, steps=1))
    source = visitor(storage, locale="es-ES").open("#records")
    source.speak("en")
    backup = download(source, source["export"])
    with ZipFile(BytesIO(download(source, source["export-sheet"]))) as book:
        cells, texts = (book.read(f"xl/{part}.xml").decode() for part in XLSX_PARTS)
    assert all(f"<t>{text}</t>" in texts for text in ("Total", "=1+1"))
    assert f'<c r="G2"><v>{total(many_games(1)[0])}</v>' in cells
    assert re.search(r'<c r="B2" s="\d+"><v>4\d{4}\.\d+</v>', cells)
    assert ("<t>#N/A</t>" in cells, "<f>" in cells) == (True, False)

    target = visitor(as_storage(many_games(1)[0]), locale="es-ES").open("#records")
    upload(target, backup.decode().replace("\n", "\r\n").encode("utf-16"), tmp_path)
    expect(target["news"]).to_contain_text("Added 4 games")
    assert [game for game in stored_games(target) if game.moves] == stored_games(source)
    upload(target, backup, tmp_path)
    expect(target["news"]).to_contain_text("5 were already here")
    target.go("#history")
    target["history"].get_by_role("link").first.click()
    target["resume"].click()
    target.wait_for("[data-rolls-left='2']")


def test_a_bad_file_names_its_cause_and_changes_nothing(visitor, tmp_path):
    table = visitor(as_storage(*many_games(2))).open("#records")
    backup = download(table, table["export"])
    table["file-saved"].click()
    table.page.wait_for_function("() => localStorage['yacht:settings']?.includes('gamesBackedUp')")
    before = table.storage()
    for content, code in [
        (backup[:-30], "backup_cut"),
        (b'{"name": "package"}', "backup_foreign"),
        (backup.replace(b'"version":1', b'"version":99', 1), "backup_newer"),
        (b"[" * 500_000, "backup_nested"),
        (b" " * (MAX_BYTES + 1), "backup_too_big"),
        (b"", "backup_empty"),
    ]:
        upload(table, content, tmp_path)
        expect(notice(table, code)).to_be_in_viewport()
        expect(table["notice"]).to_have_count(1)
        assert table.storage() == before
    cheat = json.loads(codec.write(saved_game(9))) | {"moves": "rLrL"}
    upload(table, json.dumps(json.loads(backup) | {"games": [cheat]}).encode(), tmp_path)
    expect(notice(table, "import_damaged_data")).to_contain_text("1 game")
    # The cached picture of the table is drawn again after any import that runs to its end.
    assert table.storage() | {"yacht:picture": ""} == before | {"yacht:picture": ""}


def test_five_thousand_games_fit(visitor):
    table = visitor(as_storage(*many_games(5000))).open()
    table.play_turns(1)
    table.go("#records")
    assert table.number("games") == 5000
    expect(table["notice"]).to_have_count(0)
    expect(table["backup-due"]).to_be_visible()
    assert len(json.loads(download(table, table["export"]))["games"]) == 5001
    table["file-saved"].click()
    expect(table["backup-due"]).to_have_count(0)


def test_persistence_is_asked_for_after_a_few_games(visitor):
    game, box = before_last_box(saved_game(5))
    spy = "navigator.storage.persist = async () => { document.body.dataset.persist = 'asked' }"
    table = visitor(as_storage(*many_games(2), solo=game), script=spy).open()
    expect(table.page.locator("[data-persist]")).to_have_count(0)
    table.score(box)
    table.wait_for("[data-persist]")


@pytest.mark.parametrize("sample", ["storage-1.json", "backup-1.json"])
def test_what_version_1_stored_opens_whole(visitor, sample, tmp_path):
    content = (SAMPLES / sample).read_bytes()
    if sample.startswith("storage"):
        table = visitor(json.loads(content)).open()
        assert (table.dice, table.held) == ((4, 4, 6, 5, 3), (1, 3))
        table.go("#records")
    else:
        table = visitor().open("#records")
        upload(table, content, tmp_path)
        expect(table["news"]).to_contain_text("8")
    expect(table.page.locator("html")).to_have_attribute("lang", "es")
    assert [table.number(hook) for hook in ("games", "best")] == [3, 240]
    expect(table.page.get_by_text("1 abandonada")).to_be_visible()
    expect(table["people"]).to_contain_text("Zoë")
    table.go("#history")
    expect(table["history"].get_by_role("listitem")).to_have_count(8)
    expect(table["notice"]).to_have_count(0)


def test_fifty_sets_of_house_rules_fit_a_phone(visitor):
    game = saved_game(1, rules="generala")
    ids = [f"generala:served_wins=no,double_yacht={101 + n}" for n in range(50)]
    games = [game._replace(id=f"a{n}", rules=find(id_), summary=None) for n, id_ in enumerate(ids)]
    table = visitor(as_storage(*games), size=(360, 640)).open("#records")
    expect(table["best"]).to_be_in_viewport()
    table["more-rules"].click()
    assert table.page.evaluate("document.documentElement.scrollWidth") == 360
    table[f"records-{find(ids[30]).id}"].click()
    expect(table["more-rules"]).to_contain_text("131")
    expect(table["best"]).to_be_in_viewport()
