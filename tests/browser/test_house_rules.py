"""The new-game form, and house rules from the form to a hint, on a small phone."""

from playwright.sync_api import expect

import yacht

PHONE = (360, 640)
RULES = "generala:yacht=60,double_yacht=0,ace_high=no"


def press(table, *hooks):
    """By the keyboard, which the guard against double taps does not slow."""
    for hook in hooks:
        table[hook].press("Enter")


def unfold(table):
    table["house"].locator("summary").press("Enter")


def test_typed_names_outlast_a_change_of_mode_and_a_kept_game(visitor):
    table = visitor(size=PHONE).open()
    table.start("", "")
    table.roll()
    press(table, "new-game", "add-player", "add-player")
    for seat, name in enumerate(["Ana", "Luis", "Gone", "Eva"]):
        table[f"name-{seat}"].fill(name)
    press(table, "remove-2", "mode-solo", "mode-computer", "add-player")
    expect(table["name-2"]).to_have_value("Luis")
    press(table, "mode-pad", "mode-two", "start", "decline", "new-game")
    for seat, name in enumerate(["Ana", "Luis", "Eva"]):
        expect(table[f"name-{seat}"]).to_have_value(name)
    expect(table["name-3"]).to_have_count(0)
    press(table, "add-computer", "level-3-easy")
    for way in ("computer", "two"):
        press(table, "mode-pad", "mode-solo", f"mode-{way}")
        expect(table["level-3-easy"]).to_have_attribute("aria-pressed", "true")


def test_house_rules_are_chosen_solved_once_and_remembered(visitor):
    table = visitor(size=PHONE).open()
    press(table, "new-game")
    expect(table["preset-0"]).to_be_hidden()
    unfold(table)
    press(table, "house-joker-free")
    expect(table["house-warning"]).to_contain_text("no coach")
    expect(table["house-warning"]).to_be_in_viewport()
    press(table, "rules-generala")
    # Both in one task, so that Enter comes before the engine has seen the value.
    table["house-straight"].evaluate(
        """field => {
          field.value = "0";
          field.dispatchEvent(new Event("input"));
          field.form.requestSubmit();
        }"""
    )
    expect(table["house-warning"]).to_contain_text("from 1 to 200")
    expect(table["start"]).to_have_attribute("aria-disabled", "true")
    table["house-straight"].fill("")
    for hook in ("preset-0", "preset-1", "house-ace_high-no"):
        press(table, hook)
        expect(table[hook]).to_have_attribute("aria-pressed", "true")
    expect(table["differences"]).to_contain_text("Generala is worth 60 instead of 50.")
    press(table, "start")
    table.wait_for("[data-testid=solving]")
    expect(table.page.locator("[data-testid^=box-0-]")).to_have_count(10)

    table.roll()
    best = yacht.advise(yacht.Card(rules=RULES), table.dice, 2)[0]
    choice = best.box or "".join(map(str, best.keep))
    press(table, "hint", "confirm")
    expect(table["advice"]).to_have_attribute("data-choice", choice)
    expect(table["solving"]).to_have_count(0)

    table.page.add_init_script(
        """new MutationObserver(() => {
          window.wasSolving ||= Boolean(document.querySelector("[data-testid=solving]"));
        }).observe(document, { childList: true, subtree: true })"""
    )
    press(table.reload(), "hint")
    expect(table["advice"]).to_have_attribute("data-choice", choice)
    assert table.page.evaluate("wasSolving") is False
    press(table, "new-game")
    unfold(table)
    expect(table["house-yacht"]).to_have_value("60")
    press(table, "close")
    table.go("rules")
    expect(table["house-help"]).to_contain_text("60 points")
    table.go("seed=demo&rules=yacht13:joker=free")
    table.wait_for("[data-testid=box-0-chance]")
    table.roll()
    expect(table["hint"]).to_be_hidden()
