"""Links, duels and the daily game."""

import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from support.duels import link_of, played
from support.pages import HOLD_THE_ENGINE, MARKUP, before_last_box, notice, stored_games, total
from tasks.samples import as_storage, saved_game

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHEET = "navigator.share = async ({ text }) => { document.body.dataset.shared = text }"
# Late on the 24th in Mexico City, when it is already the 25th in Madrid.
EVENING = datetime.fromisoformat("2026-12-24T23:55:00-06:00")
MEXICO = {"timezone_id": "America/Mexico_City"}


def daily(day, **fields):
    began = f"2026-12-{day}T20:00:00-06:00"
    return saved_game(day, origin="daily", seed=f"daily-2026-12-{day}", began=began, **fields)


def fragment_of(table):
    return table["share-link"].get_attribute("data-value").removeprefix(table.url)


def test_a_bad_link_gives_a_notice_and_changes_nothing(table):
    table.roll()
    before, dice = table.storage(), table.dice
    for fragment, code in [
        ("#seed=", "bad_seed"),
        ("#seed=a&rules=poker", "unknown_rules"),
        ("#daily=2999-01-01", "future_day"),
        ("#seed=a&moves=rA&by=Ana", "bad_duel"),
        ("#%E0%A4%A", "bad_link"),
    ]:
        table.go(fragment)
        expect(notice(table, code)).to_be_visible()
        assert (table.storage(), table.dice) == (before, dice)
    for fragment in ("#review=nothing", "#history=nothing"):
        table.go(fragment)
        expect(table["notice"]).to_contain_text("in this browser")


def test_a_daily_game_through_midnight_its_text_and_its_calendar(visitor):
    # Its last box is filled with rolls left, so that round gets its square only on sharing.
    whole = daily(24, moves=re.sub(r"(r\d+)+(?=.$)", "", daily(24).moves))
    game, box = before_last_box(whole)
    storage = as_storage(daily(23), daily=game, past=daily(20, steps=4))
    table = visitor(storage, permissions=CLIPBOARD, **MEXICO)
    table.page.clock.set_fixed_time(EVENING)
    table.open("#daily")
    table.page.clock.set_fixed_time(EVENING + timedelta(minutes=6))
    table.reload().score(box)
    expect(table["result"]).to_contain_text("2 days")
    expect(table["result"].get_by_role("button").first).to_have_attribute("data-testid", "share")
    table["share"].click()
    expect(table["share-text"]).to_contain_text("Luck")
    table["copy"].click()
    expect(table["result"].get_by_role("status")).to_have_text("Copied")
    points = total(whole)
    assert re.fullmatch(
        rf"🎲 Yacht #358: {points} points\n[🟩🟨🟧🟥]{{13}}\n🍀 Luck [+−]?\d+ · 🧠 Mistakes −\d+\n"
        rf"🔥 Streak: 2\nCan you beat me on the same dice\?\n"
        rf"{table.url}#duel&daily=2026-12-24&moves=\w+&beat={points}",
        table.page.evaluate("navigator.clipboard.readText()"),
    )

    table.go("#calendar")
    assert table.number("streak") == 2
    expect(table.page.locator("[data-day='2026-12-20']")).to_have_attribute(
        "data-played", "playing"
    )
    table["play-today"].click()
    expect(table["game"]).to_contain_text("#359")
    # Left open and not rolled in, it moves on by itself, and so do the records.
    table.page.clock.set_fixed_time(EVENING + timedelta(days=1, minutes=6))
    expect(table["game"]).to_contain_text("#360")
    table.roll()
    assert stored_games(table)[-1].began == "2026-12-26T00:01:00.000-06:00"
    # The day that was missed can still be made up, until the next one ends.
    table.go("#calendar")
    assert table.number("streak") == 2
    table.page.clock.set_fixed_time(EVENING + timedelta(days=2, minutes=6))
    expect(table.page.locator("[aria-current=date]")).to_have_attribute("data-day", "2026-12-27")
    expect(table["streak"]).to_have_attribute("data-value", "0")
    table.page.locator("[data-day='2026-12-01']").click()
    expect(table["game"]).to_contain_text("does not count")
    assert "abandoned" not in [game.status for game in stored_games(table)]


def test_a_duel_there_and_back(visitor):
    whole = saved_game(1, rules="generala")
    game, box = before_last_box(whole)
    ana = visitor(as_storage(solo=game), script="delete Navigator.prototype.clipboard").open()
    ana.score(box)
    ana["share"].click()
    ana["sender"].fill(MARKUP)
    expect(ana["share-link"]).to_have_attribute("data-value", re.compile("by=%3Cimg"))
    ana["copy"].click()
    assert fragment_of(ana) in ana.page.evaluate("String(getSelection())")

    luis = visitor(script=SHEET, size=(360, 640)).open()
    luis["new-game"].click()
    luis["paste"].locator("summary").click()
    luis["pasted"].fill(f"Look: {ana.url}{fragment_of(ana)}.")
    luis["open-pasted"].click()
    expect(luis["rival-line"]).to_contain_text(f"{MARKUP} challenges you")
    scored = [s.after.cards[0].total for s in whole.replay().steps if isinstance(s.move, str)]
    for before, after in zip([0, *scored], scored, strict=False):
        luis.roll()
        assert luis.number("rival-total") == before
        luis.score()
        assert luis.number("rival-total") == after
    expect(luis["undo"]).to_be_disabled()
    expect(luis["comparison"]).to_contain_text(f"1. {MARKUP}")
    luis["share"].click()
    # Nothing is sent until there has been the chance to type a name.
    expect(luis["sender"]).to_be_focused()
    expect(luis.page.locator("[data-shared]")).to_have_count(0)
    luis.page.keyboard.type("Luis")
    luis["send"].click()
    luis.wait_for("[data-shared]")
    answer = luis.page.locator("body").get_attribute("data-shared")
    assert f"{MARKUP} beat me, {total(whole)} to" in answer

    ana.go(answer.splitlines()[-1].removeprefix(luis.url))
    expect(ana["result"]).to_contain_text("You beat Luis")
    expect(ana["comparison"]).to_contain_text("1. You")
    assert ana.reload().number("rival-total") == luis.number("total-0")
    ana["rematch"].click()
    ana.wait_for("[data-round='1']")
    expect(ana["rival-line"]).to_have_text("Rematch with Luis. You lead 1–0 in duels.")
    expect(luis.page.locator("#evil")).to_have_count(0)


def test_a_newcomer_rolls_at_once_and_no_link_is_lost_while_python_starts(visitor):
    table = visitor(script=HOLD_THE_ENGINE, size=(360, 640))
    links = [link_of(played("dice", n, "yatzy"), f"Friend {n}") for n in range(4)]
    table.page.goto(f"{table.url}#{links[0]}")
    expect(table["rival-line"]).to_contain_text("Friend 0 challenges you")
    expect(table["box-0-two_pairs"]).to_be_visible()
    table.roll()
    dice = table.dice
    # Two more come in one go, and the tab is closed before any has been read.
    table.page.evaluate("links => links.forEach((link) => { location.hash = link })", links[1:3])
    expect(table["rival-line"]).to_contain_text("Friend 2")
    table.page.goto(table.url + "notices.txt")
    table.page.goto(f"{table.url}#{links[3]}")
    table.page.evaluate("release()")
    expect(table.ready()["rival-line"]).to_contain_text("Friend 3")
    (game,) = stored_games(table)
    assert (sorted(rival.name[-1] for rival in game.rivals), table.dice) == (list("0123"), dice)
    assert [key for key in table.storage() if key.startswith("yacht:link")] == []
