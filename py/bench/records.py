"""What a long history costs: the first roll, the records page, storage and an import."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from time import perf_counter

from tasks.pages import hosted
from tasks.samples import as_storage, many_games
from tasks.shell import DIST
from yacht.app import backup

from .browser import first_roll, new_profile
from .figure import Figure

RUNS = 7
COUNTS = (0, 500, 5000)
CHROMIUM_QUOTA = 5 * 2**20
# Two timings of the same thing differ by about this much.
NOISE = 1.1

Times = dict[int, list[float]]


def measure() -> Iterator[Figure]:
    rolls, pages = _timings()
    for count in COUNTS[1:]:
        name, roll, page = f"{count} games", min(rolls[count]), max(pages[count])
        is_as_fast = roll <= NOISE * min(rolls[0])
        yield Figure(
            f"{name}, first roll", roll, "ms", min(rolls[0]), "none", f"≤ {NOISE}", is_as_fast
        )
        yield Figure(f"{name}, #records", page, "ms", max(pages[0]), "none", "< 1 s", page < 1000)
    most = COUNTS[-1]
    size = sum(len(key + text) for key, text in as_storage(*many_games(most)).items())
    quota = (CHROMIUM_QUOTA / 1000, "the quota", "< 1", size < CHROMIUM_QUOTA)
    yield Figure(f"{most} games, stored", size / 1000, "thousand characters", *quota)
    with hosted(DIST) as host:
        yield _import(host.url, most)


def _timings() -> tuple[Times, Times]:
    """Return visits to a site for each count, taken in turn so that all meet the same noise."""
    rolls: Times = defaultdict(list)
    pages: Times = defaultdict(list)
    with ExitStack() as stack:
        urls = {count: stack.enter_context(hosted(DIST)).url for count in COUNTS}
        table = stack.enter_context(new_profile(""))
        for count, url in urls.items():
            table.url = url
            table.open().offline_ready().store(as_storage(*many_games(count)))
        for _ in range(RUNS):
            for count, url in urls.items():
                table.url = url
                rolls[count].append(first_roll(table)["roll"])
                table.score()
                table.offline_ready()
                shown = f"[data-testid=games][data-value='{count}']"
                visit = "shown => stopwatch.visit('#records', shown)"
                pages[count].append(table.page.evaluate(visit, shown))
    return rolls, pages


def _import(url: str, count: int) -> Figure:
    games = {game.id: game.as_text() for game in many_games(count)}
    content = backup.export(games, {}, {}, "")["text"].encode()
    start = perf_counter()
    backup.check(list(games.values()))
    native = perf_counter() - start
    with new_profile(url) as table:
        table.open("#records").offline_ready()
        start = perf_counter()
        table["import"].set_input_files(
            {"name": "b.json", "mimeType": "text/plain", "buffer": content}
        )
        table.wait_for(f"[data-testid=games][data-value='{count}']")
        return Figure(
            f"{count} games, import", perf_counter() - start, "s", native, "native Python"
        )
