"""Keyboards, screen readers, small screens and large text."""

import pytest
from playwright.sync_api import expect

from support.pages import before_last_box, focused, settings
from tasks.samples import as_storage, many_games, saved_game
from tasks.tools import NODE_MODULES
from yacht.app.players import Player

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(({ id, nodes }) =>
  nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
LAYOUT_FAULTS = """() => {
  const faults = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push(`the page scrolls sideways to ${scrollWidth}`);
  for (const control of document.querySelectorAll("button, a, input, select, summary")) {
    const { width, height } = control.getBoundingClientRect();
    if (width && Math.min(width, height) < 24) faults.push(`${control.outerHTML} is too small`);
  }
  for (const box of document.querySelectorAll(".card :is(th, td), .tray button, .sheet, dialog")) {
    if (!box.matches(".die, :has(.advised)") && box.scrollWidth > box.clientWidth + 1) {
      faults.push(`${box.innerText} overflows`);
    }
  }
  return faults;
}"""
OUT_OF_VIEW = """(seat) =>
  [...document.querySelectorAll(`.tray .die, .roll, [data-testid^=box-${seat}]`)]
  .filter((control) => {
    const { top, bottom, width } = control.getBoundingClientRect();
    return !width || top + scrollY < 0 || bottom + scrollY > innerHeight;
  }).map((control) => control.dataset.testid)"""
LONG_NAMES = tuple(Player(f"Maximiliano José {seat}") for seat in range(6))


def every_screen(visitor, **options):
    """Visits each screen, and yields its table with the screen's name."""
    last, box = before_last_box(saved_game(40))
    crowd = saved_game(41, seats=6, steps=40, players=LONG_NAMES)
    pair = saved_game(42, seats=2, players=LONG_NAMES[:2])
    storage = as_storage(*many_games(26), pair, solo=last, group=crowd)
    table = visitor(storage | {"yacht:game:broken": "{"}, **options).open()
    expect(table["notice"]).to_be_visible()
    yield table, "a notice"
    table["notice"].get_by_role("button").click()
    table.number("record-meter")
    yield table, "the last turn"
    table.score(box)
    expect(table["back-up"]).to_be_visible()
    yield table, "the result"
    table["review"].click()
    expect(table["chase"]).to_be_visible()
    table["reveal"].first.click()
    table.page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")
    yield table, "the review"
    table.go("#records")
    expect(table["rivalry"]).to_be_visible()
    yield table, "the records"
    table.go("#rules")
    table.wait_for(".steps")
    yield table, "the rules"
    table.go("#analysis")
    table["aim"].select_option("target")
    table["analyse"].click()
    expect(table["ranking"]).to_be_visible()
    yield table, "the analysis"
    table.go("#seed=demo&beat=250")
    table.number("challenge-meter")
    yield table, "a new game"
    table.roll()
    table.toggle(1)
    table["hint"].click()
    expect(table["confirm"]).to_be_visible()
    yield table, "a question"
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()
    yield table, "a hint"
    table["settings"].click()
    yield table, "the settings"
    table["close"].click()
    table["new-game"].click()
    table["mode-two"].click()
    table["add-player"].click()
    expect(table["resume-group"]).to_be_visible()
    yield table, "the new-game form"
    table["resume-group"].click()
    table.wait_for("[data-testid=total-5]")
    yield table, "six players"


@pytest.mark.parametrize(
    ("theme", "locale", "size"),
    [
        ("light", "es-ES", (360, 640)),
        ("dark", "en-US", (360, 640)),
        ("light", "en-US", (1280, 800)),
        ("dark", "es-ES", (1280, 800)),
    ],
)
def test_axe_finds_nothing(visitor, theme, locale, size):
    options = {"color_scheme": theme, "locale": locale, "size": size, "script": AXE.read_text()}
    for table, screen in every_screen(visitor, **options):
        assert table.page.evaluate(VIOLATIONS) + table.page.evaluate(LAYOUT_FAULTS) == [], screen


@pytest.mark.parametrize(
    ("size", "text"),
    [((320, 568), "100%"), ((640, 360), "100%"), ((768, 1024), "100%"), ((360, 640), "200%")],
)
def test_every_screen_reflows(visitor, size, text):
    for table, screen in every_screen(visitor, size=size, locale="es-ES", has_touch=True):
        table.page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
        assert table.page.evaluate(LAYOUT_FAULTS) == [], screen


@pytest.mark.parametrize("seats", [1, 2, 6])
def test_the_whole_turn_is_in_view_without_scrolling(visitor, seats):
    game = saved_game(1, seats, steps=9, players=LONG_NAMES[:seats])
    storage = as_storage(saved_game(0), **{game.kind: game}) | settings(mode=game.kind)
    table = visitor(storage, has_touch=True).open()
    seat = int(table.number("game", "seat"))
    for width, height in [(360, 640), (320, 568), (640, 360), (844, 390), (768, 1024), (1366, 700)]:
        table.page.set_viewport_size({"width": width, "height": height})
        for _ in ("en", "es"):
            faults = table.page.evaluate(OUT_OF_VIEW, seat) + table.page.evaluate(LAYOUT_FAULTS)
            assert faults == [], (width, height)
            table["language"].click()


def test_with_forced_colours_states_differ_by_shape(visitor):
    table = visitor(forced_colors="active").open("#seed=demo")
    table.roll()
    table.score("ones")
    table.roll()
    table.toggle(0)
    expect(table["die-0"].locator(".padlock")).to_be_visible()
    expect(table["die-1"].locator(".padlock")).to_be_hidden()
    expect(table["box-0-ones"]).to_have_css("border-top-width", "0px")
    expect(table["box-0-yacht"]).to_have_css("border-top-width", "1px")
    expect(table.page.locator("[data-highest]").first).to_have_css("border-top-width", "2px")


def test_a_whole_game_with_tab_and_enter(visitor):
    table = visitor(size=(360, 640)).open()

    def press(hook):
        for _ in range(60):
            if focused(table).startswith(hook):
                expect(table.page.locator(":focus")).to_be_enabled()
                return table.page.keyboard.press("Enter")
            table.page.keyboard.press("Tab")
        return pytest.fail(f"Tab never reaches {hook}")

    press("new-game")
    table.page.keyboard.press("Escape")
    assert focused(table) == "new-game"
    for round_ in range(1, 14):
        for rolls_left in (2, 1, 0) if round_ == 1 else (2,):
            press("roll")
            table.wait_for(f"[data-round='{round_}'][data-rolls-left='{rolls_left}']")
            assert focused(table) == "roll"
            if (round_, rolls_left) == (1, 2):
                press("die-3")
                press("hint")
                expect(table["decline"]).to_be_focused()
                press("confirm")
                expect(table["advice"]).to_be_visible()
                assert (focused(table), table.held) == ("hint", (3,))
                press("close-hint")
                assert focused(table) == "roll"
        press("box-0")
        table.wait_for("[data-rolls-left='3'], [data-testid=result]")
        assert focused(table) == ("roll" if round_ < 13 else "H2")
    press("undo")
    expect(table["result"]).to_have_count(0)
    assert focused(table) == "undo"
    press("box-0")
    press("review")
    expect(table["luck"]).to_be_visible()
    assert focused(table) == "H1"


def test_enter_held_on_a_box_does_not_go_on_to_roll(table):
    table.roll()
    table["box-0-chance"].focus()
    table.page.keyboard.down("Enter")
    expect(table["roll"]).to_be_focused()
    table.page.keyboard.down("Enter")
    table.page.keyboard.up("Enter")
    table["undo"].click()
    table.wait_for("[data-round='1'][data-rolls-left='2']")


def test_focus_stays_in_the_history_when_a_game_is_deleted(visitor):
    table = visitor(as_storage(*many_games(2))).open("#records")
    table["delete"].last.click()
    table["confirm"].click()
    expect(table["games"]).to_have_attribute("data-value", "1")
    expect(table.page.locator(":focus")).to_contain_text("History")


def test_what_a_screen_reader_hears(visitor):
    table = visitor(locale="es-ES").open()
    table.start("Ana", "Luis")
    table.go("#seed=5682")
    expect(table["total-1"]).to_have_count(0)
    said = table.page.locator("#announcer p").last
    table.roll()
    expect(said).to_contain_text("Dados: 2, 3, 4, 5, 5. Quedan 2 tiradas.")
    expect(table.page.get_by_role("table")).to_have_count(2)
    expect(table["box-0-small_straight"]).to_have_accessible_name(
        "Escalera corta, 30 puntos, la más alta"
    )
    table.toggle(0)
    expect(said).to_have_text("Guardados: 2.")
    table["read-position"].focus()
    table.page.keyboard.press("Enter")
    expect(said).to_contain_text("Ronda 1 de 13. Ana: 0 puntos. Dados: 2, 3, 4, 5, 5.")
    expect(said).to_contain_text("Libres: Unos, Doses")
    table.score("small_straight")
    expect(said).to_have_text("30 en Escalera corta. Tira los dados")
    table.start("Ana", "Luis")
    table.play_turns(1)
    expect(said).to_contain_text("Turno de Luis")
