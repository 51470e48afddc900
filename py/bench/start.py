"""From navigation to the first roll and to a ready engine, and the bytes that each takes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import takewhile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tasks import budget
from tasks.driving import SNAPSHOT_BYTES, WAS_RESTORED
from tasks.earlier import LAST_RELEASE
from tasks.pages import Pages, Sent
from tasks.shell import DIST

from . import stock
from .browser import MB, first_roll, new_profile, ready_hosts, releases
from .figure import Figure

RUNS = 5
# The targets, as shares of stock Pyodide's time.
FIRST_ROLL = 0.12
ENGINE = {"on a first visit": 0.58, "on return": 0.21, "on return, offline": 0.21}

Times = dict[str, float]


def measure() -> Iterator[Figure]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stock.write_site(folder)
        hosts = stack.enter_context(ready_hosts({"stock": folder, **releases()}))
        times = _medians(hosts)
        yield from _times(times)
        yield Figure("the snapshot, on disk", times["ours"]["snapshot"] / MB, "MB")
        yield from _sizes(hosts["ours"], sum(sent.size for sent in hosts["stock"].sent))


def until_ready(sent: list[Sent]) -> list[Sent]:
    return list(takewhile(lambda file: not file.path.startswith("tables/"), sent))


def _medians(hosts: dict[str, Pages]) -> dict[str, Times]:
    """The sites take turns, so that all meet the same noise."""
    runs = defaultdict(list)
    for _ in range(RUNS):
        for name, host in hosts.items():
            host.sent = []
            runs[name].append(stock.times(host.url) if name == "stock" else _visits(host))
    return {
        name: {moment: median(run[moment] for run in timed) for moment in timed[0]}
        for name, timed in runs.items()
    }


def _visits(host: Pages) -> Times:
    visits = {}
    with new_profile(host.url) as table:
        visits["on a first visit"] = first_roll(table)
        table.snapshot_ready()
        size, first_visit = table.page.evaluate(SNAPSHOT_BYTES), list(host.sent)
        for visit in ("on return", "on return, offline"):
            table.page.context.set_offline("offline" in visit)
            visits[visit] = first_roll(table)
            if not table.page.evaluate(WAS_RESTORED):
                raise RuntimeError(f"the engine was not restored {visit}")
            table.score()
    host.sent = first_visit
    times = {f"{moment} {visit}": at for visit in visits for moment, at in visits[visit].items()}
    return times | {"snapshot": size}


def _times(times: dict[str, Times]) -> Iterator[Figure]:
    of_stock = (times["stock"]["ready"], "stock Pyodide with micropip")
    for visit, share in ENGINE.items():
        roll, ready = times["ours"][f"roll {visit}"], times["ours"][f"ready {visit}"]
        yield Figure.at_most(f"first roll {visit}", roll, "ms", *of_stock, FIRST_ROLL)
        yield Figure.at_most(f"engine ready {visit}", ready, "ms", *of_stock, share)
        if last := times.get(LAST_RELEASE):
            yield Figure(f"first roll {visit}", roll, "ms", last[f"roll {visit}"], LAST_RELEASE)
            of_last = (last[f"ready {visit}"], LAST_RELEASE)
            yield Figure.at_most(f"engine ready {visit}", ready, "ms", *of_last, 1)


def _sizes(host: Pages, stock_size: int) -> Iterator[Figure]:
    page = (DIST / "index.html").read_text(encoding="utf-8")
    # The page's own path is empty. It also names the rest of its texts, which come later.
    named = [sent for sent in host.sent if sent.path in page]
    drawn_from = [sent for sent in named if "icons/" not in sent.path and "-rest-" not in sent.path]
    for name, sent, limit in (
        ("sent to draw the table", drawn_from, budget.FIRST_SCREEN_BYTES),
        ("sent until the engine is ready", until_ready(host.sent), 5_800_000),
        ("sent in all, offline play included", host.sent, budget.FIRST_VISIT_BYTES),
    ):
        size = sum(file.size for file in sent)
        target = (f"≤ {limit / MB:g} MB", size <= limit)
        yield Figure(name, size / MB, "MB", stock_size / MB, "stock", *target)
