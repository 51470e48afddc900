"""Playing before Python has started."""

import re

from playwright.sync_api import expect

from support.pages import HOLD_THE_ENGINE, settings, stored_games
from yacht import notation
from yacht.game import Game

LOADING = re.compile(r"Scoring is loading… \d+%")


def load(table, fragment=None):
    """Reload, or make a new visit."""
    if fragment is None:
        table.page.reload()
    else:
        table.page.goto(table.url + "notices.txt")
        table.page.goto(table.url + fragment)
    table.wait_for("[data-engine=loading] [data-testid=roll]")
    return table


def release(table):
    table.page.evaluate("release()")
    return table.ready()


def dice_after(seed, moves):
    return Game.replay(seed, 1, notation.read(moves)).position.dice


def test_a_whole_turn_on_a_first_visit_and_in_a_resumed_game(visitor):
    table = load(visitor(script=HOLD_THE_ENGINE), "")
    expect(table["prompt"]).to_contain_text("13 boxes")
    table["explain-chance"].click()
    expect(table["explanation"]).to_contain_text("Any roll will do")
    table.page.keyboard.press("Escape")
    table.roll()
    expect(table["prompt"]).to_contain_text("Pick the dice you want to hold")
    expect(table["loading"]).to_have_text(LOADING)
    table.roll((0, 3))
    seen = table.dice, table.held
    expect(table.page.locator("[data-state=open]")).to_have_count(0)
    # A reload cannot take back a roll that was seen, and neither can a new visit.
    for fragment in (None, ""):
        load(table, fragment).wait_for("[data-rolls-left='1']")
        assert (table.dice, table.held) == seen
    table.roll((0,))
    expect(table["roll"]).to_be_disabled()
    expect(table["prompt"]).to_have_text(LOADING)
    dice = table.dice
    release(table).score("chance")
    (game,) = stored_games(table)
    assert (game.moves, dice_after(game.seed, "rr14r1")) == ("rr14r1M", dice)
    assert [key for key in table.storage() if "early" in key] == []

    load(table).roll()
    assert table.number("total-0") == sum(dice)
    for key in "123":
        table.page.keyboard.press(key)
    table.page.keyboard.press("r")
    table.wait_for("[data-rolls-left='1']")
    assert table.dice == dice_after(game.seed, game.moves + "rr123")
    assert release(table).dice == dice_after(game.seed, stored_games(table)[0].moves)
    assert table.held == (0, 1, 2)


def test_the_page_draws_only_the_game_that_the_address_leads_to(visitor):
    table = load(visitor(script=HOLD_THE_ENGINE), "")
    table.roll()
    solo = table.dice
    # Without a reload, so that one page begins two games.
    table.page.evaluate("location.hash = 'daily'")
    table.wait_for("[data-rolls-left='3']")
    table.roll()
    daily = table.dice
    release(table)
    assert [game.moves for game in stored_games(table)] == ["r", "r"]
    assert load(table, "#daily").dice == daily
    release(table)
    assert load(table, "#seed=demo").dice == ()
    table.roll()
    assert table.dice == (1, 6, 6, 5, 5)
    assert load(table, "").dice == solo
    assert load(table, "#daily").dice == daily
    release(table)
    assert [game.origin for game in stored_games(table)] == ["drawn", "daily", "link"]


def test_where_the_page_cannot_answer_presses_wait_in_order(visitor):
    table = visitor(settings(learning=True), script=HOLD_THE_ENGINE)
    load(table, "#seed=demo")
    for key in "rr23r":
        table.page.keyboard.press(key)
    expect(table["prompt"]).to_contain_text("%")
    assert table.dice == ()
    release(table).wait_for("[data-rolls-left='1']")
    assert stored_games(table)[0].moves == "rr23"

    plain = visitor(script=HOLD_THE_ENGINE + "; delete Crypto.prototype.subtle")
    release(load(plain, "#seed=demo&beat=200")).roll()
    load(plain)
    for key in "123r":
        plain.page.keyboard.press(key)
    assert plain.dice == (1, 6, 6, 5, 5)
    release(plain).wait_for("[data-rolls-left='1']")
    assert stored_games(plain)[0].moves == "rr123"


def test_a_roll_after_start_waits_for_the_game_that_was_asked_for(visitor):
    table = load(visitor(script=HOLD_THE_ENGINE), "")
    for hook in ("new-game", "mode-two", "start"):
        table[hook].click()
    expect(table["start"]).to_be_hidden()
    table.page.keyboard.press("r")
    expect(table["prompt"]).to_contain_text("%")
    release(table).wait_for("[data-rolls-left='2']")
    assert [(game.seats, game.moves) for game in stored_games(table)] == [(2, "r")]
