"""A new Chromium profile with a stopwatch in its pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tasks.driving import Table, chromium_options

MB = 1e6
STOPWATCH = Path(__file__).with_name("stopwatch.js")
# Lets a new browser finish its own start before anything is timed.
SETTLE_MS = 1500


@contextmanager
def new_profile(url: str, flags: Sequence[str] = ()) -> Iterator[Table]:
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, args=flags, viewport={"width": 360, "height": 640}, **chromium_options()
        )
        context.add_init_script(path=STOPWATCH)
        context.pages[0].wait_for_timeout(SETTLE_MS)
        yield Table(context.pages[0], url)
        context.close()


def first_roll(table: Table) -> dict[str, float]:
    """Milliseconds from a new navigation until the `table`, and until its first `roll`."""
    page = table.page.context.new_page()
    table.page.close()
    table.page = page
    page.add_init_script("addEventListener('DOMContentLoaded', () => stopwatch.begin())")
    page.goto(table.url)
    times: dict[str, float] = page.evaluate("() => stopwatch.times")
    return times


def percentile(values: Sequence[float], share: float = 0.95) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]
