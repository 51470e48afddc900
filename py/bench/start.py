"""From navigation to the first roll and to a ready engine, and the bytes that each takes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tasks import budget, earlier
from tasks.pages import Pages, Sent, hosted
from tasks.shell import DIST

from . import stock
from .browser import MB, first_roll, new_profile
from .figure import Figure

RUNS = 5
SLOW_LINE = 1_600_000
USUAL_LINE = 10_000_000
SHARE_OF_STOCK = 0.12

Times = dict[str, float]


def measure() -> Iterator[Figure]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stock.write_site(folder)
        sites = {"stock": folder, "ours": DIST}
        if earlier.is_available():
            sites["earlier"] = earlier.site()
        else:
            print(f"  LEFT OUT: the comparison with {earlier.FIRST_RELEASE}, which git lacks here")
        hosts = {name: stack.enter_context(hosted(site)) for name, site in sites.items()}
        times = _medians(hosts)
        yield from _first_rolls(times["ours"], times["stock"])
        yield from _engine(times)
        yield from _sizes(hosts["ours"], sum(sent.size for sent in hosts["stock"].sent))
        yield from _slow_line(hosts["ours"])


def _medians(hosts: dict[str, Pages]) -> dict[str, Times]:
    """The sites take turns, so that all meet the same noise."""
    runs = defaultdict(list)
    for _ in range(RUNS + 1):
        for name, host in hosts.items():
            runs[name].append(_stock(host) if name == "stock" else _visits(host))
    # The first round had the servers compress their files, which Pages has done beforehand.
    return {
        name: {moment: median(run[moment] for run in timed) for moment in first}
        for name, (first, *timed) in runs.items()
    }


def _stock(host: Pages) -> Times:
    floor = stock.time_to_ready(host.url, "floor")
    host.sent.clear()
    return {"floor": floor, "ready": stock.time_to_ready(host.url, "stock")}


def _visits(host: Pages) -> Times:
    visits = {}
    host.bits_per_second = USUAL_LINE
    with new_profile(host.url) as table:
        visits["at 10 Mbit/s"] = first_roll(table)
    host.bits_per_second, host.sent = None, []
    with new_profile(host.url) as table:
        visits["cold"] = first_roll(table)
        table.offline_ready()
        visits["on return"] = first_roll(table)
    return {f"{moment} {visit}": at for visit in visits for moment, at in visits[visit].items()}


def _first_rolls(ours: Times, theirs: Times) -> Iterator[Figure]:
    baseline = (theirs["ready"], "stock Pyodide with micropip")
    for visit in ("cold", "on return"):
        roll = ours[f"roll {visit}"]
        target = (f"≤ {SHARE_OF_STOCK}", roll <= SHARE_OF_STOCK * theirs["ready"])
        yield Figure(f"table drawn, {visit}", ours[f"table {visit}"], "ms", *baseline)
        yield Figure(f"first roll, {visit}", roll, "ms", *baseline, *target)
        yield Figure(f"engine ready, {visit}", ours[f"ready {visit}"], "ms", *baseline)
    yield Figure("stock's WebAssembly alone", theirs["floor"], "ms", *baseline)


def _engine(times: dict[str, Times]) -> Iterator[Figure]:
    for visit in ("cold", "at 10 Mbit/s", "on return") if "earlier" in times else ():
        ours, theirs = times["ours"][f"ready {visit}"], times["earlier"][f"ready {visit}"]
        baseline = (theirs, earlier.FIRST_RELEASE)
        yield Figure(f"engine ready, {visit}", ours, "ms", *baseline, "≤ 1", ours <= theirs)


def _sizes(host: Pages, stock_size: int) -> Iterator[Figure]:
    page = (DIST / "index.html").read_text(encoding="utf-8")
    # The page's own path is empty.
    drawn_from = [sent for sent in host.sent if sent.path in page and "icons/" not in sent.path]
    for name, sent, limit in (
        ("sent to draw the table", drawn_from, budget.FIRST_SCREEN_BYTES),
        ("sent until the engine is ready", _until_ready(host.sent), 5_800_000),
        ("sent in all, offline play included", host.sent, budget.FIRST_VISIT_BYTES),
    ):
        size = sum(file.size for file in sent)
        target = (f"≤ {limit / MB:g} MB", size <= limit)
        yield Figure(name, size / MB, "MB", stock_size / MB, "stock", *target)


def _slow_line(host: Pages) -> Iterator[Figure]:
    line_time = 8000 * sum(file.size for file in _until_ready(host.sent)) / SLOW_LINE
    host.bits_per_second = SLOW_LINE
    with new_profile(host.url) as table:
        slow = first_roll(table)
    yield Figure("table drawn at 1.6 Mbit/s", slow["table"], "ms")
    roll = slow["roll"]
    yield Figure("first roll at 1.6 Mbit/s", roll, "ms", target="≤ 1 s", met=roll <= 1000)
    yield Figure("engine ready at 1.6 Mbit/s", slow["ready"], "ms", line_time, "the line's time")


def _until_ready(sent: list[Sent]) -> list[Sent]:
    return list(takewhile(lambda file: not file.path.startswith("tables/"), sent))
