"""The memory of the page and its workers: at its peak, and as games go by in one tab."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tasks.driving import WAS_RESTORED, Table
from tasks.pages import hosted
from tasks.shell import DIST

from . import stock
from .browser import MB, new_profile
from .figure import Figure

GAMES = 50
# Caches fill during the first games; growth after that would be a leak.
SETTLED_AFTER = 25
TOLERANCE = 1.05

# Chromium tells a page its memory only when it is isolated, which Pages itself cannot ask for.
ISOLATED = {
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
}
FLAGS = ["--enable-blink-features=ForceEagerMeasureMemory"]


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, hosted(Path(folder)) as host:
        stock.write_site(Path(folder))
        host.extra_headers = ISOLATED
        with new_profile(host.url, FLAGS) as table:
            table.page.goto(f"{host.url}stock.html")
            table.wait_for("#ready")
            stocks_peak, baseline = _peak(table), _used(table)
    yield from _peaks(stocks_peak)
    with hosted(DIST) as host, new_profile(host.url, FLAGS) as table:
        host.extra_headers = ISOLATED
        # The service worker keeps files without these headers, and is no part of the tab.
        host.faults["sw.js"] = "missing"
        table.open().page.wait_for_timeout(3000)
        yield Figure("ready, with the tables", _used(table), "MB", baseline, "stock Pyodide")
        used = {}
        for game in range(1, GAMES + 1):
            table.page.evaluate("() => stopwatch.playAndReview()")
            if game in (SETTLED_AFTER, GAMES):
                used[game] = _used(table)
        settled, last = used.values()
        yield Figure(
            f"after {GAMES} games, each with a hint, its review and the records",
            *(last, "MB", settled, f"after {SETTLED_AFTER}"),
            *(f"≤ {TOLERANCE}", last <= TOLERANCE * settled),
        )


def _peaks(stocks_peak: float | None) -> Iterator[Figure]:
    if stocks_peak is None:
        print("  LEFT OUT: the peaks, which are read from Linux's /proc")
        return
    with hosted(DIST) as host, TemporaryDirectory() as folder:
        with new_profile(host.url, folder=folder) as table:
            peaks = {"until the engine is ready on a first visit": _peak(table.open())}
            peaks["once the snapshot has been made"] = _peak(table.snapshot_ready())
        with new_profile(host.url, folder=folder) as table:
            peaks["until the engine is ready on return"] = _peak(table.open())
            if not table.page.evaluate(WAS_RESTORED):
                raise RuntimeError("the snapshot did not outlive the browser")
    for name, peak in peaks.items():
        yield Figure(f"the tab's peak {name}", peak or 0, "MB", stocks_peak, "stock Pyodide")


def _peak(table: Table) -> float | None:
    """The most memory that the busiest renderer, which is the game's, has had resident."""
    browser = table.page.context.browser
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process for process in processes if process["type"] == "renderer"]
    status = Path(f"/proc/{max(renderers, key=lambda one: one['cpuTime'])['id']}/status")
    if not status.exists():
        return None
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) / MB


def _used(table: Table) -> float:
    used = table.page.evaluate("() => performance.measureUserAgentSpecificMemory()")
    python = table.page.workers[0].evaluate("() => pythonMemory.buffer.byteLength")
    return float(used["bytes"] + python) / MB
