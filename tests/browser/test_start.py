"""Before Python is ready, and when it cannot be."""

import re

import pytest
from playwright.sync_api import expect

from support.pages import notice
from support.waiting import until
from tasks import release
from tasks.driving import Table
from tasks.shell import DIST

ENGINE = "html[data-engine=%s]"
PLACES = "all => all.map(element => JSON.stringify(element.getBoundingClientRect()))"
SLOW_LINE = 1_600_000
PYODIDES_COMPLAINTS = "instantiation failed|standard library|Fatal Python error"


@pytest.fixture
def warm_cache():
    return None


def progress(table):
    return table.page.locator("progress.download").evaluate("bar => bar.value")


def test_on_a_slow_line_the_table_and_the_rules_come_first_and_the_progress_is_true(visitor, host):
    table = visitor(size=(360, 640))
    page, host.bits_per_second = table.page, SLOW_LINE
    page.goto(table.url + "#seed=demo")
    everything = page.locator(".die, .cell, .actions button")
    table.roll()
    assert table.dice == (1, 6, 6, 5, 5)
    places = everything.evaluate_all(PLACES)

    table.go("#rules")
    for figure in ("1 in 1,296", "4.6%", "254.6", "1,575"):
        expect(page.get_by_role("main")).to_contain_text(figure)
    expect(page.get_by_role("contentinfo")).to_contain_text(
        re.compile(r"Version \d.*, updated .*20\d\d")
    )
    expect(table["report"]).to_have_count(1 if release.describe().issues else 0)
    table.speak("es")
    expect(page.get_by_role("heading", level=1)).to_have_text("Cómo se juega")
    table.speak("en")
    page.go_back()
    assert page.locator(ENGINE % "loading").count() == 1

    # With the line held, what has been sent is what has arrived.
    until(table, lambda: progress(table) >= 0.6)
    with host.line:
        total, sent = sum(file.size for file in host.sent), host.bytes_through_line
        page.wait_for_timeout(1000)
        assert progress(table) == pytest.approx(sent / total, abs=0.03)
    table.ready()
    assert table.dice == (1, 6, 6, 5, 5)
    assert everything.evaluate_all(PLACES) == places
    table.score()


def test_a_returning_player_sees_the_game_at_once(table):
    table.start("Ana", "Luis")
    table.play_turns(1)
    table.roll()
    table.toggle(2)
    parts = table.page.locator(".totals, .card, [data-testid=prompt], .actions")
    dice, shown = table.dice, parts.all_inner_texts()
    table.page.add_init_script("Worker.prototype.postMessage = () => {}")
    table.page.reload()
    expect(parts).to_have_text(shown, use_inner_text=True)
    assert (table.dice, table.held) == (dice, (2,))
    table.wait_for(ENGINE % "loading")


def retry(table):
    table.page.get_by_role("button", name="Retry").click()


def test_every_failed_download_says_so_and_retry_works_in_the_end(visitor, host):
    """tests/page/files.test.js has every fault of a file that is checked against its hash."""
    first, *others = [
        {"worker-": "damaged"},
        {"worker-": "missing"},
        {"glue-": "missing"},
        {"glue-": "stalled"},
        {".wasm": "missing"},
        {".wasm": "cut"},
        {"library-": "damaged"},
        {".whl": "missing"},
        # These stay in the HTTP cache.
        {".wasm": "damaged", "glue-": "damaged", "library-": "portal", ".whl": "portal"},
    ]
    table, logged = visitor(), []
    table.page.on("console", lambda message: logged.append(message.text))
    host.faults = first
    table.page.goto(table.url)
    for faults in [*others, {}]:
        table.wait_for(ENGINE % "failed")
        expect(notice(table, "engine_failed")).to_contain_text("Check your connection")
        # The failed worker lives until Retry, and a player is slower to press it than a test.
        table.page.wait_for_timeout(700)
        assert [text for text in logged if re.search(PYODIDES_COMPLAINTS, text)] == []
        # It has kept the files that did arrive, and one of them is the next to fail.
        table.page.evaluate("caches.delete('yacht:/some/yacht/')")
        host.faults = faults
        with table.page.expect_request(lambda request: "worker-" in request.url):
            retry(table)
    table.ready().play_turns(1)
    expect(table["notice"]).to_have_count(0)


def test_retry_outlives_a_deploy_that_removed_the_old_files(visitor, host, next_version):
    host.faults[".whl"] = "missing"
    table = visitor()
    table.page.goto(table.url + "#seed=demo")
    table.wait_for(ENGINE % "failed")
    host.root, host.faults = next_version, {}
    retry(table)
    expect(table.page.get_by_role("contentinfo")).to_contain_text("99.0")
    table.ready().roll()
    assert table.dice == (1, 6, 6, 5, 5)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("app-*.js", "missing"),
        ("app-*.js", "damaged"),
        ("chunk-*.js", "portal"),
        ("app-*.css", "missing"),
        ("app-*.css", "portal"),
        ("views-*.js", "cut"),
        ("views-*.js", "portal"),
    ],
)
def test_retry_replaces_the_pages_own_files(chromium, host, file, fault):
    host.faults = {next(DIST.glob(f"assets/{file}")).name: fault}
    # Not a visitor, since the browser reports a damaged script as an uncaught error.
    with chromium.new_page() as page:
        table = Table(page, host.url)
        page.goto(host.url + "#rules")
        expect(table["notice"]).to_contain_text("Check your connection")
        host.faults = {}
        retry(table)
        expect(page.get_by_role("main")).to_contain_text("1 in 1,296")
        expect(table["notice"]).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.Worker",
        "window.Worker = function (url) {}",
    ],
    ids=["WebAssembly", "workers", "module workers"],
)
def test_a_browser_that_cannot_run_the_game_is_told(visitor, lack):
    table = visitor(script=lack, locale="es-ES")
    table.page.goto(table.url)
    expect(table["notice"]).to_contain_text("necesita un navegador más reciente")
    table.wait_for(ENGINE % "failed")


def test_without_javascript(visitor):
    table = visitor(java_script_enabled=False)
    table.page.goto(table.url)
    assert "needs JavaScript" in table.page.locator("body").inner_text()
    expect(table["notice"]).to_be_visible()


def test_the_policy_blocks_inline_scripts(chromium, host):
    page = chromium.new_page()
    page.goto(host.url)
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate("document.body.innerHTML = '<img src=none onerror=\"window.ran = true\">'")
    assert page.evaluate("window.ran") is None
    page.close()
