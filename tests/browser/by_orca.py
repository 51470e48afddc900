"""Real keys and real Orca's speech. Its name keeps it out of the ordinary run: see docs/build.md.

It is one test, since a user can run only one Orca at a time.
"""

import re

from support.orca import running_orca
from support.pages import before_last_box
from tasks.driving import Table, chromium_options
from tasks.samples import as_storage, many_games, saved_game


def test_by_speech_alone(playwright, host):
    with (
        running_orca() as orca,
        playwright.chromium.launch(
            headless=False,
            env=orca.environment,
            args=["--force-renderer-accessibility"],
            **chromium_options(),
        ) as browser,
    ):
        for visit in ([a_turn_with_a_hint, the_pad], [an_ending_and_the_pages]):
            with browser.new_page(locale="en-US", service_workers="block") as page:
                for part in visit:
                    part(Table(page, host.url), orca)


def a_turn_with_a_hint(table, orca):
    table.open("#seed=5682")
    orca.listen("Focus mode")
    orca.press("r", "Dice: 2, 3, 4, 5, and 5. 2 rolls left.*Pick the dice")
    orca.press("4", "Holding 5")
    orca.press("h", "Ask the coach")
    orca.tab_to("Show the hint")
    assert "Dice:" not in orca.press("Return", "Best move: Hold 2.3.4.5")
    orca.tab_to("Twos, 2 points")
    orca.press("Return", "2 in Twos. Total: 2")
    orca.press("u", "Undone. Total: 0")


def the_pad(table, orca):
    table.start("Ana", "Ben", pad=True)
    orca.listen("Ana: roll, then pick a box")
    orca.tab_to("Ones, free")
    orca.press("Return", "dialog")
    orca.tab_to("2, 2 dice")
    orca.press("Return", "Ana: 2 in Ones. Total: 2. Ben: roll")
    # Orca sometimes misses the focus's return from a dialog, and keeps the letters until it moves.
    orca.tab_to("Undo", "shift+Tab")
    orca.press("u", "Undone. Ana: 2 in Ones. Total: 0")
    orca.press("h", "What should I do")
    orca.tab_to("Add a 1")
    orca.press("Return", "Your dice: 1")
    for _ in range(3):
        orca.press("Return", "Your dice: 1")
    orca.press("Return", "Best move: Score 50 in Yacht")
    orca.press("Escape")


def an_ending_and_the_pages(table, orca):
    game = saved_game(40)
    last_turn, _ = before_last_box(game)
    table.page.goto(table.url + "notices.txt")
    table.store(as_storage(*many_games(2), solo=last_turn))
    table.open()
    orca.listen("Roll dice|Focus mode")
    orca.tab_to("point")
    total = game.position.cards[0].total
    said = orca.press("Return", f"Total: {total}")
    assert set(re.findall(r"(\d+) points!", said)) == {str(total)}

    orca.tab_to("Menu collapsed", "shift+Tab")
    orca.press("Return", "expanded")
    orca.tab_to("Records link")
    orca.press("Return", "Records heading")
    orca.tab_to("History link")
    orca.press("Return", "History heading")
    # Orca may take the new list's menu for the focus, and arrows do not read on until a Tab.
    orca.tab_to("History link")
    orca.tab_to("3 games", "Down")
