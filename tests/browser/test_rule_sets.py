"""The other games, the pad, and the pages that serve every rule set, on a small phone."""

from playwright.sync_api import expect

from bench.games import solo_game
from yacht import notation
from yacht.rules import RULE_SETS

PHONE = (360, 640)
# The cells and controls that are off the screen, hidden behind another, or too small to press.
OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)].filter(it => {
  const { x, y, width, height } = it.getBoundingClientRect();
  const ends = [y + 2, y + height - 2].map(at => document.elementFromPoint(x + width / 2, at));
  return Math.min(width, height) < 24 || !ends.every(found => it.contains(found));
}).map(it => it.dataset.testid)"""
WAKE_LOCK = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  locks += 1;
  return { release: async () => { locks -= 1 } };
} } })"""


def out_of_reach(table, *hooks):
    selector = ", ".join(f"[data-testid^='{hook}']" for hook in hooks)
    assert table.page.locator(selector).count() >= len(hooks)
    # A key lifts the cover that lies on the last tap for a moment.
    table.page.keyboard.press("Shift")
    return table.page.evaluate(OUT_OF_REACH, selector)


def press(table, *hooks):
    """By the keyboard, which the guard against double taps does not slow."""
    for hook in hooks:
        expect(table[hook]).not_to_have_attribute("aria-disabled", "true")
        table[hook].press("Enter")


def write(table, seat, box, points):
    press(table, f"box-{seat}-{box}", f"points-{points}")
    expect(table[f"points-{points}"]).to_have_count(0)


def enter(table, dice):
    press(table, *(f"face-{face}" for face in dice))


def test_two_turns_of_each_other_rule_set_and_its_help(visitor):
    table = visitor(size=PHONE).open()
    for rules in list(RULE_SETS.values())[1:]:
        table.go(f"seed=family&rules={rules.id}")
        table.wait_for(f"[data-testid=box-0-{rules.lower[0]}]")
        expect(table.page.locator("[data-testid^=box-0-]")).to_have_count(rules.rounds)
        assert out_of_reach(table, "box-0-", "die-", "roll") == []
        steps = [step for step in solo_game("family", "easy", rules).steps if step.before.round < 2]
        for before, move, after in steps:
            if isinstance(move, str):
                assert table.number(f"box-0-{move}", "points") == before.options[move]
                press(table, f"box-0-{move}")
                table.wait_for(f"[data-testid=box-0-{move}][data-state=filled]")
                continue
            toggled = set(table.held) ^ set(move.held)
            table.page.keyboard.type("".join(str(place + 1) for place in toggled) + "r")
            table.wait_for(f"[data-testid=game][data-rolls-left='{after.rolls_left}']")
        assert table.number("total-0") == steps[-1].after.card.total
        assert notation.write([step.move for step in steps], rules) in "".join(
            table.storage().values()
        )

    table.go("rules")
    help_page = table.page.locator("[data-rules][open]")
    expect(help_page).to_contain_text("Console Yacht")
    expect(help_page).to_contain_text("191.8")
    table.page.locator("[data-rules=generala] summary").click()
    expect(help_page).to_contain_text("Generala servida")
    expect(help_page).to_contain_text("162.5")
    expect(help_page).not_to_contain_text("upper bonus")


def test_the_pad(visitor):
    table = visitor(size=PHONE, script=WAKE_LOCK).open()
    table.start("Ana", "Luis", rules="generala", pad=True)
    expect(table["prompt"]).to_contain_text("Ana")
    assert out_of_reach(table, "box-0-", "hint", "served") == []

    table["box-0-fours"].click()
    expect(table["points-12"]).to_contain_text("3 dice")
    expect(table.page.locator("[data-testid^=points-]")).to_have_count(6)
    table["points-12"].dblclick()
    expect(table["prompt"]).to_contain_text("Luis")
    expect(table.page.locator("dialog[open]")).to_have_count(0)

    table["hint"].click()
    enter(table, (6, 6, 6, 1, 2))
    expect(table["advice"]).to_have_attribute("data-choice", "666")
    assert out_of_reach(table, "follow") == []
    press(table, "follow")
    enter(table, (6, 2))
    press(table, "rolls-left-0")
    expect(table["advice"]).to_have_attribute("data-choice", "four_kind")
    press(table, "follow")
    expect(table["total-1"]).to_have_attribute("data-value", "40")

    table.reload()
    write(table, 0, "fours", 16)
    assert [table.number(f"total-{seat}") for seat in (0, 1)] == [16, 40]
    assert table.page.evaluate("locks") == 1
    press(table, "undo")
    expect(table["last-move"]).to_have_text("Undone. Ana: 12 in Fours changed to 16 in Fours")
    table["redo"].dblclick()
    press(table, "served", "confirm")
    expect(table["result"]).to_contain_text("Ana")
    table.page.wait_for_function("() => locks === 0")

    table.start("Ana", "Luis", "Eva", rules="console", pad=True)
    write(table, 0, "chance", 22)
    press(table, "tab-0", "box-0-ones")
    expect(table["caveat"]).to_contain_text("Luis’s turn")
    press(table, "close")
    write(table, 0, "chance", 23)
    expect(table["box-1-ones"]).to_be_visible()

    table.start("Eva", rules="yacht13", pad=True)
    press(table, "confirm")
    table.wait_for("[data-testid=box-0-three_kind]")
    write(table, 0, "yacht", 50)
    write(table, 0, "twos", 4)
    press(table, "box-0-three_kind")
    expect(table["points-10-bonus"]).to_be_visible()
    assert out_of_reach(table, "points-") == []
    press(table, "points-10-bonus")
    expect(table["total-0"]).to_have_attribute("data-value", "164")
    press(table, "box-0-yacht", "points-0")
    expect(table["notice"]).to_contain_text("Correct Three of a kind first")

    table.page.keyboard.press("Escape")
    table.go("analysis")
    press(table, "show-generala")
    table["field-double_yacht"].fill("100")
    enter(table, (1, 2, 3, 4, 5))
    press(table, "analyse")
    expect(table["notice"]).to_contain_text("only after Generala")
    expect(table["field-double_yacht"]).to_have_attribute("aria-invalid", "true")
    table["field-yacht"].fill("50")
    table.reload()
    press(table, "analyse")
    expect(table["advice"]).to_have_attribute("data-choice", "straight")
    expect(table["advice"]).to_contain_text("25")
    table["aim"].select_option("target")
    table["target"].fill("300")
    table["target"].press("Enter")
    expect(table["ranking"]).to_contain_text("%")
    press(table, "clear", "confirm")
    expect(table["field-yacht"]).to_have_value("")
    expect(table.reload()["field-double_yacht"]).to_have_value("")
