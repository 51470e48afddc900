"""From navigation to the first roll, and the bytes that it takes."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from tasks.pages import Pages, Sent, hosted
from tasks.shell import DIST

from . import stock
from .browser import MB, first_roll, new_profile
from .figure import Figure

RUNS = 3
SLOW_LINE = 1_600_000


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, hosted(DIST) as ours, hosted(Path(folder)) as theirs:
        stock.write_site(Path(folder))
        # A first round has the servers compress their files, which Pages has done beforehand.
        _, *runs = [_one_run(ours, theirs) for _ in range(RUNS + 1)]
        best = {name: min(run[name] for run in runs) for name in runs[0]}
        yield from _times(best)
        yield from _sizes(ours.sent, sum(sent.size for sent in theirs.sent))
        line_time = 8000 * _before("tables/", ours.sent) / SLOW_LINE
        ours.bits_per_second = SLOW_LINE
        with new_profile(ours.url) as table:
            slow = first_roll(table)
        yield Figure("table drawn at 1.6 Mbit/s", slow["table"], "ms")
        yield Figure("first roll at 1.6 Mbit/s", slow["roll"], "ms", line_time, "the line's time")


def _one_run(ours: Pages, theirs: Pages) -> dict[str, float]:
    floor = stock.time_to_ready(theirs.url, "floor")
    theirs.sent.clear()
    baseline = stock.time_to_ready(theirs.url, "stock")
    ours.sent.clear()
    with new_profile(ours.url) as table:
        cold = first_roll(table)
        table.offline_ready()
        again = first_roll(table)
    return cold | {
        "floor": floor,
        "stock": baseline,
        "again": again["roll"],
        "shown": again["table"],
    }


def _times(best: dict[str, float]) -> Iterator[Figure]:
    stock_time = (best["stock"], "stock Pyodide with micropip")
    yield Figure(
        "cold, first roll",
        best["roll"],
        "ms",
        *stock_time,
        "≤ 0.5",
        best["roll"] <= best["stock"] / 2,
    )
    yield Figure("cold, the WebAssembly alone", best["floor"], "ms", *stock_time)
    yield Figure("cold, table drawn", best["table"], "ms", *stock_time)
    yield Figure("return visit, game drawn", best["shown"], "ms", *stock_time)
    yield Figure("return visit, first roll", best["again"], "ms", *stock_time)


def _sizes(sent: list[Sent], stock_size: int) -> Iterator[Figure]:
    for name, size, limit in (
        ("sent to draw the table", _before("assets/worker", sent), 0.1),
        ("sent until the engine is ready", _before("tables/", sent), 5.8),
        ("sent in all, offline play included", sum(file.size for file in sent), 9),
    ):
        yield Figure(
            name, size / MB, "MB", stock_size / MB, "stock", f"≤ {limit} MB", size <= limit * MB
        )


def _before(prefix: str, sent: list[Sent]) -> int:
    """The bytes sent before the first file with this prefix was asked for."""
    return sum(file.size for file in takewhile(lambda file: not file.path.startswith(prefix), sent))
