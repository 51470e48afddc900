"""What surrounds every page: dialogs and Back, languages, the help, and printing."""

import re

from playwright.sync_api import expect

from support.pages import HOLD_THE_ENGINE, against, notice, settings, stored_games
from tasks.samples import as_storage, saved_game

# What Chrome's translator does to a page.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate))
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: "translated" }));
}"""


def test_back_closes_a_dialog_and_a_closed_one_costs_no_extra_back(table):
    table.go("records")
    table.go("")
    table.roll()
    dialog = table.page.locator("dialog[open]")
    for hook in ("new-game", "explain-chance"):
        table[hook].press("Enter")
        expect(dialog).to_be_visible()
        table.page.evaluate("history.back()")
        expect(dialog).to_have_count(0)
        expect(table["game"]).to_have_attribute("data-rolls-left", "2")
    table.from_menu("settings")
    table["close"].press("Enter")
    table.page.evaluate("history.back()")
    table.wait_for("[data-page=records]")


def test_a_computer_waits_behind_any_dialog(visitor):
    game = against("easy", steps=0)
    table = visitor(as_storage(group=game._replace(moves="rA")) | settings(mode="group"))
    table.page.clock.install()
    table.open()
    expect(table["skip"]).to_be_visible()
    table["explain-chance"].press("Enter")
    expect(table["explanation"]).to_be_visible()
    stored = table.storage()[f"yacht:game:{game.id}"]
    table.page.clock.run_for(10_000)
    table.page.wait_for_timeout(300)
    assert table.storage()[f"yacht:game:{game.id}"] == stored
    table.page.keyboard.press("Escape")
    table.page.wait_for_function(
        "([key, text]) => localStorage[key] !== text", arg=[f"yacht:game:{game.id}", stored]
    )


def test_the_page_follows_the_game_after_a_translator_has_run(table):
    table.roll()
    table.page.evaluate(TRANSLATE)
    table.score("chance")
    expect(table["total-0"]).to_have_text(str(int(table.number("box-0-chance", "points"))))
    table.go("rules")
    expect(table.page.locator("article")).to_be_visible()
    table.page.evaluate(TRANSLATE)
    expect(table.page.locator("article")).to_contain_text("translated")


def test_only_the_language_in_use_is_downloaded_and_a_missing_one_says_so(visitor, host):
    table = visitor(locale="es-MX").open()
    expect(table["roll"]).to_contain_text("Tirar dados")
    fetched = [re.sub(r"-\w+\.txt", "", path) for path, _ in host.sent if "texts/" in path]
    assert fetched == ["texts/es-first", "texts/es-rest"]

    host.faults["texts/en-rest"] = "portal"
    table.from_menu("settings")
    table["language-en"].press("Enter")
    expect(notice(table, "language_missing")).to_be_visible()
    expect(table["roll"]).to_contain_text("Tirar dados")
    host.faults.clear()
    table.speak("en")
    expect(table.reload()["roll"]).to_contain_text("Roll dice")


def test_a_first_visit_from_argentina_rolls_generala_before_python_and_keeps_it(visitor):
    table = visitor(script=HOLD_THE_ENGINE, locale="es-AR")
    table.page.goto(table.url)
    expect(table["prompt"]).to_contain_text("11 casillas. ¡Tirá los dados!")
    table.roll()
    dice = table.dice
    table.page.evaluate("release()")
    assert table.ready().dice == dice
    table.score("double_yacht")
    (game,) = stored_games(table)
    assert game.rules.id == "generala"


def test_the_help_can_be_reached_and_read_with_scripts_off(visitor):
    page = (table := visitor(java_script_enabled=False)).page
    page.goto(table.url)
    page.locator("a[href^='help/es/']").click()
    expect(page.locator("h1")).to_have_text("Cómo se juega")
    page.locator("[data-rules=generala] summary").click()
    expect(page.locator("[data-rules=generala] table")).to_be_visible()


def test_a_finished_game_of_six_prints_whole_on_one_page(visitor):
    game = saved_game(1, seats=6, rules="yatzy", status="finished")
    table = visitor(as_storage(group=game), size=(360, 640), color_scheme="dark").open()
    table.page.evaluate("id => history.replaceState({ bookmark: { id } }, '')", game.id)
    expect(table.reload()["result"]).to_be_visible()
    assert table.page.pdf().count(b"/Type /Page\n") == 1
    table.page.emulate_media(media="print")
    totals = [str(card.total) for card in game.position.cards]
    expect(table["printed"].locator("tr").last.locator("td")).to_have_text(totals)
    expect(table["printed"]).to_have_css("color", "rgb(0, 0, 0)")
    expect(table["menu"]).to_be_hidden()
