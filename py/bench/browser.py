"""A new Chromium profile with a stopwatch in its pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tasks.driving import Table, chromium_options
from yacht.app import api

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
    """Milliseconds from a new navigation until the `table`, its first `roll`, and `ready`."""
    page = table.page.context.new_page()
    table.page.close()
    table.page = page
    page.add_init_script("addEventListener('DOMContentLoaded', () => stopwatch.begin())")
    page.goto(table.url)
    times: dict[str, float] = page.evaluate("() => stopwatch.times")
    return times


class Native:
    """Times native Python on whatever the page asks the engine within a `with` block."""

    def __init__(self, table: Table) -> None:
        self.page = table.page
        self.times: list[float] = []

    def __enter__(self) -> None:
        self.page.evaluate("stopwatch.noteCalls()")

    def __exit__(self, *_: object) -> None:
        calls = self.page.evaluate("stopwatch.takeCalls()")
        start = perf_counter()
        replies = [api.call(call) for call in calls]
        self.times.append(1000 * (perf_counter() - start))
        if not replies or any(reply.startswith('{"refusal"') for reply in replies):
            raise RuntimeError(f"the engine was asked nothing, or refused: {replies}")


def percentile(values: Sequence[float], share: float = 0.95) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]
