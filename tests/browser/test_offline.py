"""Offline for real: the server stopped, the browser offline and its HTTP cache cleared."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from support.pages import another_tab
from tasks import release, site
from tasks.driving import Table, chromium_options
from tasks.samples import as_storage, saved_game
from tasks.shell import DIST

CACHED = """async () => {
  const cache = await caches.open("yacht:/some/yacht/");
  const paths = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  return paths.map((path) => path.replace("/some/yacht/", "") || "index.html");
}"""
WIPE_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
CHECK_FOR_UPDATE = "async () => { await (await navigator.serviceWorker.ready).update() }"


@pytest.fixture
def service_workers():
    return "allow"


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    """A second real build, which differs in its version."""
    folder = tmp_path_factory.mktemp("next")
    site.write(folder, site.assemble(release.describe()._replace(version="99.0")))
    return folder


def cut_off(table, host):
    host.stop()
    context = table.page.context
    context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    context.set_offline(True)


def site_files(folder):
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return files - {"sw.js", ".nojekyll"}


def assert_plays_with_the_coach(table):
    table.roll()
    table["hint"].click()
    table["confirm"].click()
    table["aim"].select_option("target")
    expect(table["advice"]).to_contain_text("300+")


def test_after_one_visit_everything_works_offline(visitor, host):
    game = saved_game(1)
    table = visitor(as_storage(saved_game(0), game)).open().offline_ready()
    expect(table.page.get_by_role("contentinfo")).to_contain_text("Ready to play offline")
    assert set(table.page.evaluate(CACHED)) == site_files(DIST)
    downloads = Counter(sent.path or "index.html" for sent in host.sent)
    assert [path for path, times in downloads.items() if times > 1] == []
    assert sum(sent.size for sent in host.sent) <= 9_000_000

    cut_off(table, host)
    table = another_tab(table, "?from=a-friend").offline_ready()
    assert_plays_with_the_coach(table)
    table["language"].click()
    table.go(f"#review={game.id}")
    expect(table["chase"]).to_be_visible()
    table.go("#records")
    assert table.number("games") == 2
    table.open("index.html#rules")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Cómo se juega")
    table.page.get_by_role("link", name="Licencias").click()
    expect(table.page.locator("body")).to_contain_text("Mozilla Public License")


def test_it_installs_as_an_app(playwright, host, tmp_path):
    # Chromium installs nothing from a private window, so this takes a real profile.
    with playwright.chromium.launch_persistent_context(tmp_path, **chromium_options()) as context:
        table = Table(context.pages[0], host.url).open().offline_ready()
        session = context.new_cdp_session(table.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert session.send("Page.getAppManifest")["errors"] == []


@pytest.mark.parametrize("how", ["on the player's word", "at the next launch"])
def test_an_update(table, host, next_version, how):
    table.offline_ready().roll()
    table.toggle(3)
    dice, footer = table.dice, table.page.get_by_role("contentinfo")
    table.page.evaluate("caches.open('neighbour')")
    host.root, host.sent = next_version, []
    table.page.evaluate(CHECK_FOR_UPDATE)
    expect(table["news"]).to_contain_text("new version")
    expect(footer).not_to_contain_text("99.0")
    assert [
        sent.path for sent in host.sent if "runtime" in sent.path or "tables" in sent.path
    ] == []

    cut_off(table, host)
    if how == "at the next launch":
        table.page.reload()
    else:
        table.page.get_by_role("button", name="Update now").click()
    expect(footer).to_contain_text("99.0")
    table.offline_ready()
    assert (table.dice, table.held) == (dice, (3,))
    assert sorted(table.page.evaluate(CACHED)) == sorted(site_files(next_version))
    assert "neighbour" in table.page.evaluate("caches.keys()")
    assert_plays_with_the_coach(table)


def test_an_older_tab_keeps_its_own_files_after_an_update(table, host, next_version):
    table.offline_ready()
    host.root = next_version
    table.page.evaluate(CHECK_FOR_UPDATE)
    expect(table["news"]).to_contain_text("new version")
    newer = another_tab(table).offline_ready()
    expect(newer.page.get_by_role("contentinfo")).to_contain_text("99.0")
    assert set(table.page.evaluate(CACHED)) == site_files(DIST) | site_files(next_version)
    assert_plays_with_the_coach(table)


def test_an_update_that_breaks_off_leaves_the_old_version_whole(table, host, next_version):
    table.offline_ready()
    host.root, host.faults = next_version, {"assets/app": "cut"}
    table.page.evaluate(CHECK_FOR_UPDATE)
    while table.page.evaluate("async () => !!(await navigator.serviceWorker.ready).installing"):
        table.page.wait_for_timeout(50)
    cut_off(table, host)
    table.reload()
    expect(table.page.get_by_role("contentinfo")).not_to_contain_text("99.0")
    assert_plays_with_the_coach(table)


@pytest.mark.parametrize("file", [".wasm", "chances-", "notices"])
def test_a_first_visit_cut_off_half_way_is_finished_by_the_next(visitor, host, file):
    host.faults[file] = "cut"
    table = visitor()
    table.page.goto(table.url)
    while not any(file in sent.path for sent in host.sent):
        table.page.wait_for_timeout(50)
    table.page.wait_for_timeout(500)
    assert table.page.locator("html").get_attribute("data-offline") is None
    host.faults.clear()
    table.reload().offline_ready()
    cut_off(table, host)
    assert_plays_with_the_coach(table.reload())


@pytest.mark.parametrize("is_updated", [False, True], ids=["same version", "and a new version"])
def test_a_cache_wiped_by_a_neighbour_is_refilled(table, host, next_version, is_updated):
    table.offline_ready().page.evaluate(WIPE_CACHES)
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    if is_updated:
        host.root = next_version
    table.reload().offline_ready()
    cut_off(table, host)
    assert_plays_with_the_coach(table.reload())
    assert ("99.0" in table.page.get_by_role("contentinfo").inner_text()) == is_updated
