"""Offline for real: the server stopped, the browser offline and its HTTP cache cleared."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from support.pages import SPOIL_SNAPSHOT, another_tab
from support.waiting import until
from tasks.budget import FIRST_VISIT_BYTES, OF_HOUSE_RULES
from tasks.driving import SNAPSHOT_BYTES, WAS_RESTORED, chromium_options
from tasks.samples import as_storage, saved_game
from tasks.shell import DIST
from yacht import tables
from yacht.rules import find

TABLE_FILES = {f"{file.parent.name}/{file.name}" for file in tables.FOLDER.glob("*/*.bin")}
ALL_TABLES = {file.removesuffix(".bin") for file in TABLE_FILES - OF_HOUSE_RULES}
CACHED = """async () => {
  const cache = await caches.open("yacht:/some/yacht/");
  const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  return paths.map((path) => path.replace("/some/yacht/", "") || "index.html");
}"""
WIPE_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
# Each file keeps its length, so that only its hash can tell.
DAMAGE_EVERY_FILE = """async () => {
  const cache = await caches.open("yacht:/some/yacht/");
  for (const request of await cache.keys()) {
    const kept = await cache.match(request);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    await cache.put(request, new Response(bytes.fill(0, bytes.length / 2), kept));
  }
}"""
IS_INSTALLING = "async () => !!(await navigator.serviceWorker.ready).installing"
CHECK_FOR_UPDATE = "async () => { await (await navigator.serviceWorker.ready).update() }"


@pytest.fixture
def service_workers():
    return "allow"


def cut_off(table, host):
    host.stop()
    clear_http_cache(table)
    table.page.context.set_offline(True)


def site_files(folder):
    """What an English player keeps, apart from the tables, which the budget decides on."""
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    unfetched = {"sw.js", ".nojekyll", "icons/preview.png"}
    optional = re.compile(r"tables/|texts/(?!en-)|help/(?!en/)")
    return {path.removesuffix(".xz") for path in files - unfetched if not optional.match(path)}


def cached_files(table):
    return sorted(path for path in table.page.evaluate(CACHED) if "tables/" not in path)


def clear_http_cache(table):
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def footer(table):
    return table.page.get_by_role("contentinfo")


def cached_tables(table):
    paths = table.page.evaluate(CACHED)
    return {path.removeprefix("tables/").rpartition("-")[0] for path in paths if "tables/" in path}


def ask_for_a_hint(table):
    table.roll()
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()


def assert_plays_with_the_coach(table):
    ask_for_a_hint(table)
    table["aim"].select_option("target")
    expect(table["advice"]).to_contain_text(re.compile(r"\d\d\d or more"))


def test_after_one_visit_everything_works_offline(visitor, host):
    game = saved_game(1)
    table = visitor(as_storage(saved_game(0), game)).open().snapshot_ready()
    assert not table.page.evaluate(WAS_RESTORED)
    expect(footer(table)).to_contain_text("Ready to play offline")
    assert cached_files(table) == sorted(site_files(DIST))
    downloads = Counter(sent.path or "index.html" for sent in host.sent)
    assert [path for path, times in downloads.items() if times > 1] == []
    assert sum(sent.size for sent in host.sent) <= FIRST_VISIT_BYTES
    assert ALL_TABLES - cached_tables(table) == {"yatzy/chances", "console/chances"}

    # A language stays once it has been on the screen.
    table.speak("es")
    until(table, lambda: "help/es/index.html" in cached_files(table))
    table.speak("en")

    cut_off(table, host)
    table = another_tab(table, "?from=a-friend").offline_ready()
    assert table.page.evaluate(WAS_RESTORED)
    assert_plays_with_the_coach(table)
    for rules in ("generala", "yacht12"):
        table.open(f"?from=a-friend#seed=demo&rules={rules}")
        table.wait_for(f"[data-testid=box-0-{find(rules).lower[-1]}]")
        assert_plays_with_the_coach(table)
    table.open("?from=a-friend#seed=demo&rules=yatzy")
    table.wait_for("[data-testid=box-0-two_pairs]")
    expect(table["caution"]).to_have_text("No odds for now: they could not be downloaded.")
    ask_for_a_hint(table)
    table.score()
    table.speak("es")
    table.go(f"#review={game.id}")
    expect(table["chase"]).to_be_visible()
    table.go("#records")
    assert table.number("games") == 2
    table.open("index.html#rules")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Cómo se juega")
    table.page.get_by_role("link", name="Licencias").click()
    expect(table.page.locator("body")).to_contain_text("Mozilla Public License")


def test_a_snapshot_that_python_dies_of_is_dropped_for_an_ordinary_start(table):
    table.snapshot_ready().roll()
    dice = table.dice
    table.page.evaluate(SPOIL_SNAPSHOT, True)
    table.reload()
    assert not table.page.evaluate(WAS_RESTORED)
    assert table.page.evaluate(SNAPSHOT_BYTES) == 0
    assert table.dice == dice
    table.score()
    expect(table["notice"]).to_have_count(0)


def test_it_installs_as_an_app(playwright, host, tmp_path):
    # Chromium installs nothing from a private window, so this takes a real profile.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options()) as context:
        context.pages[0].goto(host.url)
        session = context.new_cdp_session(context.pages[0])
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert session.send("Page.getAppManifest")["errors"] == []


def test_an_update_with_a_game_in_progress_and_an_old_tab_open(table, host, next_version):
    # This game's last table comes only now, and must outlive the update.
    table.snapshot_ready().start("", rules="yatzy")
    until(table, lambda: cached_tables(table) == ALL_TABLES - {"console/chances"})
    table.roll()
    table.toggle(3)
    dice = table.dice
    table.page.evaluate("caches.open('neighbour')")

    # One that breaks off leaves the old version whole.
    host.root, host.faults, host.sent = next_version, {"assets/app": "cut"}, []
    table.page.evaluate(CHECK_FOR_UPDATE)
    until(table, lambda: not table.page.evaluate(IS_INSTALLING))
    host.faults = {"": "missing"}
    clear_http_cache(table)
    table.reload().offline_ready()
    expect(footer(table)).not_to_contain_text("99.0")

    # A whole one fetches only what has changed, and leaves this tab as it is.
    host.faults = {}
    table.page.evaluate(CHECK_FOR_UPDATE)
    expect(table["news"]).to_contain_text("new version")
    expect(footer(table)).not_to_contain_text("99.0")
    assert [sent.path for sent in host.sent if sent.path.startswith(("runtime", "tables"))] == []

    # The next launch gets it, and the old tab keeps its own files.
    cut_off(table, host)
    newer = another_tab(table).offline_ready()
    expect(footer(newer)).to_contain_text("99.0")
    assert not newer.page.evaluate(WAS_RESTORED)
    assert (newer.dice, newer.held) == (dice, (3,))
    assert set(cached_files(table)) == site_files(DIST) | site_files(next_version)
    newer.page.close()
    table.roll()
    dice = table.dice

    table.page.get_by_role("button", name="Update now").click()
    expect(footer(table)).to_contain_text("99.0")
    table.offline_ready()
    assert (table.dice, table.held) == (dice, (3,))
    assert cached_files(table) == sorted(site_files(next_version))
    assert "neighbour" in table.page.evaluate("caches.keys()")
    assert_plays_with_the_coach(table)


def test_a_first_visit_cut_off_half_way_is_finished_by_the_next(visitor, host):
    table = visitor()
    for file in (".wasm", "yacht13/chances-", "notices"):
        host.faults, host.sent = {file: "cut"}, []
        table.page.goto(table.url)
        until(table, lambda file=file: any(file in sent.path for sent in host.sent))
        table.page.wait_for_timeout(500)
        assert table.page.locator("html").get_attribute("data-offline") is None
    host.faults = {}
    table.reload().offline_ready()
    cut_off(table, host)
    assert_plays_with_the_coach(table.reload())


def test_damaged_files_in_the_cache_mend_themselves(table, host):
    table.snapshot_ready().play_turns(1)
    table.page.evaluate(DAMAGE_EVERY_FILE)
    clear_http_cache(table)
    table.reload().offline_ready()
    expect(table["notice"]).to_have_count(0)
    cut_off(table, host)
    assert table.reload().number("game", "round") == 2
    assert_plays_with_the_coach(table)
    table.go("#rules")
    expect(table.page.get_by_role("main")).to_contain_text("1 in 1,296")


def test_a_cache_wiped_by_a_neighbour_is_refilled(table, host, next_version):
    table.offline_ready()
    for version in (DIST, next_version):
        table.page.evaluate(WIPE_CACHES)
        clear_http_cache(table)
        host.root = version
        table.reload().offline_ready()
        assert set(cached_files(table)) >= site_files(version)
    cut_off(table, host)
    assert_plays_with_the_coach(table.reload())
    expect(footer(table)).to_contain_text("99.0")
