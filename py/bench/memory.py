"""The memory of the page and its worker, as games go by in one tab."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tasks.driving import Table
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
            baseline = _used(table)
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


def _used(table: Table) -> float:
    used = table.page.evaluate("() => performance.measureUserAgentSpecificMemory()")
    python = table.page.workers[0].evaluate("() => pythonMemory.buffer.byteLength")
    return float(used["bytes"] + python) / MB
