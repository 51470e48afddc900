"""The history's page: from the list to a game, its rivals and its deletion, and back."""

from playwright.sync_api import expect

from support.duels import link_of, played
from support.pages import focused, stored_games
from tasks.samples import as_storage, saved_game
from yacht.app.pages.history.listing import ROWS_A_PAGE


def test_from_the_list_to_a_game_and_back(visitor):
    solo, generala = saved_game(1), saved_game(2, rules="generala")
    games = [solo._replace(id=f"solo{n}") for n in range(ROWS_A_PAGE)]
    storage = as_storage(*games, generala) | {"yacht:game:bad": "{"}
    table = visitor(storage, size=(320, 640)).open("#history")
    rows = table["history"].get_by_role("link")
    expect(rows).to_have_count(ROWS_A_PAGE)
    table["more"].click()
    expect(rows).to_have_count(ROWS_A_PAGE + 1)
    # The coach grades it in the background.
    expect(rows.first).to_contain_text("mistakes")

    for number, name in enumerate(["W" * 20, "Eva"]):
        table.go("#" + link_of(played(generala.seed, number, "generala"), name))
        expect(table["result"]).to_contain_text(name)
    table.go("#history")
    table["history-kind"].select_option("duel")
    expect(rows).to_have_count(1)
    rows.click()
    table["show-rival"].click()
    expect(table["past-game"].locator(".whole-card")).to_contain_text("W" * 20)
    assert table.page.evaluate("document.documentElement.scrollWidth") == 320
    table.page.get_by_role("button", name="Remove Eva").click()
    table["confirm"].click()
    expect(table["remove-rival"]).to_have_count(1)

    table.page.go_back()
    expect(rows).to_have_count(1)
    expect(rows).to_be_focused()
    rows.click()
    table["delete"].click()
    table["confirm"].click()
    expect(table["history-count"]).to_have_text(f"{ROWS_A_PAGE} games")
    assert focused(table) != "BODY"

    assert {game.id for game in stored_games(table)} == {game.id for game in games}

    table["history-kind"].select_option("deleted")
    expect(table["history-count"]).to_have_text("1 deleted game")
    rows.click()
    table["bring-back"].click()
    expect(table["delete"]).to_be_visible()
    assert len(stored_games(table)) == ROWS_A_PAGE + 1
