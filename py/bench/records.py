"""What a long history costs: the start, the three pages, storage, an import and a second tab."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from time import perf_counter

from tasks.driving import Table
from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht.app.pages.backup import file as backup
from yacht.app.storage import codec, summary

from .browser import Native, first_roll, new_profile
from .figure import Figure

RUNS = 5
COUNTS = (0, 500, 5000)
MOST_GAMES = 10_000
CHROMIUM_QUOTA = 5 * 2**20
# Two timings of the same thing differ by about this much.
NOISE = 1.1
IDLE_TAB_LIMIT = 1.5
# Each page, and what it shows once its view has come, with or without games.
PAGES = {
    "#records": "[data-testid=games]",
    "#progress": "[data-testid=skill], [data-testid=progress-status]",
    "#history": "[data-testid=history]",
}

Times = dict[str, list[float]]


def measure() -> Iterator[Figure]:
    times = _timings()
    for count in COUNTS[1:]:
        name, ours, none = f"{count} games", times[count], times[0]
        yield Figure(
            f"{name}, first roll", median(ours["roll"]), "ms", median(none["roll"]), "none"
        )
        ready, baseline = median(ours["ready"]), median(none["ready"])
        target = (f"≤ {NOISE}", ready <= NOISE * baseline)
        yield Figure(f"{name}, engine ready", ready, "ms", baseline, "none", *target)
        for page in PAGES:
            worst = max(ours[page])
            yield Figure(
                f"{name}, {page}", worst, "ms", max(none[page]), "none", "< 1 s", worst < 1000
            )
        direct = (median(ours["direct"]), "ms", median(none["direct"]), "none")
        yield Figure(f"{name}, #records loaded directly", *direct)
    most = COUNTS[-1]
    size = sum(len(key + text) for key, text in as_storage(*many_games(most)).items())
    quota = (CHROMIUM_QUOTA / 1000, "the quota", "< 1", size < CHROMIUM_QUOTA)
    yield Figure(f"{most} games, stored", size / 1000, "thousand characters", *quota)
    with hosted(DIST) as host:
        yield _import(host.url, most)
        yield _idle_tab(host.url)


def _timings() -> dict[int, Times]:
    """Return visits to a site for each count, taken in turn so that all meet the same noise."""
    times: dict[int, Times] = {count: defaultdict(list) for count in COUNTS}
    with ExitStack() as stack:
        urls = {count: stack.enter_context(hosted(DIST)).url for count in COUNTS}
        table = stack.enter_context(new_profile(""))
        for count, url in urls.items():
            table.url = url
            table.open().snapshot_ready().store(as_storage(*many_games(count)))
        for _ in range(RUNS):
            for count, url in urls.items():
                table.url = url
                for moment, time in first_roll(table).items():
                    times[count][moment].append(time)
                table.score()
                table.offline_ready()
                for page, shown in PAGES.items():
                    visit = "([page, shown]) => stopwatch.visit(page, shown)"
                    times[count][page].append(table.page.evaluate(visit, [page, shown]))
                times[count]["direct"].append(_direct_load(table, count))
    return times


def _direct_load(table: Table, count: int) -> float:
    """From a new navigation to `#records`, which waits for the engine and the whole index."""
    table.page.goto("about:blank")
    table.page.goto(f"{table.url}#records")
    return float(table.page.evaluate("shown => stopwatch.until(shown)", _games_shown(count)))


def _import(url: str, count: int) -> Figure:
    games = {game.id: codec.write(game) for game in many_games(count)}
    content = backup.write(games, {}, {}, None, "").encode()
    with new_profile(url) as table:
        table.open("#records").offline_ready()
        native = Native(table)
        with native:
            start = perf_counter()
            table["import"].set_input_files(
                {"name": "b.json", "mimeType": "text/plain", "buffer": content}
            )
            table.wait_for(_games_shown(count))
            elapsed = 1000 * (perf_counter() - start)
    return Figure(f"{count} games, import", elapsed, "ms", native.times[0], "native Python")


def _idle_tab(url: str) -> Figure:
    busy, idle = (_while_another_tab_plays(url, count) for count in (MOST_GAMES, 1))
    name = f"{MOST_GAMES} games, an idle tab while another plays 10 turns"
    target = (f"≤ {IDLE_TAB_LIMIT}", busy <= IDLE_TAB_LIMIT * idle)
    return Figure(name, busy, "ms of processor", idle, "one game", *target)


def _while_another_tab_plays(url: str, count: int) -> float:
    """The processor time of the idle tab's process, which includes its worker."""
    with new_profile(url) as table:
        # So many fit only without their grades.
        games = [summary.graded(game, loss=50) for game in many_games(count)]
        table.open().offline_ready().store(as_storage(*games))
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


def _games_shown(count: int) -> str:
    return f"[data-testid=games][data-value='{count}']"
