"""A first visit on a usual line and on a slow one."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from tasks.earlier import LAST_RELEASE
from tasks.pages import Pages

from .browser import first_roll, new_profile, ready_hosts, releases
from .figure import Figure
from .start import until_ready

RUNS = 3
USUAL_LINE = 10_000_000
SLOW_LINE = 1_600_000


def measure() -> Iterator[Figure]:
    with ready_hosts(releases()) as hosts:
        ready = defaultdict(list)
        for _ in range(RUNS):
            for name, host in hosts.items():
                ready[name].append(_visit(host, USUAL_LINE)["ready"])
        last = median(ready[LAST_RELEASE]) if LAST_RELEASE in hosts else None
        yield Figure("engine ready at 10 Mbit/s", median(ready["ours"]), "ms", last, LAST_RELEASE)
        slow = _visit(hosts["ours"], SLOW_LINE)
        line_time = 8000 * sum(file.size for file in until_ready(hosts["ours"].sent)) / SLOW_LINE
    roll = slow["roll"]
    yield Figure("first roll at 1.6 Mbit/s", roll, "ms", target="≤ 1 s", met=roll <= 1000)
    yield Figure("engine ready at 1.6 Mbit/s", slow["ready"], "ms", line_time, "the line's time")


def _visit(host: Pages, bits_per_second: int) -> dict[str, float]:
    host.bits_per_second, host.sent = bits_per_second, []
    with new_profile(host.url) as table:
        return first_roll(table)
