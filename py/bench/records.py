"""What a long history costs: the start, the three pages, storage, an import and a second tab."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import pairwise
from statistics import median
from time import perf_counter

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_packed_storage, mixed_games
from tasks.shell import DIST
from yacht.app.services import backup_file as backup
from yacht.app.storage import codec

from .browser import Native, first_roll, new_profile, timed_press
from .figure import Figure

RUNS = 5
COUNTS = (0, 500, 5000, 30_000)
# The size for the import, and for the limit on loading the records.
LONG = 5000
CHROMIUM_QUOTA = 5 * 2**20
# Two timings of the same thing differ by about this much.
NOISE = 1.2
DIRECT_LIMIT = IDLE_TAB_LIMIT = 1.5
# Each page, and what it shows once its view has come, with or without games.
PAGES = {
    "#records": "[data-testid=games]",
    "#progress": "[data-testid=skill], [data-testid=progress-status]",
    "#history": "[data-testid=history]",
}

DIRECT = "#records loaded directly"

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    stored = {count: as_packed_storage(*mixed_games(count)) for count in COUNTS}
    times = {
        count: {moment: median(runs) for moment, runs in found.items()}
        for count, found in _timings(stored).items()
    }
    none = times[0]
    for fewer, count in pairwise(COUNTS):
        for moment, time in times[count].items():
            name = f"{count} games, {moment}"
            if moment in ("first roll", "a press"):
                yield Figure.at_most(name, time, "ms", none[moment], "none", NOISE)
            elif (moment, count) == (DIRECT, LONG):
                yield Figure.at_most(name, time, "ms", none[moment], "none", DIRECT_LIMIT)
            elif fewer:
                baseline = times[fewer][moment]
                yield Figure.at_most(name, time, "ms", baseline, f"{fewer} games", count / fewer)
            else:
                yield Figure(name, time, "ms", none[moment], "none")
    most = COUNTS[-1]
    size = sum(len(key + text) for key, text in stored[most].items())
    quota = (CHROMIUM_QUOTA / 1000, "the quota", 1)
    yield Figure.at_most(f"{most} games, stored", size / 1000, "thousand characters", *quota)
    with hosted(DIST) as host:
        yield _import(host.url, LONG)
        busy, idle = (_while_another_tab_plays(host.url, stored[n]) for n in (most, COUNTS[1]))
    name = f"{most} games, an idle tab while another plays 10 turns"
    yield Figure.at_most(name, busy, "ms of processor", idle, f"{COUNTS[1]} games", IDLE_TAB_LIMIT)


def _timings(stored: dict[int, dict[str, str]]) -> dict[int, Times]:
    """Return visits to a site for each count, taken in turn so that all meet the same noise."""
    times: dict[int, Times] = {count: defaultdict(list) for count in stored}
    with ExitStack() as stack:
        urls = {count: stack.enter_context(hosted(DIST)).url for count in stored}
        table = stack.enter_context(new_profile(""))
        for count, url in urls.items():
            table.url = url
            table.open().snapshot_ready().store(stored[count])
        for _ in range(RUNS):
            for count, url in urls.items():
                table.url = url
                start = first_roll(table)
                times[count]["first roll"].append(start["roll"])
                times[count]["engine ready"].append(start["ready"])
                # At once, while the engine is still reading the history.
                times[count]["a press"] += _presses(table)
                table.offline_ready()
                for page, shown in PAGES.items():
                    visit = "([page, shown]) => stopwatch.visit(page, shown)"
                    times[count][page].append(table.page.evaluate(visit, [page, shown]))
                times[count][DIRECT].append(_direct_load(table))
    return times


def _presses(table: Table) -> Iterator[float]:
    """To the end of the next turn, from this one's first roll."""
    for rolls in ((1, 0), (2, 1, 0)):
        for left in rolls:
            yield timed_press(table, "roll", f"[data-rolls-left='{left}']")
        box = table.page.locator("[data-highest]").first.get_attribute("data-testid") or ""
        yield timed_press(table, box, f"[data-testid={box}][data-state=filled]")


def _direct_load(table: Table) -> float:
    """From a new navigation to `#records`, which waits for the engine and the whole index."""
    table.page.goto("about:blank")
    table.page.goto(f"{table.url}#records")
    return float(table.page.evaluate("shown => stopwatch.until(shown)", PAGES["#records"]))


def _import(url: str, count: int) -> Figure:
    games = {game.id: codec.write(game) for game in mixed_games(count)}
    content = backup.write(games, {}, {}, {}, "").encode()
    with new_profile(url) as table:
        table.open("#records").offline_ready()
        native = Native(table)
        with native:
            start = perf_counter()
            table["import"].set_input_files(
                {"name": "b.json", "mimeType": "text/plain", "buffer": content}
            )
            table.wait_for("[data-code=imported]")
            elapsed = 1000 * (perf_counter() - start)
    return Figure(f"{count} games, import", elapsed, "ms", native.times[0], "native Python")


def _while_another_tab_plays(url: str, stored: dict[str, str]) -> float:
    """The processor time of the idle tab's process, which includes its worker."""
    with new_profile(url) as table:
        table.open().offline_ready().store(stored)
        table.reload().play_turns(1)
        table.roll()
        idle = Table(table.page.context.new_page(), url).open().offline_ready()
        # It shows once the history has been read.
        idle.wait_for("[data-testid=record-meter]")
        table.score()
        idle.page.wait_for_timeout(3000)
        session = idle.page.context.new_cdp_session(idle.page)
        session.send("Performance.enable")

        def spent() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(one["value"] for one in metrics if one["name"] == "ProcessTime"))

        before = spent()
        table.play_turns(10)
        idle.page.wait_for_timeout(1000)
        return 1000 * (spent() - before)
