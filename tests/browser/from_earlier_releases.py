"""Updating real builds of earlier releases. They need git's history, so `.ci/run` names them."""

import pytest
from playwright.sync_api import expect

from support.pages import another_tab, stored_games
from support.reference import GAMES
from tasks import earlier
from tasks.driving import WAS_RESTORED
from tasks.samples import as_storage, many_games
from tasks.shell import DIST

CHECK_FOR_UPDATE = "async () => { await (await navigator.serviceWorker.ready).update() }"
BUILD = "document.documentElement.dataset.build"
PREDICTABLE_SEEDS = """crypto.getRandomValues = (bytes) => {
  const count = (sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1);
  return bytes.map((_, place) => count >> (8 * (place % 2)));
}"""
# What a player sees of a game, in the hooks that every release has.
ON_SCREEN = """() => [...document.querySelectorAll("[data-testid]")]
  .filter(({ dataset }) => /^(game$|die-|box-|total-|rival-total)/.test(dataset.testid))
  .map(({ dataset: d, ariaPressed }) => [
    d.testid, d.round, d.seat, d.rollsLeft, d.face, d.state, d.points, d.value,
    d.face && ariaPressed,
  ].join())
  .sort()"""


@pytest.fixture
def service_workers():
    return "allow"


def position(table):
    return table.dice, table.held, table.number("game", "round"), table.number("total-0")


def deploy_and_go_offline(old, host):
    host.root, host.sent = DIST, []
    old.page.evaluate(CHECK_FOR_UPDATE)
    expect(old["news"]).to_contain_text("new version")
    assert [sent.path for sent in host.sent if ".wasm" in sent.path] == []
    host.stop()
    old.page.context.set_offline(True)


def test_from_the_first_release_with_an_old_tab_playing_on(visitor, host):
    host.root = earlier.site(earlier.FIRST_RELEASE)
    old = visitor().open().offline_ready()
    old.play_turns(13)
    best = old.number("total-0")
    old["rematch"].click()
    old.wait_for("[data-round='1']")
    old.play_turns(2)
    old.roll()
    old.toggle(3)
    left, old_build = position(old), old.page.evaluate(BUILD)

    deploy_and_go_offline(old, host)

    # Both versions play the same game in turn.
    new = another_tab(old).offline_ready()
    assert new.page.evaluate(BUILD) != old_build
    assert position(new) == left
    new.score()
    old.wait_for("[data-round='4']")
    old.play_turns(1)
    new.wait_for("[data-round='5']")
    assert position(new) == position(old)

    # The old one must leave alone what it cannot read.
    new.go("#seed=demo&rules=generala")
    new.wait_for("[data-testid=box-0-double_yacht]")
    new.play_turns(1)
    (generala,) = [game for game in stored_games(new) if game.rules.id == "generala"]
    old.roll()
    left = position(old)
    assert generala in stored_games(old)

    new.page.close()
    old.page.get_by_role("button", name="Update now").click()
    old.wait_for(f"html:not([data-build='{old_build}'])[data-offline=ready]")
    assert position(old) == left
    assert generala in stored_games(old)
    old["hint"].click()
    old["confirm"].click()
    expect(old["advice"]).to_be_visible()
    old.go("#records")
    assert (old.number("games"), old.number("best")) == (1, best)
    expect(old["notice"]).to_have_count(0)


def what_is_stored(table):
    """Without the caches, or the time at which a duel that is not begun was last opened."""
    games = stored_games(table)
    return {g.id: g._replace(summary=None, began=g.began if g.moves else "") for g in games}


def begin_a_game_of_every_kind(old, version):
    """Returns what each showed as it was left, by its id."""
    left = {}

    def leave(turns=1):
        old.play_turns(turns)
        old.roll()
        old.toggle(3)
        note()

    def note():
        left[old["game"].get_attribute("data-id")] = old.page.evaluate(ON_SCREEN)

    def follow(fragment):
        before = old["game"].get_attribute("data-id")
        old.go(fragment)
        old.wait_for(f"[data-testid=game]:not([data-id='{before}'])")

    if version != "1.1":
        old.go("#practice")
        old.page.locator("[data-testid^=board-box][data-state=open]").last.click()
        old["next"].click()
        old.wait_for("[data-testid=drill][data-value='1']")
        old.go("#")
    old.start("", rules="generala")
    old.roll()
    old["hint"].click()
    old["confirm"].click()
    old["aim"].select_option("target")
    old.score()
    leave(turns=0)
    old.start("Ana", "Luis", "bot:good", rules="yatzy")
    leave()
    old.start("Ana", "Luis", rules="yacht12", pad=True)
    for hook in ("box-0-threes", "points-9"):
        old[hook].click()
    old.wait_for("[data-testid=total-0][data-value='9']")
    note()
    fragments = ["#daily", "#daily=2026-01-05", "#seed=demo&beat=200"]
    if version != "1.1":
        fragments.append("#seed=home&rules=generala:yacht=60,double_yacht=0")
    for fragment in fragments:
        follow(fragment)
        leave()
    follow(f"#seed={GAMES[0].seed}&moves={GAMES[0].moves}&by=Zoë")
    leave()
    follow(f"#seed={GAMES[1].seed}&moves={GAMES[1].moves}&by=Iker")
    note()
    return left


@pytest.mark.parametrize("version", [*earlier.RELEASES][1:])
def test_with_games_of_every_kind_in_progress(visitor, host, version):
    host.root = earlier.site(version)
    table = visitor(as_storage(*many_games(3)), script=PREDICTABLE_SEEDS).open().offline_ready()
    left, old_build = begin_a_game_of_every_kind(table, version), table.page.evaluate(BUILD)
    before = what_is_stored(table)
    assert len(left) == len(before) - 3 == (8 if version == "1.1" else 9)

    deploy_and_go_offline(table, host)
    table.page.get_by_role("button", name="Update now").click()
    table.wait_for(f"html:not([data-build='{old_build}'])[data-engine=ready]")
    assert table.page.evaluate(ON_SCREEN) == [*left.values()][-1]
    assert not table.page.evaluate(WAS_RESTORED)
    table.snapshot_ready().reload()
    assert table.page.evaluate(WAS_RESTORED)
    assert what_is_stored(table) == before

    for id_, shown in left.items():
        table.go(f"#history={id_}")
        table.wait_for(f"[data-testid=past-game][data-id='{id_}']")
        table["resume"].click()
        table.wait_for(f"[data-testid=game][data-id='{id_}']")
        assert table.page.evaluate(ON_SCREEN) == shown
        if table.dice:
            table.roll()
    table.go("#practice")
    assert table.number("drill") == (0 if version == "1.1" else 1)
    table.go("#records")
    assert table.number("games") == 3
    expect(table["notice"]).to_have_count(0)
