"""A new Chromium profile with a stopwatch in its pages."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tasks import earlier
from tasks.driving import Table, chromium_options
from tasks.pages import Pages, hosted
from tasks.shell import DIST
from yacht.app import api

MB = 1e6
STOPWATCH = Path(__file__).with_name("stopwatch.js")
# Lets a new browser finish its own start before anything is timed.
SETTLE_MS = 1500


def releases() -> dict[str, Path]:
    """The sites to compare, by name: this build, and the last release's where git has it."""
    last = earlier.LAST_RELEASE
    if earlier.is_available(last):
        return {"ours": DIST, last: earlier.site(last)}
    print(f"  LEFT OUT: the comparison with {last}, which git lacks here")
    return {"ours": DIST}


@contextmanager
def ready_hosts(sites: dict[str, Path]) -> Iterator[dict[str, Pages]]:
    """A server for each site, which has already compressed its files, as Pages has."""
    with ExitStack() as stack:
        hosts = {name: stack.enter_context(hosted(site)) for name, site in sites.items()}
        for host in hosts.values():
            host.compress_ahead()
        yield hosts


@contextmanager
def new_profile(url: str, flags: Sequence[str] = (), folder: str = "") -> Iterator[Table]:
    """With a `folder`, the profile outlives the browser, for a visit on another day."""
    with TemporaryDirectory() as profile, sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder or profile,
            args=flags,
            viewport={"width": 360, "height": 640},
            **chromium_options(),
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


def timed_press(table: Table, hook: str, answer: str) -> float:
    """Milliseconds from a real click until the selector `answer` is on screen."""
    table.page.evaluate("selector => stopwatch.arm(selector)", answer)
    table[hook].click()
    return float(table.page.evaluate("() => stopwatch.lap"))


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
