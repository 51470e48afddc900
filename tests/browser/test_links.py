import re
from datetime import datetime, timedelta
from urllib.parse import quote

from playwright.sync_api import expect

from support.pages import MARKUP, before_last_box, notice, stored_games, total
from tasks.samples import as_storage, saved_game

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Late on the 24th in Mexico City, when it is already the 25th in London.
EVENING = datetime.fromisoformat("2026-12-24T23:30:00-06:00")


def test_a_bad_link_gives_a_notice_and_changes_nothing(table):
    table.roll()
    before, dice = table.storage(), table.dice
    for fragment, code in [
        ("#seed=", "bad_seed"),
        ("#seed=a&rules=generala", "unknown_rules"),
        ("#daily=2999-01-01", "future_day"),
        ("#daily=ayer", "bad_day"),
        ("#%E0%A4%A", "bad_link"),
    ]:
        table.go(fragment)
        expect(notice(table, code)).to_be_visible()
        assert (table.storage(), table.dice) == (before, dice)
    table.go("#review=nothing")
    expect(notice(table, "no_such_game")).to_be_visible()
    table.go(f"#review={stored_games(table)[0].id}")
    expect(notice(table, "still_playing")).to_be_visible()


def test_the_daily_game_by_the_local_date_its_streak_and_its_text(visitor):
    def daily(day):
        fields = {"seed": f"daily-2026-12-{day}", "began": f"2026-12-{day}T20:00:00-06:00"}
        return saved_game(day, origin="daily", **fields)

    game, box = before_last_box(daily(24))
    storage = as_storage(daily(23), daily=game)
    table = visitor(storage, timezone_id="America/Mexico_City", permissions=CLIPBOARD)
    table.page.clock.set_fixed_time(EVENING)
    table.open("#daily").score(box)
    expect(table["result"]).to_contain_text("Streak: 2 days")
    table["share"].click()
    expect(table["news"]).to_contain_text("Copied")
    points = total(daily(24))
    assert re.fullmatch(
        rf"🎲 Yacht, Dec 24, 2026: {points} points\n🍀 Luck [+−][\d.]+ · 🧠 Mistakes −[\d.]+\n"
        rf"Can you beat it on the same dice\?\n{table.url}#daily=2026-12-24&beat={points}",
        table.page.evaluate("navigator.clipboard.readText()"),
    )
    table.page.clock.set_fixed_time(EVENING + timedelta(hours=1))
    table.page.get_by_role("link", name="Daily").click()
    expect(table["game"]).to_contain_text("Dec 25, 2026")
    table.go("#records")
    assert (table.number("streak"), table.number("games")) == (2, 0)
    table.page.get_by_label("An earlier day").fill("2026-12-01")
    table["play-day"].click()
    expect(table["game"]).to_contain_text("Dec 1, 2026")
    table.roll()
    assert stored_games(table)[-1].began == "2026-12-25T00:30:00.000-06:00"


def test_a_challenge_gives_a_friend_the_same_dice(visitor):
    game = saved_game(1, seed=f"{MARKUP} & ñ", origin="link")
    share = "navigator.share = async ({ text }) => { document.body.dataset.shared = text }"
    table = visitor(as_storage(game), script=share).open(f"#review={game.id}")
    table["share"].click()
    table.wait_for("[data-shared]")
    link = table.page.locator("body").get_attribute("data-shared").splitlines()[-1]

    friend = visitor().open(link.removeprefix(table.url))
    expect(friend["game"]).to_contain_text(f"Beat {total(game)}")
    assert friend.number("challenge-meter", "target") == total(game) + 1
    friend.play(game.moves)
    expect(friend["result"]).to_contain_text("You matched the challenge")
    friend.go(f"#seed={quote(game.seed)}")
    expect(friend["result"]).to_be_visible()
    expect(friend.page.locator("#evil")).to_have_count(0)


def test_without_sharing_or_a_clipboard_the_text_is_shown(visitor):
    game = saved_game(1)
    script = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
    table = visitor(as_storage(game), script=script).open(f"#review={game.id}")
    table["share"].click()
    expect(table.page.get_by_role("textbox")).to_have_value(re.compile(f"#seed={game.seed}"))
