"""Keyboards, screen readers, small screens and large text."""

from itertools import pairwise, product

import pytest
from playwright.sync_api import expect

from support.pages import before_last_box, focused, settings
from tasks.samples import as_storage, many_games, saved_game
from tasks.tools import NODE_MODULES
from yacht.app.storage.saved import Saved
from yacht.app.vocabulary.players import Player
from yacht.rules import find

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
# axe passes over text on a gradient, so it is shown plain colours, and the felt at its lightest.
VIOLATIONS = """async (options) => {
  const plain = new CSSStyleSheet();
  plain.replaceSync(`* { background-image: none !important }
    .felt { background-color: var(--felt-lit) !important }`);
  document.adoptedStyleSheets = [plain];
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
LAYOUT_FAULTS = """(textSize) => {
  const page = document.documentElement;
  page.style.fontSize = `${textSize}%`;
  const faults = [];
  if (page.scrollWidth > page.clientWidth) faults.push(`sideways scroll to ${page.scrollWidth}`);
  for (const control of document.querySelectorAll("button, a, input, select, summary")) {
    const { width, height } = control.getBoundingClientRect();
    if (width && Math.min(width, height) < 23.9 && getComputedStyle(control).display !== "inline") {
      faults.push(`${control.dataset.testid ?? control.innerText} is too small`);
    }
  }
  const boxes = ".rail, .strip, .box .name > span, .actions button, .result, .sheet, dialog";
  for (const box of document.querySelectorAll(boxes)) {
    if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.innerText} overflows`);
  }
  page.style.fontSize = "";
  return faults;
}"""
OUT_OF_VIEW = """([selector, textSize]) => {
  document.documentElement.style.fontSize = `${textSize}%`;
  scrollTo(0, 0);
  return [...document.querySelectorAll(selector)].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return [y + 2, y + height - 2].some(
      (edge) => !control.contains(document.elementFromPoint(x + width / 2, edge)));
  }).map((control) => control.dataset.testid);
}"""
TEXT_EDGES = """(selectors) => selectors.map((selector) => {
  const text = new Range();
  text.selectNodeContents(document.querySelector(selector));
  const { left, right } = text.getBoundingClientRect();
  return [left, right];
})"""
REMOVE_GAMES = "for (const key in localStorage) if (/^yacht:/.test(key)) delete localStorage[key]"
LONG_NAMES = tuple(Player(f"Maximiliano José {seat}") for seat in range(6))
DICE_AND_ROLL = ".tray .die, .roll"


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})


def every_screen(visitor, **options):
    """Visits each screen, and yields its table with the screen's name."""
    last, box = before_last_box(saved_game(40))
    crowd, crowds_box = before_last_box(saved_game(41, seats=6, players=LONG_NAMES))
    pair = saved_game(42, seats=2, players=LONG_NAMES[:2])
    rivals_moves = "".join(f"r{letter}" for letter in "ABCDEFGHIJKLM")
    storage = as_storage(*many_games(26), pair, solo=last, group=crowd)
    table = visitor(storage | {"yacht:game:broken": "{"}, **options).open("#rules")
    yield table, "the rules"
    table.go("")
    expect(table["notice"]).to_be_visible()
    yield table, "the last turn, with a notice"
    table["notice"].get_by_role("button").click()
    table.score(box)
    expect(table["back-up"]).to_be_visible()
    table["share"].click()
    expect(table["share-link"]).to_be_visible()
    yield table, "the result, being shared"
    table["review"].click()
    table.number("luck")
    table.page.evaluate("document.querySelectorAll('details').forEach((d) => { d.open = true })")
    yield table, "the review"
    table.go(f"#seed={last.seed}&moves={rivals_moves}&by={'W' * 20}")
    expect(table["comparison"]).to_be_visible()
    yield table, "the end of a duel"
    table.go("#records")
    table.number("best")
    yield table, "the records"
    table.go("#progress")
    table.number("lesson-0")
    yield table, "the progress"
    table.go("#history")
    expect(table["history"].get_by_role("link").first).to_be_visible()
    yield table, "the history"
    table.go(f"#history={pair.id}")
    expect(table["past-game"]).to_be_visible()
    yield table, "a past game"
    table.go("#practice")
    table.wait_for("[data-page=practice] .card")
    yield table, "the practice"
    table.go("#run=demo")
    table.wait_for("[data-page=run] .card")
    yield table, "a run"
    table.go("#calendar")
    table.wait_for(".days")
    yield table, "the calendar"
    table.go("#analysis")
    for face in (2, 3, 4, 5, 5):
        table[f"face-{face}"].click()
    table["analyse"].click()
    expect(table["ranking"]).to_be_visible()
    yield table, "the analysis"
    table.go("#seed=demo&beat=250")
    table.number("challenge-meter")
    yield table, "a new game"
    table["explain-full_house"].click()
    yield table, "an explanation"
    table["close"].click()
    table.roll()
    table.toggle(1)
    table["hint"].click()
    expect(table["confirm"]).to_be_visible()
    yield table, "a question"
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()
    if table["menu"].is_visible():
        table["menu"].click()
    yield table, "a hint, and the menu"
    table.from_menu("settings")
    yield table, "the settings"
    table["close"].click()
    table["new-game"].click()
    table["mode-two"].click()
    table["add-computer"].click()
    expect(table["resume-group"]).to_be_visible()
    yield table, "the new-game form"
    table["resume-group"].click()
    table.wait_for("[data-testid=total-5]")
    yield table, "six players"
    table.score(crowds_box)
    yield table, "the podium"
    table.start("Ana", "Luis", rules="generala", pad=True)
    table["box-0-fours"].click()
    expect(table["points-12"]).to_be_visible()
    yield table, "the pad"


@pytest.mark.parametrize(
    ("locale", "size", "reflows"),
    [
        ("es-ES", (360, 640), [(360, 640, 200), (320, 568, 100), (640, 360, 100)]),
        ("en-US", (1280, 800), [(768, 1024, 100), (390, 844, 137)]),
    ],
)
def test_every_screen_passes_axe_in_both_themes_and_reflows(visitor, locale, size, reflows):
    faults = []
    for table, screen in every_screen(visitor, locale=locale, size=size, script=AXE.read_text()):
        found = []
        for theme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            table.page.emulate_media(color_scheme=theme)
            table.wait_for(f"html[data-theme={theme}]")
            found += table.page.evaluate(VIOLATIONS, rules)
        for *window, text_size in (*reflows, (*size, 100)):
            resize(table, *window)
            found += [(*window, fault) for fault in table.page.evaluate(LAYOUT_FAULTS, text_size)]
        faults += [f"{screen}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_whole_turn_is_in_view_and_large_text_moves_only_the_card(visitor):
    table = visitor(has_touch=True, size=(360, 640)).open()
    small = [(320, 568), (640, 360)]
    for rules, seats, windows in [
        ("yacht13", 1, [(390, 844), (768, 1024), *small]),
        ("yacht13", 2, small),
        ("yacht13", 6, [(1366, 700), *small]),
        ("generala", 2, []),
        ("yatzy", 6, [(1366, 700)]),
    ]:
        table.start(*(player.name for player in LONG_NAMES[:seats]), rules=rules)
        table.roll()
        for language in ("de", "es", "en"):
            table.speak(language)
            for window in (*windows, (360, 640)):
                resize(table, *window)
                turn = [f"{DICE_AND_ROLL}, [data-testid^=box-0]", 100]
                faults = table.page.evaluate(OUT_OF_VIEW, turn)
                faults += table.page.evaluate(OUT_OF_VIEW, [DICE_AND_ROLL, 200])
                faults += table.page.evaluate(LAYOUT_FAULTS, 100)
                assert faults == [], (rules, seats, window, language)
        # Otherwise the next game of this kind would ask before it replaced this one.
        table.page.evaluate(REMOVE_GAMES)

    table.start("", rules="yacht13")
    table.roll()
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()
    for window, text_size in product(small, (100, 200)):
        resize(table, *window)
        assert table.page.evaluate(OUT_OF_VIEW, [DICE_AND_ROLL, text_size]) == [], window


def test_with_forced_colours_states_differ_by_shape(visitor):
    table = visitor(forced_colors="active").open("#seed=demo")
    table.roll()
    table.score("ones")
    table.roll()
    table.toggle(0)
    expect(table["die-0"].locator(".padlock")).to_have_css("opacity", "1")
    expect(table["die-1"].locator(".padlock")).to_have_css("opacity", "0")
    edge = """(cell) => {
      const { borderTopWidth, borderTopStyle } = getComputedStyle(cell, "::before");
      return `${borderTopWidth} ${borderTopStyle}`;
    }"""
    previews = "[data-state=open]:not([data-highest], [data-points='0'])"
    cells = ("[data-state=filled]", "[data-testid=box-0-yacht]", previews, "[data-highest]")
    edges = [table.page.locator(cell).first.evaluate(edge) for cell in cells]
    assert edges == ["0px none", "1px dashed", "1px solid", "2px solid"]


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
    assert focused(table) == "roll"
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
    games = many_games(2)
    table = visitor(as_storage(*games)).open(f"#history={games[0].id}")
    table["delete"].click()
    table["confirm"].click()
    expect(table["history"].get_by_role("link")).to_have_count(1)
    expect(table.page.locator("main :focus")).to_have_count(1)


def test_a_screen_reader_hears_each_move_and_arrows_cross_the_tray(visitor):
    table = visitor(locale="es-ES").open("#seed=5682")
    said = table.page.locator("#announcer p").last
    table.roll()
    expect(said).to_contain_text("Dados: 2, 3, 4, 5 y 5. Quedan 2 tiradas.")
    expect(table.page.get_by_role("table")).to_have_count(2)
    expect(table["box-0-small_straight"]).to_have_accessible_name(
        "Escalera corta, 30 puntos, la más alta"
    )
    expect(table.page.get_by_role("toolbar").get_by_test_id("roll")).to_be_focused()
    for key in ("ArrowLeft", "ArrowLeft", "Enter"):
        table.page.keyboard.press(key)
    expect(said).to_have_text("Guardas 5.")
    table["read-position"].focus()
    table.page.keyboard.press("Enter")
    expect(said).to_contain_text("Ronda 1 de 13.")
    table.score("small_straight")
    expect(said).to_contain_text("30 en Escalera corta. Total: 30.")


def test_large_figures_and_wide_names_keep_apart_at_320_pixels(visitor):
    pair = {"players": (Player("W" * 20), Player("W" * 19 + "M")), "rules": find("generala")}
    sheet = Saved("a" * 12, "", "real", saved_game(1).began, moves="J50J50K100K100", **pair)
    storage = as_storage(saved_game(2, seed="demo", origin="link"), pad=sheet)
    table = visitor(storage | settings(mode="pad"), size=(320, 568), locale="es-ES").open()

    def least_gap(*pieces):
        edges = table.page.evaluate(TEXT_EDGES, pieces)
        return min(left - right for (_, right), (left, _) in pairwise(edges))

    hundreds = [f"[data-testid=box-{seat}-double_yacht] span" for seat in (0, 1)]
    assert least_gap(*hundreds) >= 3
    assert least_gap(".round", ".tag") >= 3
    # It hides whatever does not fit its box.
    tag, whose = (table[hook].bounding_box() for hook in ("explain-rules", "whose"))
    assert whose["x"] - tag["x"] - tag["width"] >= 3
    table.go("#seed=demo")
    expect(table["total-1"]).to_have_count(0)
    assert least_gap(".round", ".tag", ".sum-total") >= 3
